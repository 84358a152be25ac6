"""When the GM owes a move for the enemy: after a 6− with no fixed outcome, and as a round ends.

Whether a move is owed never depends on hidden enemies, because the GM's ping for it would betray them.
"""

from collections.abc import Iterator

from bot.api import is_gm_playing
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Cue, Game, Occasion, Turn, current_mission

ENEMIES_PER_MOVE = 3
MOST_MOVES_A_ROUND = 4
_FOR_THE_ENEMY = (Occasion.MISS, Occasion.ROUND_END)


def _is_enemy_about(game: Game) -> bool:
    """In a mission with no objectives, hidden enemies are part of the GM's own story, and wait for them."""
    return game.mission is not None and bool(game.mission.goals.objectives or game.enemies_in_sight)


def cue_miss(turn: Turn, me: Operative) -> bool:
    """False if there is no enemy to make a move. An operative gives them one opening a round at most."""
    if not (me.deployed and _is_enemy_about(turn.game)):
        return False
    mission = current_mission(turn.game)
    if not any((cue.operative, cue.round) == (me.id, mission.round) for cue in mission.cues.values()):
        mission.cues[turn.new_id()] = Cue(occasion=Occasion.MISS, round=mission.round, operative=me.id)
    return True


def _round_end_moves(game: Game) -> Iterator[tuple[Occasion, list[str]]]:
    """Each with the units that could make it. An enemy that has fired back in this round has had its move."""
    mission, seen = current_mission(game), game.enemies_in_sight
    idle = [enemy.id for enemy in seen if enemy.stance.actions]
    if mission.round > mission.surprise and _is_enemy_about(game) and (idle or not seen):
        count = min(1 + len(idle) // ENEMIES_PER_MOVE, MOST_MOVES_A_ROUND)
        ids = idle + [enemy.id for enemy in game.enemies.values() if enemy.hidden and enemy.able]
        yield from ((Occasion.ROUND_END, ids[share::count]) for share in range(count))
    yield from ((Occasion.PANIC, [one.id]) for one in game.team if one.out_of_control)
    leaders = {one.id for one in game.team if one.able}
    for squad in game.squads.values():
        if squad.deployed and squad.able and squad.leader not in leaders and not mission.ending:
            yield Occasion.SQUAD, [squad.id]


def cue_round_end(turn: Turn) -> None:
    """A move that has waited for the GM for a whole round is the bot's, unless the GM plays by hand."""
    mission, is_deadline = current_mission(turn.game), turn.user is None
    oldest = mission.round if is_gm_playing(turn) and not is_deadline else mission.round - 1
    mission.cues = {id: cue for id, cue in mission.cues.items() if cue.round >= oldest}
    is_overdue = any(cue.round < mission.round for cue in mission.cues.values())
    for occasion, units in _round_end_moves(turn.game):
        mission.cues[turn.new_id()] = Cue(occasion=occasion, round=mission.round, units=units)
    if is_overdue or is_deadline:
        turn.rules.hand_to_bot(turn)


def answer_cue(turn: Turn) -> None:
    """Any move for an enemy, by the GM or by the bot, is the oldest one that is owed."""
    cues = current_mission(turn.game).cues
    if owed := next((id for id, cue in cues.items() if cue.occasion in _FOR_THE_ENEMY), None):
        del cues[owed]
