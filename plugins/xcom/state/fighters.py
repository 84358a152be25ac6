"""Operatives and aliens: their sheets, and the values that follow from them."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, Field

from bot.api import Audience, Checked, Editable, Label, Name, Toggle, fault, say
from plugins.xcom.map.squares import Square
from plugins.xcom.state.weapons import DICE, Mode, Weapon

WOUND_LIMIT = 3
WEAPON_LIMIT = 8
CRAWL = 2
PRONE_COVER = 2
DEFAULT_TEMPERAMENT = "skirmisher"


class Attribute(StrEnum):
    AGILITY = auto()
    SMARTS = auto()
    SPIRIT = auto()
    STRENGTH = auto()
    VIGOR = auto()


class Edge(StrEnum):
    QUICK = auto()
    RAPID_REACTION = auto()
    LUCK = auto()
    GREAT_LUCK = auto()
    BAD_LUCK = auto()


class Stance(StrEnum):
    STANDING = auto()
    CROUCHED = auto()
    PRONE = auto()

    def cover(self, squares: int) -> int:
        """Against a shot from so far."""
        if self is Stance.PRONE:
            return PRONE_COVER if squares > 3 else 0
        return 1 if self is Stance.CROUCHED else 0


class Health(StrEnum):
    ABLE = auto()
    DOWN = auto()
    BLEEDING = auto()
    DEAD = auto()


class Hurt(StrEnum):
    MINOR = auto()
    ARM = auto()
    AGILITY = auto()
    VIGOR = auto()
    STRENGTH = auto()
    LEG = auto()
    SCAR = auto()
    EYE = auto()
    SMARTS = auto()


class Lasts(StrEnum):
    DAY = auto()
    UNTIL_HEALED = auto()
    FOR_EVER = auto()


class Sighting(StrEnum):
    """What a side knew of an enemy at the moment when it came into someone's view."""

    SPOTTED = auto()
    EXPECTED = auto()
    SUDDEN = auto()


class Skill(Checked):
    name: Name
    attribute: Attribute

    def check(self, library: object, id: str) -> None:
        if id in set(Attribute):
            raise fault([], say("skill-is-attribute"))


def _is_operative(unit: "Fighter") -> bool:
    return not unit.alien


def _is_able(unit: "Fighter") -> bool:
    return unit.able


class Injury(BaseModel):
    hurt: Hurt
    lasts: Lasts


class Watch(BaseModel):
    square: Square
    weapon: str
    mode: Mode


class Ruling(BaseModel):
    """The GM's word on someone's next attack."""

    cover: int | None = None
    modifier: int = 0


class Effort(BaseModel):
    """What has been done in this round."""

    started: bool = False
    done: Annotated[bool, Toggle(when=_is_able, mission_only=True)] = False
    actions: int = 0
    declared: int = 1
    rolled: bool = False
    """An action has been rolled for, so the penalty for several can no longer grow."""
    dazed: bool = False
    reacted: bool = False
    maimed: bool = False
    moved: bool = False
    spent: int = 0
    crawled: int = 0
    run: int = 0
    dear_diagonal: bool = False
    rooted: bool = False
    used: list[str] = Field(default_factory=list)
    aiming: str = ""
    aimed: str = ""

    @property
    def action_penalty(self) -> int:
        """On the next action."""
        return -2 * max(self.declared - 1, self.actions)


