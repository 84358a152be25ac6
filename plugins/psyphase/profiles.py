"""What content is made of: profiles, weapons, powers and terrain pieces."""

from enum import StrEnum, auto
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from bot.engine.text import Label, Text, say
from plugins.psyphase.sequence import Side

STAT_LIMIT = 20
TABLE_LIMIT = 96

Rating = Annotated[int, Field(ge=0, le=STAT_LIMIT)]
Inches = Annotated[float, Field(ge=0, le=TABLE_LIMIT)]
Size = Annotated[float, Field(gt=0, le=TABLE_LIMIT)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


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


class WeaponKind(StrEnum):
    PISTOL = auto()
    ASSAULT = auto()
    RAPID_FIRE = auto()
    HEAVY = auto()
    MELEE = auto()


class Weapon(Strict):
    name: Label
    kind: WeaponKind
    range: Inches = 0
    strength: Rating
    """A melee weapon's is added to its bearer's."""
    ap: Rating = 0
    shots: Annotated[int, Field(ge=1, le=STAT_LIMIT)] = 1
    blast: Inches = 0
    """The radius."""
    template: bool = False
    traits: list[Trait] = []

    @property
    def can_snap(self) -> bool:
        return not (self.blast or self.template or self.kind is WeaponKind.MELEE)


class PowerKind(StrEnum):
    BLESSING = auto()
    MALEDICTION = auto()
    WITCHFIRE = auto()
    MIND_CONTROL = auto()


class Power(Strict):
    name: Label
    kind: PowerKind
    cost: Annotated[int, Field(ge=1, le=STAT_LIMIT)]
    range: Inches
    stats: dict[Stat, int] = {}
    """Added to the target's, except that an invulnerable save is granted as it stands."""
    traits: list[Trait] = []
    heals: Rating = 0
    throws: Inches = 0
    shots: Rating = 0
    strength: Rating = 0
    ap: Rating = 0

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


class Profile(Strict):
    name: Label
    origin: Side
    stats: dict[Stat, Rating]
    traits: list[Trait] = []
    weapons: list[str] = []
    """The first is the one in hand."""
    powers: list[str] = []
    radius: Size = 0.5
    height: Size = 1.5

    @property
    def is_vehicle(self) -> bool:
        return self.stats.get(Stat.ARMOUR, 0) > 0


class Content(Strict):
    weapons: dict[str, Weapon] = {}
    powers: dict[str, Power] = {}
    templates: dict[str, Profile] = {}

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for id, template in self.templates.items():
            unknown = {*template.weapons} - self.weapons.keys() | {*template.powers} - self.powers.keys()
            if unknown:
                raise ValueError(f"template {id} has unknown weapons or powers: {sorted(unknown)}")
            if not template.stats.get(Stat.W):
                raise ValueError(f"template {id} has no Wounds")
        return self


class Surface(StrEnum):
    WALL = auto()
    DIFFICULT = auto()
    LEVEL = auto()
    TRANSPORT = auto()


class Piece(Strict):
    letter: str
    """Its id, and its mark on the map."""
    name: Label
    surface: Surface
    box: tuple[Inches, Inches, Size, Size]
    """The centre's position, then the size across and down."""
    angle: Annotated[float, Field(ge=-180, le=180)] = 0
    height: Inches = 0
    cover: Annotated[int, Field(ge=2, le=6)] = 5
    device: bool = False
    """A button, lever or door."""
    opens: list[str] = []
    """The pieces that working it opens or shuts. A door names itself."""
    open: bool = False

    @property
    def label(self) -> Text:
        return say("lettered", name=self.name, letter=self.letter)
