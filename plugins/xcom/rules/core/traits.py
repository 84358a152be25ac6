"""Trait rolls: acing dice, the wild die, successes and raises."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.api import Dice, Label, Modifier, named, say
from plugins.xcom.state.fighters import Attribute, Fighter
from plugins.xcom.state.views import View

TARGET = 4
RAISE = 4
WILD_DIE = 6
CRITICAL = -100
"""The result of a critical failure, which no modifier saves."""

ATTRIBUTES = {attribute.value: attribute for attribute in Attribute}


@dataclass(frozen=True, slots=True)
class TraitRoll:
    """A trait roll before the dice: play rolls it, and the odds count it."""

    purpose: Label
    die: int
    wild: bool
    modifiers: Sequence[Modifier]
    target: int = TARGET
    count: int = 1
    shifts: Sequence[int] = ()
    """What each die's own target adds, if they have several targets."""
    fumbles: bool = True
    """Whether a Wild Card's 1s are a critical failure. If not, modifiers apply to them as to any roll."""

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)


def modifiers(**values: int) -> list[Modifier]:
    """Those that are not 0, each named by its message `mod-<name>`."""
    return [Modifier(say(f"mod-{name.replace('_', '-')}"), value) for name, value in values.items() if value]


def trait_name(view: View, trait: str) -> Label:
    return named(ATTRIBUTES[trait]) if trait in ATTRIBUTES else view.skills[trait].name


def trait_roll(
    view: View, unit: Fighter, trait: str, extra: Iterable[Modifier] = (), purpose: Label | None = None
) -> TraitRoll:
    """A roll of an attribute or a skill, with what always bears on it."""
    attribute = ATTRIBUTES.get(trait)
    die = unit.die(attribute) if attribute else unit.skills.get(trait, 0)
    burdened = (attribute or view.skills[trait].attribute) in (Attribute.AGILITY, Attribute.STRENGTH)
    own = modifiers(unskilled=0 if die else -2, wounds=unit.wound_penalty, load=-unit.encumbrance * burdened)
    purpose = purpose or say("whose", name=unit.name, what=trait_name(view, trait))
    return TraitRoll(purpose, die or 4, unit.wild, [*extra, *own])


def ace(dice: Dice, sides: int) -> list[int]:
    faces = [dice.roll(sides)]
    while faces[-1] == sides:
        faces.append(dice.roll(sides))
    return faces


def roll_dice(dice: Dice, sizes: Sequence[int]) -> tuple[list[int], str]:
    """The total of each acing die, and how they read."""
    rolls = [ace(dice, sides) for sides in sizes]
    shown = (f"d{sides}[{'+'.join(map(str, faces))}]" for sides, faces in zip(sizes, rolls, strict=True))
    return [sum(faces) for faces in rolls], " ".join(shown)


def _dealt(roll: TraitRoll, totals: list[int]) -> list[int]:
    """Each die keeps its place. The wild die stands in where it makes a hit, or else a raise."""
    adds = [roll.bonus + shift for shift in roll.shifts]
    results = [total + add for total, add in zip(totals, adds, strict=False)]

    def gain(index: int) -> tuple[int, ...]:
        before, after = (min(2, successes(r)) for r in (results[index], totals[-1] + adds[index]))
        return bool(after) - bool(before), after - before, -totals[index]

    if roll.wild:
        best = max(range(roll.count), key=gain)
        results[best] = max(results[best], totals[-1] + adds[best])
    return results


def roll_trait(dice: Dice, roll: TraitRoll) -> tuple[list[int], str]:
    """A result for each trait die, best first. The wild die stands in for the worst, if it is better."""
    totals, shown = roll_dice(dice, [roll.die] * roll.count + [WILD_DIE] * roll.wild)
    if roll.wild and roll.fumbles and max(totals) == 1:
        return [CRITICAL], shown
    if roll.shifts:
        return _dealt(roll, totals), shown
    return [total + roll.bonus for total in sorted(totals, reverse=True)[: roll.count]], shown


def successes(result: int, target: int = TARGET) -> int:
    """One for the success, and one for each raise."""
    return max(0, (result - target) // RAISE + 1)
