"""Everyone who has tracks: operatives, enemies and squads."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, Field

from bot.api import Editable, Label
from plugins.ufo.state.base import Department
from plugins.ufo.state.equipment import Equipment, Item, ItemTemplate, Use, Weapon
from plugins.ufo.state.terms import BEST_STAT, WORST_STAT, Size, Stat

FULL_GEAR = 6
INSANE_AT = -4
LOWEST_STRESS = -9
XP_TRACK = 5
MOST_ACTIONS = 5
MOST_GEAR = 99
MOST_STEPS = 9
MOST_ENEMIES = 250
DEFAULT_TEMPERAMENT = "skirmisher"


class Condition(StrEnum):
    CONCEALED = auto()
    VULNERABLE = auto()
    STUNNED = auto()
    OUT_OF_REACH = auto()


class Ward(StrEnum):
    ARMOUR = auto()
    INSPIRATION = auto()


class Boost(BaseModel, extra="forbid"):
    """Temporary Armour or Inspiration."""

    ward: Ward
    amount: int
    rounds: int


class Suppression(BaseModel, extra="forbid"):
    pinned: bool = False
    until: int
    """The round at whose end Pinned lifts. So does Suppressed, if the target has attacked by then."""
    has_attacked: bool = False


class HeavyBlow(BaseModel, extra="forbid"):
    """One that an enemy has announced."""

    targets: dict[str, Label]
    """Their names, by id."""
    round: int
    """It lands as this round ends."""


class Stance(BaseModel, extra="forbid"):
    """A unit's actions, cover and conditions. They are reset when a mission starts or ends."""

    actions: Annotated[
        int, Editable(0, MOST_ACTIONS, when=lambda unit: not isinstance(unit, Enemy), mission_only=True)
    ] = 1
    cover: Annotated[int, Editable(0, 9, mission_only=True)] = 0
    dug_in: bool = False
    steps: Annotated[int, Editable(0, MOST_STEPS, mission_only=True)] = 0
    """How far it is from the landing. Only objectives and triggers heed it."""
    shift: Annotated[int, Editable(-2, 2, mission_only=True)] = 0
    """The GM's shift to the grade of this unit's fire."""
    conditions: list[Condition] = Field(default_factory=list)
    boosts: list[Boost] = Field(default_factory=list)
    suppression: Suppression | None = None
    blow: HeavyBlow | None = None

    def take(self, cover: int) -> None:
        """Change cover. Leaving a trench ends the Inspiration that it gave."""
        self.cover, self.dug_in = cover, False


class Fighter(BaseModel, extra="forbid"):
    id: str
    name: Label
    health: Annotated[int, Editable(0, lambda unit: unit.max_health)] = 6
    max_health: Annotated[int, Editable(1, 99)] = 6
    stress: Annotated[int, Editable(0, lambda unit: unit.max_stress)] = 6
    max_stress: Annotated[int, Editable(1, 99)] = 6
    armour: Annotated[int, Editable(0, 9)] = 0
    inspiration: Annotated[int, Editable(0, 9)] = 0
    headcount: Annotated[int, Editable(1, 60, when=lambda unit: isinstance(unit, Enemy))] = 1
    weapons: list[Weapon] = Field(default_factory=list)
    deployed: bool = False
    hidden: bool = False
    """Only an enemy can be."""
    stance: Stance = Field(default_factory=Stance)

    @property
    def size(self) -> Size:
        return Size.of(self.headcount)

    @property
    def down(self) -> bool:
        return self.health <= 0 or self.has(Condition.STUNNED)

    @property
    def gone(self) -> bool:
        """Dead or destroyed, so that damage no longer affects it."""
        return self.health <= 0

    @property
    def pinned(self) -> bool:
        return self.stance.suppression is not None and self.stance.suppression.pinned

    @property
    def able(self) -> bool:
        return not self.down

    @property
    def out_of_control(self) -> bool:
        """Stress is at 0 or less, so the GM says what the unit does."""
        return self.deployed and self.stress <= 0 and not self.down

    @property
    def kit(self) -> list[Equipment]:
        return [*self.weapons]

    def has(self, condition: Condition) -> bool:
        return condition in self.stance.conditions

    def ward(self, ward: Ward) -> int:
        """Personal Armour or Inspiration, including temporary boosts but not cover."""
        stance = self.stance
        total = self.armour if ward is Ward.ARMOUR else self.inspiration + stance.dug_in
        for boost in stance.boosts:
            total += boost.amount * (boost.ward is ward)
        return total


class Enemy(Fighter):
    kind: Label
    """What it is called when it comes into view, before any number."""
    loot: ItemTemplate | None = None
    temperament: str = DEFAULT_TEMPERAMENT
    calls: str = ""
    """The template of the help that it can call, once."""
    has_fled: bool = False

    @property
    def down(self) -> bool:
        return self.has_fled or super().down

    @property
    def gone(self) -> bool:
        return self.has_fled or super().gone

    @property
    def heavy_blow(self) -> HeavyBlow | None:
        """The blow that it has announced, as long as it can still strike it."""
        is_spoilt = self.pinned or self.down or self.out_of_control or not self.weapons
        return None if is_spoilt else self.stance.blow


