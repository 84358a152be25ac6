"""Burning a point of XP for an edge."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Annotated

from bot.api import Option, Pick, Text, in_mission, members, move, named, say
from plugins.ufo.rules.core.checks import in_the_scene, unless, why_cannot_move
from plugins.ufo.rules.core.experience import log_xp
from plugins.ufo.rules.core.tracks import boost, change_gear
from plugins.ufo.state.fighters import Operative, Ward
from plugins.ufo.state.game import Ask, Turn, actor


class Boon(StrEnum):
    COVER = auto()
    GEAR = auto()
    ARMOUR = auto()
    INSPIRATION = auto()
    AIM = auto()
    FOCUS = auto()
    DAMAGE = auto()


def _can_burn(ask: Ask) -> Text | None:
    me = actor(ask)
    return unless(not me.sortie.has_burned, "has-burned") or unless(me.xp > 0, "no-xp")


def _boons(ask: Ask) -> list[Option]:
    """The Pinned cannot pick cover, because taking it is a change of position."""
    pinned = why_cannot_move(actor(ask))
    return [replace(one, why_not=pinned) if one.value is Boon.COVER else one for one in members(Boon)]


@move(during=in_mission, checks=[in_the_scene, _can_burn], group="self")
def burn_xp(turn: Turn, me: Operative, boon: Annotated[Boon, Pick(_boons)]) -> None:
    me.sortie.has_burned = True
    if me.xp:
        me.xp -= 1
        log_xp(me.xp_log, say("xp-burnt"), -1)
    turn.title(say("burns-xp", name=me.name))
    turn.tell(say("burned-for", boon=named(boon), xp=me.xp))
    match boon:
        case Boon.COVER:
            me.stance.cover = max(me.stance.cover, 2)
        case Boon.GEAR:
            change_gear(me, 3)
        case Boon.ARMOUR | Boon.INSPIRATION:
            boost(me, Ward(boon.value), 1, rounds=3)
        case Boon.AIM:
            me.edge.aim = True
        case Boon.FOCUS:
            me.edge.focus = True
        case Boon.DAMAGE:
            me.edge.dice += 2
