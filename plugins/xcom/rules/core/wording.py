"""Phrases that several messages share."""

from collections.abc import Sequence

from bot.api import Label, Text, say
from plugins.xcom.map.squares import square_name
from plugins.xcom.state.fighters import Fighter

_NAMED = 10


def first_few(names: Sequence[Label]) -> Text:
    """A list that stays short: the first names, and how many more there are."""
    return say("first-few", names=names[:_NAMED], more=len(names[_NAMED:]))


def gm_name(unit: Fighter) -> Label:
    """An alien that has not been seen has no number yet, so its square tells it from its kind."""
    return unit.name if unit.mark else say("unnumbered", name=unit.name, square=square_name(unit.square))
