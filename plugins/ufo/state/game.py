"""The whole of a campaign's game, and the view of it that checks, pickers and boards are given."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, Field, SerializationInfo, TypeAdapter, field_serializer

from bot.api import Ask as AnyAsk
from bot.api import Editable, Goals, Label, Memory, MissionGame, MissionState, known_goals, merged
from bot.api import Turn as AnyTurn
from plugins.ufo.state.base import Base
from plugins.ufo.state.equipment import Equipment
from plugins.ufo.state.fighters import Enemy, Fighter, Operative, Squad
from plugins.ufo.state.library import ClassTemplate, Cover, CustomMove, Library

_ANY: TypeAdapter[Any] = TypeAdapter(Any)


class Occasion(StrEnum):
    MISS = auto()
    ROUND_END = auto()
    PANIC = auto()
    """A round has ended with an operative out of control."""
    SQUAD = auto()
    """A round begins for a squad that no able operative leads."""


class Cue(BaseModel, extra="forbid"):
    """A move that the GM, or the bot, has yet to make."""

    occasion: Occasion
    round: int
    operative: str = ""
    """Who rolled the 6−."""
    units: list[str] = Field(default_factory=list)
    """Those that can make it. After a 6−, any enemy can."""


class Mission(MissionState, extra="forbid"):
    round: int = 1
    resources: Annotated[int, Editable(0, 999)] = 0
    supply_distance: Annotated[int, Editable(0, 9)] = 0
    soil: Annotated[bool, Editable(0, 1)] = True
    surprise: Annotated[int, Editable(0, 99)] = 0
    """The first rounds, at whose end the enemy makes no move."""
    cover: list[Cover] = Field(default_factory=list)
    has_action: bool = False
    """Somebody has acted in this round, so it may end by itself."""
    cues: dict[str, Cue] = Field(default_factory=dict)
    memory: Memory = Field(default_factory=Memory)


class Game(MissionGame, extra="forbid"):
    operatives: dict[str, Operative] = Field(default_factory=dict)
    squads: dict[str, Squad] = Field(default_factory=dict)
    enemies: dict[str, Enemy] = Field(default_factory=dict)
    mission: Mission | None = None
    missions: int = 0
    fallen: list[Label] = Field(default_factory=list)
    base: Base = Field(default_factory=Base)
    own: Library = Field(default_factory=Library)
    """The GM's templates, and a copy of each built-in move that somebody has learnt."""

    @field_serializer("*")
    def _without_defaults(self, value: object, info: SerializationInfo) -> Any:
        """Leaving defaults out halves the stored state. So changing a default needs an upgrade step."""
        return _ANY.dump_python(
            value, mode="json" if info.mode_is_json() else "python", exclude_defaults=True
        )

    @property
    def library(self) -> Library:
        return merged(Library.built_in(), self.own)

    def learn(self, operative: Operative, move: str) -> None:
        self.own.moves.setdefault(move, self.library.moves[move].model_copy(deep=True))
        operative.moves.append(move)

    @property
    def round(self) -> int:
        return self.mission.round if self.mission else 0

    @property
    def team(self) -> list[Operative]:
        """The living operatives on the mission."""
        return [one for one in self.operatives.values() if one.deployed and not one.dead]

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.our_side, *self.enemies.values()]

    @property
    def our_side(self) -> list[Fighter]:
        return [*self.operatives.values(), *self.squads.values()]

    @property
    def enemies_in_sight(self) -> list[Enemy]:
        return _in_sight(self.enemies.values())

    @property
    def broken_equipment(self) -> dict[str, tuple[Fighter, Equipment]]:
        return {kit.id: (owner, kit) for owner in self.our_side for kit in owner.kit if kit.broken}

    def unseat_leader(self, id: str) -> None:
        for squad in self.squads.values():
            squad.leader = "" if squad.leader == id else squad.leader


@dataclass(frozen=True, slots=True)
class ClassOffer:
    """A class that players can join as, with the names of what it starts with."""

    id: str
    role: ClassTemplate
    kit: Sequence[Label]
    move: Label


@dataclass(frozen=True, slots=True)
class View:
    """What one side knows. It shares the game's objects, so a move can change what a picker gave it."""

    operatives: Mapping[str, Operative]
    squads: Sequence[Squad]
    enemies: Sequence[Enemy]
    mission: Mission | None
    fallen: Sequence[Label]
    base: Base
    classes: Callable[[], Iterator[ClassOffer]]
    moves: Mapping[str, CustomMove]
    """The custom moves that some operative has learnt."""
    library: Library
    """Empty for all but the GM."""
    played: Sequence[str]
    goals: Goals | None

    @property
    def living(self) -> list[Operative]:
        return [one for one in self.operatives.values() if not one.dead]

    @property
    def team(self) -> list[Operative]:
        return [one for one in self.living if one.deployed]

    @property
    def present(self) -> list[Operative]:
        """Those who are where play is: on the mission, or else at the base."""
        return self.team if self.mission else self.living

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.our_side, *self.enemies]

    @property
    def our_side(self) -> list[Fighter]:
        return [*self.operatives.values(), *self.squads]

    @property
    def enemies_in_sight(self) -> list[Enemy]:
        return _in_sight(self.enemies)


def _in_sight(enemies: Iterable[Enemy]) -> list[Enemy]:
    """Those that can still fight."""
    return [enemy for enemy in enemies if not (enemy.hidden or enemy.down)]


Turn = AnyTurn[Game]
Ask = AnyAsk[View]

_NO_LIBRARY = Library()


def _class_offers(game: Game) -> Iterator[ClassOffer]:
    library = game.library
    for id, role in library.classes.items():
        if role.offered:
            kit = library.weapons[role.weapon].name, library.items[role.item].name
            yield ClassOffer(id, role, kit, library.moves[role.move].name)


def public_view(game: Game) -> View:
    return _view(game, gm=False)


def gm_view(game: Game) -> View:
    return _view(game, gm=True)


def _view(game: Game, *, gm: bool) -> View:
    return View(
        operatives=game.operatives,
        squads=list(game.squads.values()),
        enemies=[enemy for enemy in game.enemies.values() if gm or not enemy.hidden],
        mission=game.mission,
        fallen=game.fallen,
        base=game.base,
        classes=partial(_class_offers, game),
        moves={id: game.own.moves[id] for one in game.operatives.values() for id in one.moves},
        library=game.library if gm else _NO_LIBRARY,
        played=game.played if gm else (),
        goals=known_goals(game.mission, secrets=gm),
    )


def actor(ask: Ask) -> Operative:
    return ask.view.operatives[ask.actor]


def current_mission(holder: Game | View) -> Mission:
    """The mission, for a move that is made only during one."""
    assert holder.mission is not None
    return holder.mission
