"""What an absent operative does on a mission."""

from plugins.ufo.rules.mission.attack import attack
from plugins.ufo.rules.mission.cover import take_cover
from plugins.ufo.rules.mission.first_aid import bandage, catch_breath, stabilise
from plugins.ufo.rules.mission.reload import reload, resupply
from plugins.ufo.rules.mission.rounds import pass_
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Turn, current_mission, public_view
from plugins.ufo.state.options import MissionOrder


def follow_orders(turn: Turn, me: Operative) -> None:
    order = turn.table.order(me.id, MissionOrder)
    acted = order is not MissionOrder.HOLD and (
        _save_a_life(turn, me) or (order is MissionOrder.FIGHT and _fight(turn, me)) or _keep_safe(turn, me)
    )
    if not acted:
        pass_(turn, me)
    for fighter in (me, *(squad for squad in turn.game.squads.values() if squad.leader == me.id)):
        fighter.stance.actions = 0


def _save_a_life(turn: Turn, me: Operative) -> bool:
    return any(turn.attempt(stabilise, me.id, target=one.id) for one in turn.game.team if one.dying)


def _fight(turn: Turn, me: Operative) -> bool:
    standing = [enemy for enemy in public_view(turn.game).enemies if not enemy.down]
    weakest = min(standing, key=lambda enemy: enemy.health, default=None)
    if weakest and turn.attempt(attack, me.id, target=weakest.id):
        return True
    return me.sortie.gear == 0 and turn.attempt(resupply, me.id)


def _keep_safe(turn: Turn, me: Operative) -> bool:
    best = max(current_mission(turn.game).cover, key=lambda cover: cover.level, default=None)
    if best and best.level > me.stance.cover and turn.attempt(take_cover, me.id, cover=best.id):
        return True
    return any(turn.attempt(move, me.id) for move in (reload, bandage, catch_breath))
