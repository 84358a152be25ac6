"""Phrases that several messages share."""

from collections.abc import Sequence

from bot.api import Label, Text, say

_NAMED = 10


def first_few(names: Sequence[Label]) -> Text:
    """A list that stays short: the first names, and how many more there are."""
    return say("first-few", names=names[:_NAMED], more=len(names[_NAMED:]))
