"""What missions are generated from: kinds of place, briefings, twists and forces."""

from enum import StrEnum, auto
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field

from bot.engine.content import Content, Id, Name, Prose, fault, look_up, read_content
from bot.engine.content.model import PROSE_LIMIT
from bot.engine.content.shelf import merged
from bot.engine.display.drawing import Look
from bot.engine.text.labels import say
from bot.kit.library import Checked, things
from bot.kit.missions.parts import ForceEntry, NamedPlace, Objective, Trigger
from bot.kit.missions.plan import MissionPlan
from bot.kit.policy.temperaments import PolicyLibrary

PLACES = ("landing", "goal", "second", "side", "exit")
"""The places that a briefing or a twist can name."""
LEADER, PATROL, WAVE = GROUPS = ("leader", "patrol", "wave")
MAIN = "main"
"""The id of an objective that every briefing has, so that any twist can wait for it."""
LARGEST_SQUAD = 6
_MENU = 24
"""As many as one of Discord's menus can offer, besides "any"."""

Percent = Annotated[int, Field(ge=0, le=100)]
Factor = Annotated[float, Field(ge=0.1, le=5)]
Side = Annotated[int, Field(ge=1, le=30)]
PropIds = Annotated[list[Id], Field(max_length=20)]


class Height(StrEnum):
    FLAT = auto()
    """Difficult ground."""
    LOW = auto()
    HIGH = auto()
    TALL = auto()


class AreaShape(StrEnum):
    BUILDING = auto()
    HULL = auto()
    TUNNELS = auto()
    YARD = auto()
    PATCH = auto()
    ROAD = auto()
    STREAM = auto()


class Prop(Content):
    name: Name
    height: Height
    look: Look = Look.CRATE
    size: tuple[Annotated[int, Field(ge=1, le=6)], Annotated[int, Field(ge=1, le=6)]] = (1, 1)
    in_rows: bool = False
    """It is never turned, and lines up with others of its kind."""


class Room(Content):
    name: Name
    share: int = Field(default=1, ge=1, le=20)
    """Its part of the building's floor."""
    props: PropIds | None = None
    look: Look | None = None
    """Both in place of the building's."""


class Area(Content):
    shape: AreaShape
    name: Name
    size: tuple[Side, Side]
    """In squares, on a map of medium size."""
    within: tuple[Percent, Percent, Percent, Percent] = (0, 0, 100, 100)
    """Left, top, right and bottom of the part of the map in which its centre lies."""
    chance: Percent = 100
    look: Look | None = None
    """Of its ground. By default, one that suits its shape."""
    rooms: list[Room] = Field(default_factory=list, max_length=9)
    props: PropIds = Field(default_factory=list)
    windows: int = Field(default=0, ge=0, le=6)


class Location(Checked):
    name: Name
    intro: Prose = ""
    landing: Name
    soil: bool = True
    ground: Look = Look.GRASS
    props: dict[Id, Prop] = Field(min_length=1, max_length=20)
    outdoors: PropIds = Field(min_length=1)
    spacing: int = Field(default=2, ge=1, le=6)
    """The open squares between one outdoor prop and the next."""
    areas: list[Area] = Field(default_factory=list, max_length=12)

    def check(self, library: Any, id: str) -> None:
        _check_half_a_briefing(self.intro, "intro")
        lists: list[tuple[list[str | int], list[str]]] = [(["outdoors"], self.outdoors)]
        for at, area in enumerate(self.areas):
            lists.append((["areas", at, "props"], area.props))
            lists += ((["areas", at, "rooms", n, "props"], r.props or []) for n, r in enumerate(area.rooms))
        for place, ids in lists:
            for at, prop in enumerate(ids):
                look_up(self.props, prop, [*place, at])


class _AnyMission(MissionPlan):
    """It has every place and group that a generated mission can have, to check a script against."""

    forces_key = "groups"
    groups: list[ForceEntry] = [ForceEntry(group=group) for group in GROUPS]  # noqa: RUF012


class Script(Checked):
    name: Name
    objectives: dict[Id, Objective] = Field(default_factory=dict, max_length=5)
    triggers: list[Trigger] = Field(default_factory=list, max_length=10)
    threat: Factor = 1
    """Multiplies the force's budget."""

    def _check_as_mission(self, rounds: int, objectives: dict[str, Objective]) -> None:
        places = {id: NamedPlace(name=id, at="0") for id in PLACES}
        plan = _AnyMission(
            name="", rounds=rounds, places=places, objectives=objectives, triggers=self.triggers
        )
        plan.check(None, "")


SHORTEST = 6
"""The fewest rounds that a briefing can give, and so the last in which a twist can act."""


class Briefing(Script):
    text: Prose = ""
    rounds: int = Field(default=9, ge=SHORTEST, le=30)

    def check(self, library: Any, id: str) -> None:
        _check_half_a_briefing(self.text, "text")
        if MAIN not in self.objectives:
            raise fault(["objectives", MAIN], say("content-missing"))
        self._check_as_mission(self.rounds, self.objectives)


class Twist(Script):
    def check(self, library: Any, id: str) -> None:
        self._check_as_mission(
            SHORTEST, {MAIN: Objective.model_validate({"kind": "destroy"})} | self.objectives
        )
        if MAIN in self.objectives:
            raise fault(["objectives", MAIN], say("twist-has-main"))


Cost = Annotated[float, Field(ge=0.5, le=100)]


class EnemyForce(Checked):
    name: Name
    leader: Id
    """Who comes if a briefing or a twist names the group `leader`. Its cost is one of the `costs`."""
    costs: dict[Id, Cost] = Field(min_length=1, max_length=20)
    troops: list[Id] = Field(min_length=1, max_length=20)
    """Each is as likely as the next, so a kind that is listed twice is twice as common."""
    budget: list[Cost] = Field(min_length=LARGEST_SQUAD, max_length=LARGEST_SQUAD)
    """What it spends against a squad of 1, of 2, and so on."""
    adjust: dict[Id, Factor] = Field(default_factory=dict, max_length=100)
    """Multiplies the budget in the location, the briefing or the twist with that id."""

    def check(self, library: "GeneratorLibrary", id: str) -> None:
        for kind in self.costs:
            look_up(library.enemy_kinds(), kind, ["costs"])
        look_up(self.costs, self.leader, ["leader"])
        for at, kind in enumerate(self.troops):
            look_up(self.costs, kind, ["troops", at])
        for key in self.adjust:
            look_up({**library.locations, **library.briefings, **library.twists}, key, ["adjust"])


def _check_half_a_briefing(text: Prose, key: str) -> None:
    if isinstance(text, str) and len(text) >= PROSE_LIMIT // 2:
        raise fault([key], say("content-too-long", limit=PROSE_LIMIT // 2 - 1))


class GeneratorLibrary(PolicyLibrary):
    """Its built-in content has the kit's locations, briefings and twists. A ruleset adds its `forces`."""

    enemies_key: ClassVar[str]
    """The kind of thing that a force's troops are."""

    locations: dict[Id, Location] = things(_MENU)
    briefings: dict[Id, Briefing] = things(_MENU)
    twists: dict[Id, Twist] = things(50)
    forces: dict[Id, EnemyForce] = things(50)

    @classmethod
    @cache
    def built_in(cls) -> Self:
        shared = (read_content(cls, __package__, f"{name}.toml") for name in ("locations", "briefings"))
        return merged(*shared, super().built_in())

    def enemy_kinds(self) -> dict[str, Any]:
        return dict(getattr(self, self.enemies_key))
