"""A psyker's pool of warp dice: filling it, and choosing how many to spend."""

import re
from collections.abc import Callable, Iterator

from bot.api import Ask, Modifier, Option, Pick, Roll, audience_for, say
from plugins.psyphase.content.profiles import Stat
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.settings import WarpDie
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import full_view

_MOST_DICE = 99
_TYPED_DICE = re.compile(r"([0-9]{1,9})(?: [^\W\d]+)?[.!]?")
"""A number, with or without the word for dice in any of its forms."""


def fill_pools(turn: Turn) -> None:
    shared = turn.dice.roll() if turn.table.option(WarpDie) is WarpDie.SHARED else None
    for psyker in full_view(turn.game).standing:
        if psyker.is_psyker:
            face = shared or turn.dice.roll()
            extras = {"pool-level": psyker.stat(Stat.LEVEL), "pool-extra": psyker.stat(Stat.WARP)}
            psyker.pool = face + sum(extras.values())
            modifiers = [Modifier(say(key), value) for key, value in extras.items() if value]
            roll = Roll(str(face), modifiers, psyker.pool, purpose=say("pool-of", name=psyker.name), gist="")
            turn.show(roll, audience_for(psyker))


def dice_pick(whose: Callable[[Ask[View]], Model], least: Callable[[Ask[View]], int]) -> Pick:
    """A number of dice from a psyker's pool."""

    def option(ask: Ask[View], count: int) -> Option:
        psyker, why_not = whose(ask), None
        if count > psyker.pool:
            why_not = say("too-many-dice", name=psyker.name, pool=psyker.pool)
        elif count < least(ask):
            why_not = say("too-few-dice", cost=least(ask))
        return Option(str(count), say("dice-count", count=count), count, why_not=why_not)

    def options(ask: Ask[View]) -> Iterator[Option]:
        return (option(ask, count) for count in range(least(ask), max(whose(ask).pool, least(ask)) + 1))

    def typed(ask: Ask[View], text: str) -> Option | None:
        match = _TYPED_DICE.fullmatch(text)
        return match and option(ask, min(int(match[1]), _MOST_DICE))

    return Pick(options, typed=typed, on_map=False)
