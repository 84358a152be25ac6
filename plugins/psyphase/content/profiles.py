"""What content is made of: profiles, weapons, powers and terrain pieces."""

# Ruff cannot see that these are pydantic models, whose defaults are copied.
# ruff: noqa: RUF012

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from bot.api import Checked, Content, Editable, Label, Name, fault, say
from plugins.psyphase.map.pieces import Inches, Push, Size

STAT_LIMIT = 20
MODEL_LIMIT = 200
"""How many models a mission can hold, besides the players' operatives."""
WEAPON_LIMIT = 10
POWER_LIMIT = 20
"""How many weapons and powers one model can have."""

Rating = Annotated[int, Field(ge=0, le=STAT_LIMIT)]


class Side(StrEnum):
    XCOM = auto()
    ALIENS = auto()

    @property
    def other(self) -> "Side":
        return Side.ALIENS if self is Side.XCOM else Side.XCOM


class Stat(StrEnum):
    """A characteristic that a profile leaves out is 0: no save, no armour value, no psyker."""

    WS = auto()
    BS = auto()
    S = auto()
    T = auto()
    W = auto()
    I = auto()  # noqa: E741
    A = auto()
    LD = auto()
    SAVE = auto()
    INVULNERABLE = auto()
    ARMOUR = auto()
    """A vehicle's armour value. Its W is its hull points."""
    SIZE = auto()
    """What a vehicle counts as in a collision."""
    LEVEL = auto()
    WARP = auto()
    """Extra warp dice from special abilities."""
    DENIAL = auto()
    """Any other bonus to Deny the Witch."""


class Trait(StrEnum):
    ADAMANTIUM_WILL = auto()
    FEARLESS = auto()
    FLYER = auto()
    MONSTER = auto()
    FLESHBANE = auto()
    ARMOURBANE = auto()
    SMASH = auto()


Traits = Annotated[list[Trait], Field(max_length=len(Trait))]


class WeaponKind(StrEnum):
    PISTOL = auto()
    ASSAULT = auto()
    RAPID_FIRE = auto()
    HEAVY = auto()
    MELEE = auto()


class Weapon(Checked):
    name: Name
    kind: WeaponKind
    range: Inches = 0
    strength: Rating
    """A melee weapon's Strength is added to its bearer's."""
    ap: Rating = 0
    shots: Annotated[int, Field(ge=1, le=10)] = 1
    blast: Annotated[float, Field(ge=0, le=6)] = 0
    """The blast's radius, or 0 for none."""
    template: bool = False
    push: Push = 0
    traits: Traits = []

    def check(self, library: object, id: str) -> None:
        if self.kind is WeaponKind.MELEE:
            for key in ("range", "shots", "blast", "template", "push"):
                if getattr(self, key) != Weapon.model_fields[key].default:
                    raise fault([key], say("file-not-for-melee"))
        elif not self.range:
            raise fault(["range"], say("file-needs-range"))
        elif self.blast and self.template:
            raise fault(["blast"], say("file-blast-and-template"))

    @property
    def bars_charge(self) -> bool:
        return self.kind in (WeaponKind.RAPID_FIRE, WeaponKind.HEAVY)

    @property
    def can_snap(self) -> bool:
        return not (self.blast or self.template or self.kind is WeaponKind.MELEE)


class PowerKind(StrEnum):
    BLESSING = auto()
    MALEDICTION = auto()
    WITCHFIRE = auto()
    MIND_CONTROL = auto()


class Power(Checked):
    name: Name
    kind: PowerKind
    cost: Annotated[int, Field(ge=1, le=STAT_LIMIT)]
    range: Inches
    stats: dict[Stat, Annotated[int, Field(ge=-STAT_LIMIT, le=STAT_LIMIT)]] = {}
    """Added to the target's characteristics. An invulnerable save is given, not added."""
    traits: Traits = []
    heals: Rating = 0
    throws: Push = 0
    shots: Annotated[int, Field(ge=0, le=10)] = 0
    strength: Rating = 0
    ap: Rating = 0

    def check(self, library: object, id: str) -> None:
        if Stat.W in self.stats or Stat.ARMOUR in self.stats:
            raise fault(["stats"], say("file-fixed-stat"))
        if not 2 <= self.stats.get(Stat.INVULNERABLE, 2) <= 6:
            raise fault(["stats", Stat.INVULNERABLE], say("file-bad-shield"))
        if (self.shots and not self.strength) or ((self.strength or self.ap) and not self.shots):
            raise fault(["strength" if self.shots else "shots"], say("file-needs-shots"))

    @property
    def weapon(self) -> Weapon:
        return Weapon(
            name=self.name,
            kind=WeaponKind.ASSAULT,
            range=self.range,
            strength=self.strength,
            ap=self.ap,
            shots=self.shots,
        )


class Profile(Content):
    name: Label
    origin: Side
    stats: Annotated[dict[Stat, Rating], Editable(0, STAT_LIMIT)]
    traits: Traits = []
    weapons: list[str] = []
    """The first is the one in hand."""
    powers: list[str] = []
    radius: Annotated[float, Field(ge=0.2, le=3)] = 0.5
    height: Size = 1.5
    temperament: str = "skirmisher"

    @property
    def is_vehicle(self) -> bool:
        return self.stats.get(Stat.ARMOUR, 0) > 0

    @property
    def is_soldier(self) -> bool:
        """An X-COM model that is no vehicle. Only soldiers test for panic and Fear."""
        return self.origin is Side.XCOM and not self.is_vehicle
