"""The pieces that cards are written with."""

from collections.abc import Iterable, Iterator, Sequence

from bot.api import Audience, Label, Modifier, Point, Text, Turn, listed, named, say, signed
from plugins.psyphase.profiles import Stat
from plugins.psyphase.sequence import phase_at, round_at, side_at
from plugins.psyphase.state import Game, Model

Play = Turn[Game]

_NAMES_IN_A_LINE = 8


def phase_title(step: int) -> Text:
    return say("phase-title", round=round_at(step), side=named(side_at(step)), phase=named(phase_at(step)))


def name_the_phase(turn: Play) -> None:
    """Once, and only when something is told of it, so that a skipped phase leaves no trace on the card."""
    battle = turn.game.mission
    if battle.headed != battle.step:
        battle.headed = battle.step
        turn.title(phase_title(battle.step))


def headline(turn: Play, text: Text, to: Audience = "all", *, auto: bool) -> None:
    """The card's title, or just a line for a model that acts by itself, as one of many."""
    if auto and to == "all":
        name_the_phase(turn)
    if auto:
        turn.tell(say("next-action", action=text), to)
    else:
        turn.title(text, to)


def abridged(names: Sequence[Label]) -> Text:
    """A list that must stay short, as in a title or beside a button."""
    shown, rest = names[:_NAMES_IN_A_LINE], len(names) - _NAMES_IN_A_LINE
    return say("names-and-more", names=shown, count=rest) if rest > 0 else listed(shown)


def linefuls(items: Sequence[Label]) -> Iterator[Sequence[Label]]:
    """A list that must be told whole, in parts that a page can break between."""
    return (items[at : at + _NAMES_IN_A_LINE] for at in range(0, len(items), _NAMES_IN_A_LINE))


def against(target: Model, text: Text) -> Text:
    """A step of an attack, with the name of whoever was hit."""
    return say("against", name=target.name, text=text)


def faces(dice: Iterable[int], between: str = " ") -> str:
    return between.join(map(str, dice))


def decimal(value: float) -> Text:
    units, tenths = divmod(round(value * 10), 10)
    return say("decimal", units=units, tenths=tenths)


def inches(value: float) -> Text:
    return say("inches", value=decimal(value))


def position(at: Point) -> Text:
    return say("position", x=decimal(at[0]), y=decimal(at[1]))


def rated(stat: Stat, value: int) -> Text:
    pluses = {Stat.SAVE: "+", Stat.INVULNERABLE: "++"}.get(stat, "")
    return say("rated", stat=named(stat), value=f"{value}{pluses}")


def changed(name: Label, value: int) -> Text:
    return say("changed", name=name, value=signed(value))


def basis(model: Model, stat: Stat, modifiers: Iterable[Modifier] = ()) -> Text:
    """A characteristic, and by name all that modifies it."""
    effects = [changed(effect.name, effect.stats[stat]) for effect in model.effects if stat in effect.stats]
    others = [changed(modifier.name, modifier.value) for modifier in modifiers]
    return listed([rated(stat, model.stats.get(stat, 0)), *effects, *others])
