"""A weapon as a content file gives it, and dice as people write them."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticKnownError

from bot.api import Checked, Id, Name, RefersTo, fault, say
from plugins.xcom.map.squares import LARGE
from plugins.xcom.state.weapons import DICE, FISTS, Grip, Heft, Kind, Weapon

DAMAGE_DICE = 6
_BONUS_LIMIT = 20
_SPELLING = str.maketrans("кд−–", "dd--", " ")
_DAMAGE = re.compile(r"((?:\+[1-9]?d(?:4|6|8|10|12))*)([+-][0-9]{1,2})?")
_SKILLS = {Kind.MELEE: "fighting", Kind.THROWN: "throwing"}
_AREA = (Kind.THROWN, Kind.LAUNCHER)
_RANGED = (Kind.GUN, *_AREA)
_NEEDED_BY = {"damage": _RANGED, "short_range": _RANGED, "magazine": _RANGED, "radius": _AREA}
_ONLY_FOR = {"short_range": _RANGED, "magazine": _RANGED, "spares": (Kind.GUN, Kind.LAUNCHER)}
_ONLY_FOR |= dict.fromkeys(("rate", "double_tap", "burst"), (Kind.GUN,))
_ONLY_FOR |= dict.fromkeys(("radius", "thermobaric"), _AREA)


def _die(typed: object) -> int:
    """`8`, `d8` and `1к8` are the same."""
    sides = re.sub("^1?d", "", str(typed).casefold().translate(_SPELLING))
    if sides not in map(str, DICE):
        raise PydanticKnownError("literal_error", {"expected": ", ".join(map(str, DICE))})
    return int(sides)


Die = Annotated[int, BeforeValidator(_die)]
SkillId = Annotated[Id, RefersTo("skills")]


class WeaponTemplate(Checked):
    name: Name
    kind: Kind = Kind.GUN
    heft: Heft = Heft.ASSAULT
    grip: Grip | None = None
    skill: SkillId | None = None
    short_range: int = Field(default=0, ge=0, le=100)
    damage: str = Field(default="", max_length=40)
    piercing: int = Field(default=0, ge=0, le=30)
    rate: int = Field(default=1, ge=1, le=6)
    double_tap: bool = False
    burst: bool = False
    magazine: int = Field(default=0, ge=0, le=999)
    spares: int = Field(default=0, ge=0, le=100)
    strength: Die = 4
    radius: int = Field(default=0, ge=0, le=LARGE)
    thermobaric: bool = False
    weight: int = Field(default=0, ge=0, le=999)
    issued: bool = False
    """Players may see it and draw it."""

    def check(self, library: object, id: str) -> None:
        if id == FISTS and self.kind is not Kind.MELEE:
            raise fault(["kind"], say("fists-are-melee"))
        for key, kinds in _NEEDED_BY.items():
            if self.kind in kinds and not getattr(self, key):
                raise fault([key], say("kind-needs", kind=self.kind.value))
        for key, kinds in _ONLY_FOR.items():
            if self.kind not in kinds and getattr(self, key) != WeaponTemplate.model_fields[key].default:
                raise fault([key], say("only-for-kinds", kinds=[kind.value for kind in kinds]))
        self._damage()

    def _damage(self) -> tuple[tuple[int, ...], int]:
        typed = self.damage.casefold().translate(_SPELLING)
        if match := _DAMAGE.fullmatch(typed if typed[:1] in "+-" else f"+{typed}"):
            terms = re.findall(r"(\d?)d(\d+)", match[1])
            dice = tuple(int(sides) for count, sides in terms for _ in range(int(count or 1)))
            bonus = int(match[2] or 0)
            if (dice or self.kind is Kind.MELEE) and len(dice) <= DAMAGE_DICE and abs(bonus) <= _BONUS_LIMIT:
                return dice, bonus
        cause = say("bad-damage", typed=self.damage, dice=DAMAGE_DICE, bonus=_BONUS_LIMIT)
        raise fault(["damage"], cause)

    def build(self, id: str) -> Weapon:
        dice, bonus = self._damage()
        grip = self.grip or (Grip.PISTOL if self.kind in _SKILLS else Grip.TWO_HANDS)
        skill = self.skill or _SKILLS.get(self.kind, "shooting")
        return Weapon(**dict(self) | {"id": id, "damage": dice, "bonus": bonus, "grip": grip, "skill": skill})
