"""The pieces that cards are written with."""

from collections.abc import Iterable, Sequence

from bot.engine.drawing import Point
from bot.engine.events import Audience, Modifier, Title
from bot.engine.text import Label, Text, named, say, signed
from bot.engine.turn import Turn
from plugins.psyphase.profiles import Stat
from plugins.psyphase.state import Game, Model

Play = Turn[Game]


def ears(*models: Model) -> Audience:
    """Who may hear of these models."""
    return "gm" if any(model.hidden for model in models) else "all"


def headline(turn: Play, text: Text, to: Audience = "all") -> None:
    """The card's title, or one line of it when several models act in one entry."""
    if any(isinstance(event.block, Title) and event.to in ("all", to) for event in turn.events):
        turn.tell(say("next-action", action=text), to)
    else:
        turn.title(text, to)


def faces(dice: Iterable[int], between: str = " ") -> str:
    return between.join(map(str, dice))


def decimal(value: float) -> Text:
    units, tenths = divmod(round(value * 10), 10)
    return say("decimal", units=units, tenths=tenths)


def inches(value: float) -> Text:
    return say("inches", value=decimal(value))


def position(at: Point) -> Text:
    return say("position", x=decimal(at[0]), y=decimal(at[1]))


def listed(items: Sequence[Label]) -> Text:
    return say("listed", items=items)


def joined(first: Label, *rest: Label | None) -> Label:
    for part in filter(None, rest):
        first = say("joined", first=first, second=part)
    return first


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
