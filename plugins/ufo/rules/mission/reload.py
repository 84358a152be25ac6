"""Reloading, jams and resupply."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Option, Pick, Text, in_mission, move, named, say
from plugins.ufo.rules.core.checks import has_action, unless, why_cannot_move
from plugins.ufo.rules.core.pickers import option
from plugins.ufo.rules.core.rolls import Insight, modifiers, odds_on, roll_with
from plugins.ufo.rules.core.tracks import change_gear
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.state.equipment import Load, Weapon
from plugins.ufo.state.fighters import FULL_GEAR, Operative
from plugins.ufo.state.game import Ask, Turn, actor, current_mission
from plugins.ufo.state.terms import Band, Stat

_LOADS = {Band.STRONG: Load.READY, Band.WEAK: Load.LOADING, Band.MISS: Load.JAMMED}


def roll_reload(turn: Turn, me: Operative, weapon: Weapon, insight: bool = False) -> None:
    was_jammed = weapon.load is Load.JAMMED

    def outcome(band: Band) -> Text:
        return Text("reload-result.breaks" if was_jammed and band is Band.MISS else f"reload-result.{band}")

    band = roll_with(turn, me, modifiers(me, Stat.AGILITY, insight), outcome, purpose=say("move-reload"))
    weapon.load = _LOADS[band]
    if band is Band.MISS:
        me.sortie.has_jammed = True
        if was_jammed:
            weapon.broken, weapon.load = True, Load.READY


def _unloaded(ask: Ask) -> Iterator[Option]:
    me = actor(ask)
    for weapon in me.weapons:
        if weapon.load in (Load.EMPTY, Load.JAMMED) and not weapon.broken:
            too_soon = weapon.load is Load.JAMMED and me.sortie.has_jammed
            yield option(weapon, unless(not too_soon, "jam-next-round"), named(weapon.load))


@move(during=in_mission, checks=[has_action], odds=odds_on(Stat.AGILITY), group="combat")
def reload(
    turn: Turn,
    me: Operative,
    weapon: Annotated[Weapon, Pick(_unloaded, first=True, empty=say("nothing-to-reload"))],
    insight: Insight = False,
) -> None:
    """A weapon that is ready in this round can still be fired in it. Clearing a jam takes the action."""
    turn.title(say("reloads", name=me.name, weapon=weapon.name))
    was_empty = weapon.load is Load.EMPTY
    roll_reload(turn, me, weapon, insight)
    if was_empty and weapon.load is Load.READY:
        turn.tell(say("action-kept"))
    else:
        spend_action(turn, me)


def _has_supply(ask: Ask) -> Text | None:
    mission, me = current_mission(ask.view), actor(ask)
    within_reach = me.sortie.trek >= mission.supply_distance
    return unless(mission.resources > 0, "no-supply") or (None if within_reach else why_cannot_move(me))


@move(during=in_mission, checks=[has_action, _has_supply], group="combat")
def resupply(turn: Turn, me: Operative) -> None:
    """A supply that is some rounds away takes that many actions to reach."""
    mission = current_mission(turn.game)
    spend_action(turn, me)
    if me.sortie.trek < mission.supply_distance:
        me.sortie.trek += 1
        me.stance.take(0)
        turn.title(say("heads-for-supply", name=me.name))
        turn.tell(say("supply-left", rounds=mission.supply_distance - me.sortie.trek))
        return
    me.sortie.trek = 0
    mission.resources = max(0, mission.resources - 1)
    change_gear(me, FULL_GEAR)
    turn.title(say("resupplies", name=me.name))
    turn.tell(say("supply-now", resources=mission.resources))