class Fighter(BaseModel):
    id: str
    name: Label
    attributes: Annotated[dict[Attribute, int], Editable(among=DICE)]
    skills: dict[str, int]
    edges: list[Edge] = Field(default_factory=list)
    weapons: list[str] = Field(default_factory=list)
    armour: Annotated[int, Editable(0, 30)] = 0
    pace: Annotated[int, Editable(1, 20)] = 6
    pack: Annotated[int, Editable(0, 999)] = 0
    """The pounds carried besides weapons."""
    medkit: Annotated[bool, Toggle(when=_is_operative)] = False
    wild: Annotated[bool, Toggle()] = False
    rookie: Annotated[bool, Toggle(when=_is_operative)] = False
    alien: bool
    role: Label
    temperament: str = DEFAULT_TEMPERAMENT
    mark: str = ""
    """On its token. An alien has none until it is first seen, so that numbers count only the seen."""
    arms_weight: int = 0
    own_edges: list[str] = Field(default_factory=list)
    xp: Annotated[int, Editable(0, 999, when=_is_operative)] = 0
    advances: Annotated[int, Editable(0, 999, when=_is_operative)] = 0
    raised_at_rank: int = -1
    treated_by: list[str] = Field(default_factory=list)

    health: Health = Health.ABLE
    wounds: Annotated[int, Editable(0, lambda unit: WOUND_LIMIT * unit.wild)] = 0
    shaken: Annotated[bool, Toggle(when=_is_able, mission_only=True, condition=True, message="shaken")] = (
        False
    )
    injuries: list[Injury] = Field(default_factory=list)
    bennies: Annotated[int, Editable(0, 20, when=_is_operative)] = 0
    hits: list[int | None] = Field(default_factory=list)
    """Damage over Toughness that waits behind an open decision. None is a Shaken from suppression."""
    fired: dict[str, int] = Field(default_factory=dict)
    reloads: dict[str, int] = Field(default_factory=dict)

    square: Square = 0
    stance: Stance = Stance.STANDING
    one_handed: bool = False
    """It fires a submachine gun in one hand, in every kind of shot."""
    effort: Effort = Field(default_factory=Effort)
    watch: Watch | None = None
    ruling: Ruling | None = None
    holds_fire: Annotated[bool, Toggle(when=lambda unit: unit.alien, message="switch-holds_fire")] = False
    """An alien's order to take no snap shots."""

    seen: bool = True
    revealed: bool = False
    seen_at: Square = 0
    spotted: int | None = None
    """The last block in which the other side saw it."""
    suspected: int | None = None
    """The last block in which the other side knew it was there, though nobody could point it out."""
    sees: list[str] = Field(default_factory=list)
    """Sight is mutual, so this and `saw` are kept on operatives alone."""
    saw: list[str] = Field(default_factory=list)
    """When the block began."""
    met: dict[str, Sighting] = Field(default_factory=dict)
    """The enemies who have come into view in this block."""

    @property
    def able(self) -> bool:
        return self.health is Health.ABLE

    @property
    def can_shake_off(self) -> bool:
        """Shaken, or recovered too late to act: a benny ends either."""
        return self.shaken or (self.effort.dazed and not self.effort.done)

    @property
    def hidden(self) -> bool:
        return not self.seen

    @property
    def sheet_audience(self) -> Audience:
        """Seeing an alien does not tell what it carries or plans."""
        return "gm" if self.alien else "all"

    @property
    def wound_penalty(self) -> int:
        return -min(self.wounds, WOUND_LIMIT)

    def suffers(self, hurt: str) -> int:
        return sum(injury.hurt == hurt for injury in self.injuries) if self.injuries else 0

    def die(self, attribute: Attribute) -> int:
        return max(4, self.attributes[attribute] - 2 * self.suffers(attribute))

    @property
    def parry(self) -> int:
        return 2 + self.skills.get("fighting", 0) // 2 - 2 * (self.stance is Stance.PRONE)

    def toughness(self, piercing: int = 0, cover: int = 0) -> int:
        return 2 + self.die(Attribute.VIGOR) // 2 + max(0, self.armour + cover - piercing)

    @property
    def load(self) -> int:
        return self.pack + self.arms_weight

    @property
    def load_limit(self) -> int:
        return 5 * self.die(Attribute.STRENGTH)

    @property
    def encumbrance(self) -> int:
        return max(0, self.load - 1) // self.load_limit

    @property
    def speed(self) -> int:
        """Pace, after wounds, injuries and load."""
        lame = 2 if self.suffers(Hurt.LEG) else 0
        return max(1, self.pace + self.wound_penalty - lame - max(0, self.encumbrance - 1))

    @property
    def running_die(self) -> int:
        return 4 if self.suffers(Hurt.LEG) or self.encumbrance > 1 else 6

    @property
    def movement(self) -> int:
        """What is left of it in this round."""
        effort = self.effort
        left = 0 if effort.rooted else self.speed + effort.run - effort.spent
        return max(0, min(left, CRAWL - effort.crawled) if self.stance is Stance.PRONE else left)

    def loaded(self, weapon: Weapon) -> int:
        return weapon.magazine - self.fired.get(weapon.id, 0)

    def spares(self, weapon: Weapon) -> int:
        return weapon.spares - self.reloads.get(weapon.id, 0)

    def faces(self, other: "Fighter") -> bool:
        """Whether these two enemies see each other."""
        return self.id in other.sees or other.id in self.sees

    def has_seen(self, enemy: "Fighter") -> bool:
        """In this block."""
        return enemy.id in self.met or enemy.id in self.saw or self.id in enemy.saw

    def is_surprised_by(self, enemy: "Fighter") -> bool:
        """Whether the enemy came into view with nobody having spotted it, which allows only a snap shot."""
        return self.met.get(enemy.id, Sighting.SPOTTED) is not Sighting.SPOTTED
