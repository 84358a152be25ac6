"""The policy, as the kit sees it. The enemy has no turn here: each cue is one move that the GM owes."""

from collections.abc import Iterable, Iterator, Mapping

from bot.api import (
    Brief,
    Candidate,
    Label,
    Memory,
    MissionRuleset,
    Point,
    Policy,
    Temperament,
    Troop,
    enemy_aims,
    say,
    squad_aims,
)
from plugins.ufo.ai.enemies import EnemyTurns, can_flee
from plugins.ufo.ai.operatives import OperativeTurns, panic_turns, squad_turns
from plugins.ufo.gm.lost_nerve import flee
from plugins.ufo.rules.mission.rounds import end_actions, pass_
from plugins.ufo.state.fighters import Enemy
from plugins.ufo.state.game import Game, Occasion, Turn, View, current_mission, gm_view


class UfoPolicy(Policy[Game, View]):
    title = say("enemy-move")
    stride = 1
    has_map = False

    def __init__(self, rules: MissionRuleset[Game, View]) -> None:
        self.rules = rules

    def troops(self, view: View) -> Iterator[Troop]:
        for one in view.fighters:
            if one.deployed and not one.down:
                at = one.stance.steps, 0
                if isinstance(one, Enemy):
                    yield Troop(one.id, one.name, True, at, one.temperament, one.kind)
                else:
                    yield Troop(one.id, one.name, False, at, "coward")

    def candidates(self, view: View, me: Troop, brief: Brief) -> Iterable[Candidate]:
        if me.opposing:
            return EnemyTurns(view, next(one for one in view.enemies if one.id == me.id), brief).candidates()
        operative, aims = view.operatives.get(me.id), squad_aims(self.rules, view, me.id)
        if operative is None:
            return squad_turns(view, me.id, brief, aims)
        if operative.out_of_control:
            return panic_turns(view, operative)
        return OperativeTurns(view, operative, brief, aims).candidates()

    def goal(self, view: View, me: Troop) -> Point | None:
        """Steps matter to an enemy only if it is to escape, or can contest a place that the squad holds."""
        if not (me.opposing and view.goals):
            return None
        aims = enemy_aims(view, me.id)
        is_contested = any(goal.rounds and goal.place for goal in view.goals.open.values())
        return aims.go_to[0].at if aims.go_to and (aims.is_urgent or is_contested) else None

    def landmarks(self, view: View) -> Iterator[tuple[str, Label, Point]]:
        return ((id, site.name, site.at) for id, site in (view.goals.sites if view.goals else {}).items())

    def memory(self, game: Game) -> Memory | None:
        return game.mission.memory if game.mission else None

    def temperaments(self, game: Game) -> Mapping[str, Temperament]:
        return game.library.temperaments

    def opposing_round(self, game: Game) -> None:
        return None

    def due(self, game: Game) -> Iterable[str]:
        return current_mission(game).cues

    def movers(self, view: View, cue: str) -> Iterable[str]:
        owed = current_mission(view).cues[cue]
        if owed.occasion is Occasion.PANIC:
            return [one.id for one in view.team if one.id in owed.units and one.out_of_control]
        return [enemy.id for enemy in view.enemies] if owed.occasion is Occasion.MISS else owed.units

    def occasion(self, view: View, cue: str) -> Label | None:
        owed = current_mission(view).cues.get(cue)
        if owed and (roller := view.operatives.get(owed.operative)):
            return say("occasion-miss", name=roller.name)
        return say("occasion-round-end", round=owed.round) if owed else None

    def is_waiting(self, turn: Turn) -> bool:
        """No move of the enemy's asks a player anything."""
        return False

    def finish(self, turn: Turn, cue: str) -> None:
        if operative := turn.game.operatives.get(cue):
            (pass_ if operative.able and operative.stance.actions else end_actions)(turn, operative)
        else:
            current_mission(turn.game).cues.pop(cue, None)

    def escape(self, turn: Turn, unit: str) -> None:
        enemy = turn.game.enemies[unit]
        if can_flee(gm_view(turn.game), enemy):
            flee(turn, enemy)
