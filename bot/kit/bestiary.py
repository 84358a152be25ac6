"""What the squad has learnt of each kind of enemy: by seeing it, by fighting it, and by studying it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel, Field

from bot.engine.display.events import Block, Heading, Line
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Label, joined, say

KIND_LIMIT = 200
_WEAPON_LIMIT = 30


class Lore(BaseModel, extra="forbid"):
    """The squad's record of one kind. The facts themselves are read from the content when they are shown."""

    kind: Label
    seen: int = 0
    defeated: int = 0
    weapons: list[Label] = Field(default_factory=list)
    """The names of the weapons and powers that it has been seen to use."""
    is_studied: bool = False


class Facts(NamedTuple):
    """All that there is to learn of one kind."""

    looks: Sequence[Label] = ()
    """Learnt by seeing one."""
    weapons: Sequence[tuple[Label, Label]] = ()
    """Each name with its description, learnt when the weapon is used."""
    habits: Sequence[Label] = ()
    """Learnt by defeating one."""
    secrets: Sequence[Label] = ()
    """Learnt by study, which also tells all the rest."""


def lore_of(turn: Turn[Any], kind: Label) -> Lore:
    """A kind's record, which is started if there is none. Past the limit, the oldest is forgotten."""
    bestiary: list[Lore] = turn.game.bestiary
    for lore in bestiary:
        if lore.kind == kind:
            return lore
    bestiary[:] = [*bestiary, Lore(kind=kind)][-KIND_LIMIT:]
    return bestiary[-1]


def note_weapon(turn: Turn[Any], kind: Label, weapon: Label) -> None:
    """The squad has seen an enemy of this kind use a weapon or a power."""
    weapons = lore_of(turn, kind).weapons
    if weapon not in weapons and len(weapons) < _WEAPON_LIMIT:
        weapons.append(weapon)


def study(turn: Turn[Any], kind: Label) -> None:
    """Teach the squad everything about a kind, as taking one alive does, or research."""
    lore = lore_of(turn, kind)
    if not lore.is_studied:
        lore.is_studied = True
        turn.tell(say("bestiary-studied", kind=kind))
        turn.seal()


def entry(lore: Lore, facts: Facts) -> Iterator[Block]:
    yield Heading(lore.kind)
    studied = say("bestiary-is-studied") if lore.is_studied else None
    yield Line(joined(say("bestiary-tally", seen=lore.seen, defeated=lore.defeated), studied))
    yield from map(Line, facts.looks)
    for name, description in facts.weapons:
        if lore.is_studied or name in lore.weapons:
            yield Line(say("bestiary-weapon", name=name, description=description))
    if lore.defeated or lore.is_studied:
        yield from map(Line, facts.habits)
    if lore.is_studied:
        yield from map(Line, facts.secrets)
    else:
        yield Line(say("bestiary-study-it" if lore.defeated else "bestiary-fight-it"))