class Squad(Fighter):
    headcount: Annotated[int, Editable(5, 60)] = 1
    leader: str = ""
    """The id of an operative, or of an officer on the staff."""
    training: Annotated[int, Editable(0, 3)] = 0
    marks: Annotated[int, Editable(0, 5)] = 0


class Bond(BaseModel, extra="forbid"):
    value: int
    stories: list[Label]


class XpEntry(BaseModel, extra="forbid"):
    """The XP that has been earned for one reason."""

    reason: Label
    points: int = 1


class Dying(BaseModel, extra="forbid"):
    """Critical, and not yet stable."""

    rounds: Annotated[int, Editable(1, 9)] = 3
    fresh: bool = True
    """They fell in this round, which does not count against `rounds`."""
    stable_in: int | None = None
    clock_runs: bool = False
    """By house rule, `rounds` goes on falling while the stabilisation is under way."""

    def lasts(self, rounds: int) -> bool:
        """Whether they would live to see the end of a stabilisation that long, with the clock running."""
        return rounds <= self.rounds + self.fresh

    @property
    def will_live(self) -> bool:
        return self.stable_in is not None and (not self.clock_runs or self.lasts(self.stable_in))


class Bonuses(BaseModel, extra="forbid"):
    """Bonuses and penalties that an operative's next roll or attack uses up."""

    helped: bool = False
    hindered: bool = False
    forward: Annotated[int, Editable(-6, 6)] = 0
    aim: bool = False
    focus: bool = False
    dice: int = 0


class MissionRecord(BaseModel, extra="forbid"):
    """An operative's record of the current mission, or of this turn at the base."""

    gear: Annotated[int, Editable(0, MOST_GEAR, mission_only=True)] = FULL_GEAR
    odd_shot: bool = False
    """The next attack is a second one, and so spends 1 Gear."""
    has_helped: bool = False
    has_jammed: bool = False
    has_burned: Annotated[bool, Editable(0, 1, mission_only=True)] = False
    has_panicked: bool = False
    informed: bool = False
    """The GM has answered a question about the situation, so the +1 for acting on it is offered."""
    trek: int = 0
    """Rounds spent on the way to the supply."""


class Stay(BaseModel, extra="forbid"):
    """What is left of a stay in the infirmary."""

    cost: int
    operations: Annotated[int, Editable(0, 9)]
    turns: Annotated[int, Editable(1, 99)]

    @property
    def under_way(self) -> bool:
        return not (self.cost or self.operations)


class Day(BaseModel, extra="forbid"):
    """What an operative has done, or had done to them, in this global turn."""

    job: Label | None = None
    resting: bool = False
    operations: int = 0
    tending: bool = False
    operated_on: bool = False
    cared_for: bool = False
    has_snake_eyes_xp: bool = False
    has_changed_bond: bool = False

    @property
    def busy(self) -> bool:
        return self.job is not None or self.tending


class Operative(Fighter):
    stress: Annotated[int, Editable(LOWEST_STRESS, lambda unit: unit.max_stress)] = 6
    role: Label
    stats: Annotated[dict[Stat, int], Editable(WORST_STAT, BEST_STAT)]
    department: Department | None = None
    medic: Annotated[bool, Editable(0, 1)] = False
    items: list[Item] = Field(default_factory=list)
    moves: list[str] = Field(default_factory=list)
    xp: Annotated[int, Editable(0, XP_TRACK - 1)] = 0
    xp_log: list[XpEntry] = Field(default_factory=list)
    upgrades_due: int = 0
    perks: list[Label] = Field(default_factory=list)
    """The upgrades taken in the GM's own words."""
    bonds: dict[str, Bond] = Field(default_factory=dict)
    first_bonds: dict[str, int] | None = Field(default_factory=dict)
    """The bonds taken at creation, or None once the first mission is over."""
    dying: Dying | None = None
    was_critical: bool = False
    dead: bool = False
    edge: Bonuses = Field(default_factory=Bonuses)
    sortie: MissionRecord = Field(default_factory=MissionRecord)
    stay: Stay | None = None
    day: Day = Field(default_factory=Day)

    @property
    def critical(self) -> bool:
        return self.health <= 0 or self.dying is not None

    @property
    def down(self) -> bool:
        return self.dead or self.critical or self.has(Condition.STUNNED)

    @property
    def gone(self) -> bool:
        return self.dead

    @property
    def insane(self) -> bool:
        return self.stress <= INSANE_AT

    @property
    def panicking(self) -> bool:
        """Only on a mission, and only while conscious."""
        return super().out_of_control and not self.insane

    @property
    def out_of_control(self) -> bool:
        return self.panicking or (self.insane and not self.down)

    @property
    def able(self) -> bool:
        """Conscious, and under their player's control."""
        return not (self.down or self.out_of_control)

    @property
    def kit(self) -> list[Equipment]:
        return [*self.weapons, *self.items]

    def carried(self, use: Use) -> Item | None:
        return next((item for item in self.items if item.use is use and not item.broken), None)

    def bond(self, other: str) -> int:
        return self.bonds[other].value if other in self.bonds else 0
