"""Helping and hindering."""

from typing import Annotated

from bot.api import Modifier, Odds, Option, Pick, Text, move, say
from plugins.ufo.rules.core.checks import in_the_scene, unless
from plugins.ufo.rules.core.pickers import option, teammates
from plugins.ufo.rules.core.rolls import Insight, modifiers, roll_with, stat_odds
from plugins.ufo.rules.core.rulings import ask_about_move
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn, actor
from plugins.ufo.state.terms import Band


def _once_a_round(ask: Ask) -> Text | None:
    """At the base the limit is once a global turn."""
    me = actor(ask)
    return unless(
        not me.sortie.has_helped, "has-helped" if ask.view.mission else "has-helped-today", name=me.name
    )


def _bond(me: Operative, other: Operative) -> Modifier:
    return Modifier(say("bond"), me.bond(other.id))


def _odds(ask: Ask) -> Odds:
    return stat_odds(ask, _bond(actor(ask), ask.args["target"]))


def _comrades(ask: Ask) -> list[Option]:
    return [
        option(
            one,
            unless(not one.down, "is-unconscious", name=one.name),
            say("panic") if one.panicking else None,
        )
        for one in teammates(ask)
    ]


Comrade = Annotated[Operative, Pick(_comrades, empty=say("nobody-else"))]


def _roll_bond(turn: Turn, me: Operative, other: Operative, name: str, insight: bool) -> bool:
    me.sortie.has_helped = True
    turn.title(say(f"{name}-title", name=me.name, target=other.name))
    band = roll_with(turn, me, modifiers(me, _bond(me, other), insight), f"{name}-result")
    if band is not Band.STRONG:
        ask_about_move(turn, me, name, band)
    return band.success


@move(checks=[in_the_scene, _once_a_round], odds=_odds, group="wits", button=True)
def assist(turn: Turn, me: Operative, target: Comrade, insight: Insight = False) -> None:
    if _roll_bond(turn, me, target, "assist", insight):
        target.edge.helped = True
        if target.panicking:
            target.stress = 1
            turn.tell(say("panic-ends", name=target.name))


@move(checks=[in_the_scene, _once_a_round], odds=_odds, group="wits")
def hinder(turn: Turn, me: Operative, target: Comrade, insight: Insight = False) -> None:
    if _roll_bond(turn, me, target, "hinder", insight):
        target.edge.hindered = True
