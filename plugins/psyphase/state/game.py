"""What a campaign stores."""

# Ruff cannot see that these are pydantic models, whose defaults are copied.
# ruff: noqa: RUF012

from pydantic import BaseModel, Field

from bot import api
from bot.api import Memory, MissionGame, MissionState, Point, Shelf
from plugins.psyphase.content.profiles import Power, Weapon
from plugins.psyphase.map.pieces import Piece
from plugins.psyphase.state.model import Model


class DroppedWeapon(BaseModel):
    id: str
    weapon: str
    owner: str
    at: Point


class Ruling(BaseModel):
    """The GM's ruling on the distance or the concealment between two models. It ends when either moves."""

    source: str
    target: str
    distance: float | None = None
    concealment: int | None = None


class Casting(BaseModel):
    """A manifested power that waits for Deny the Witch."""

    id: str
    caster: str
    target: str
    power: str
    charges: int
    asked: list[str] = []
    committed: dict[str, int] = {}


class Mission(MissionState):
    size: Point
    landing: Point
    pieces: list[Piece]
    picture: str = ""
    """The key of the GM's picture of the ground."""
    scenery: list[api.Patch] = []
    step: int = 0
    headed: int = 0
    """The latest step that a card has named."""
    gear: list[DroppedWeapon] = []
    measures: list[Ruling] = []
    melees: list[tuple[str, str]] = []
    castings: list[Casting] = []
    fallen: list[str] = []
    aliens_seen: int = 0
    aliens_hidden: int = 0
    memory: Memory = Field(default_factory=Memory)
    lull: bool = False
    """A whole round has gone by with nobody to ask, so this phase waits for the players' word."""
    round_entry: int = 0
    denial_entry: int = 0
    """The journal entries in which this round began, and in which a power last stopped waiting."""


class Game(MissionGame):
    own: Shelf = {}
    weapons: dict[str, Weapon] = {}
    powers: dict[str, Power] = {}
    """Copies of the weapons and powers in play, so that an upload or a new release changes no model."""
    models: dict[str, Model] = {}
    mission: Mission | None = None

    @property
    def ongoing(self) -> Mission:
        """The mission, for rules that run only during one."""
        assert self.mission is not None
        return self.mission


Turn = api.Turn[Game]
