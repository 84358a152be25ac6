"""Bennies: how many there are, spending one, and buying off Shaken."""

from collections.abc import Iterable

from bot.api import Prompt, Refusal, Text, audience_for, in_mission, move, say
from plugins.xcom.rules.core.decisions import deciders, has_no_decision
from plugins.xcom.state.fighters import Edge, Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, actor


def starting_bennies(unit: Fighter) -> int:
    luck = 2 if Edge.GREAT_LUCK in unit.edges else Edge.LUCK in unit.edges
    return (2 if unit.rookie else 3) + luck - (Edge.BAD_LUCK in unit.edges)


def bennies_of(turn: Turn, unit: Fighter) -> int:
    """Aliens draw on the GM's."""
    return turn.game.fight.bennies if unit.alien else unit.bennies


def spare_alien_bennies(bennies: int, units: Iterable[Fighter], spender: Fighter) -> int:
    """Those that the bot may spend. It keeps two for each Wild Card's soaks, or one if that one spends."""
    return bennies - sum(1 + (unit.id != spender.id) for unit in units if unit.alien and unit.wild)


def spend_benny(turn: Turn, unit: Fighter) -> None:
    if not bennies_of(turn, unit):
        raise Refusal(say("no-bennies"))
    if unit.alien:
        turn.game.fight.bennies -= 1
    else:
        unit.bennies -= 1


class Shaken(Prompt):
    tag = "Shaken"
    public = True
    optional = True


def _can_shake_off(ask: Ask) -> Text | None:
    return None if actor(ask).can_shake_off else say("not-shaken", name=actor(ask).name)


@move(during=in_mission, checks=[_can_shake_off, has_no_decision], group="fight", any_unit=True)
def recover(turn: Turn, me: Fighter) -> None:
    spend_benny(turn, me)
    turn.title(say("shakes-it-off", name=me.name), audience_for(me))
    me.shaken = me.effort.dazed = False


@move()
def shake_off(turn: Turn, offer: Shaken) -> None:
    recover(turn, turn.game.units[offer.owner or ""])


def offer_to_shake_off(turn: Turn) -> None:
    """Keep open exactly the offers that a benny can take up now."""
    offered = {offer.owner: offer for offer in turn.waiting(Shaken)}
    busy = deciders(turn)
    for unit in turn.game.side(alien=False):
        may = unit.can_shake_off and unit.able and unit.bennies and unit.id not in busy
        if may and not offered.pop(unit.id, None):
            turn.ask(Shaken(question=say("ask-shake-off", name=unit.name), owner=unit.id))
    for stale in offered.values():
        turn.withdraw(stale)
