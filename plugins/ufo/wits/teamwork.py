"""Helping and hindering."""

from typing import Annotated

from bot.api import Modifier, Odds, Option, Pick, Text, move, say
from plugins.ufo.picks import in_the_scene, option, teammates, unless
from plugins.ufo.rolls import Insight, modifiers, stat_odds, throw
from plugins.ufo.rulings import ask_ruling, ruling_on_move
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Look, Play, actor
from plugins.ufo.state.terms import Band


def _once_a_round(ask: Look) -> Text | None:
    """At the base the limit is once a global turn."""
    me = actor(ask)
    return unless(
        not me.sortie.has_helped, "has-helped" if ask.view.mission else "has-helped-today", name=me.name
    )


def _bond(me: Operative, other: Operative) -> Modifier:
    return Modifier(say("bond"), me.bond(other.id))


def _odds(ask: Look) -> Odds:
    return stat_odds(ask, _bond(actor(ask), ask.args["target"]))


def _comrades(ask: Look) -> list[Option]:
    return [
        option(
            one,
            unless(not one.down, "is-unconscious", name=one.name),
            say("panic") if one.panicking else None,
        )
        for one in teammates(ask)
    ]


Comrade = Annotated[Operative, Pick(_comrades, empty=say("nobody-else"))]


def _interfere(turn: Play, me: Operative, other: Operative, name: str, insight: bool) -> bool:
    me.sortie.has_helped = True
    turn.title(say(f"{name}-title", name=me.name, target=other.name))
    band = throw(turn, me, modifiers(me, _bond(me, other), insight), f"{name}-result")
    if band is not Band.STRONG:
        ask_ruling(turn, ruling_on_move(me, name, band))
    return band.success


@move(checks=[in_the_scene, _once_a_round], odds=_odds, group="wits", button=True)
def assist(turn: Play, me: Operative, target: Comrade, insight: Insight = False) -> None:
    if _interfere(turn, me, target, "assist", insight):
        target.edge.helped = True
        if target.panicking:
            target.stress = 1
            turn.tell(say("panic-ends", name=target.name))


@move(checks=[in_the_scene, _once_a_round], odds=_odds, group="wits")
def hinder(turn: Play, me: Operative, target: Comrade, insight: Insight = False) -> None:
    if _interfere(turn, me, target, "hinder", insight):
        target.edge.hindered = True
