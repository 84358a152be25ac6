"""Following a mission after each move: its rounds, triggers and objectives, and whether it is decided."""

from collections.abc import Iterator
from typing import Any

from bot.engine.display.events import Title
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Text, joined, named, say
from bot.kit.bestiary import lore_of
from bot.kit.missions.ending import Decided, end_by_itself
from bot.kit.missions.forces import flush_out_stragglers, reinforce
from bot.kit.missions.hooks import Situation, Team, hooks_of
from bot.kit.missions.objectives import count_round, judge_next, note_seen_members
from bot.kit.missions.parts import DEFAULT_ROUNDS
from bot.kit.missions.state import Ending, GoalState
from bot.kit.missions.tasks import withdrawal_votes
from bot.kit.missions.triggers import fire_next


def follow_mission(turn: Turn[Any]) -> None:
    """Call it from `settle`, at least once in each round. The mission may be over when it returns."""
    if hooks_of(turn).current_mission(turn.game) is None:
        return
    now, told = Situation(turn), len(turn.events)
    _follow(now)
    # After a hidden unit's move, the mission's news is all that the public card holds.
    first = next((at for at, event in enumerate(turn.events) if event.to == "all"), -1)
    if first >= told and not isinstance(turn.events[first].block, Title):
        turn.lead_with(say("mission-news", name=now.mission.name), at=first)


def _follow(now: Situation) -> None:
    reserves = now.turn.game.reserves
    # A reserve takes a place in the squad, and brings no more enemies.
    relieved = (*reserves.offered, *reserves.stand_ins.values())
    if (living := sum(not (unit.is_dead or unit.id in relieved) for unit in now.squad)) > now.script.squad:
        now.script.squad = living
        reinforce(now)
    played = now.goals.round or now.rules.current_round(now.turn.game)
    _follow_rounds(now)
    while now.script.squad and (fire_next(now) or judge_next(now)):
        pass
    note_seen_members(now)
    _note_enemies(now)
    _decide(now, played)


def _note_enemies(now: Situation) -> None:
    """Count for the bestiary those that have come into view, and those that have fallen in view."""
    sighted, defeated = now.script.sighted, now.script.defeated
    for unit in now.units.values():
        if unit.kind and unit.team is Team.ENEMY and not unit.hidden:
            if unit.id not in sighted:
                sighted.append(unit.id)
                lore_of(now.turn, unit.kind).seen += 1
            if not unit.is_active and unit.id not in defeated:
                defeated.append(unit.id)
                lore_of(now.turn, unit.kind).defeated += 1


def _follow_rounds(now: Situation) -> None:
    goals, current = now.goals, now.rules.current_round(now.turn.game)
    if not goals.last_round:
        goals.round, goals.last_round = current, current + DEFAULT_ROUNDS - 1
    while goals.round < current:
        goals.round += 1
        if not now.script.squad:
            # Nobody has joined yet, so the round is not counted against them.
            goals.last_round += 1
            continue
        count_round(now)
        flush_out_stragglers(now)
        votes, needed = withdrawal_votes(now)
        now.script.has_withdrawn |= votes >= needed
        if goals.round == goals.last_round:
            now.turn.tell(say("last-round"))


def _endings(now: Situation) -> Iterator[Ending]:
    goals = now.goals
    main = [goal.state for goal in goals.objectives.values() if not goal.optional]
    if now.script.squad and not now.active_squad:
        yield Ending.SQUAD_DOWN
    if GoalState.FAILED in main:
        yield Ending.OBJECTIVE_FAILED
    if main and all(state is GoalState.DONE for state in main):
        yield Ending.OBJECTIVES_DONE
    if not main and _are_enemies_down(now):
        yield Ending.ENEMIES_DOWN
    if now.script.has_withdrawn:
        yield Ending.WITHDREW
    if goals.round > goals.last_round:
        yield Ending.OUT_OF_TIME


def _are_enemies_down(now: Situation) -> bool:
    if now.rules.counts_hidden_enemies:
        return now.is_field_clear
    seen = [unit for unit in now.units.values() if unit.team is Team.ENEMY and not unit.hidden]
    return bool(seen) and not any(unit.is_active for unit in seen)


def _decide(now: Situation, rounds_played: int) -> None:
    turn, mission, script = now.turn, now.mission, now.script
    endings = list(_endings(now))
    if script.played_past:
        is_final = Ending.WITHDREW in endings or Ending.OUT_OF_TIME in endings
        script.played_past = [] if is_final else [each for each in script.played_past if each in endings]
    ending = next((each for each in endings if each not in script.played_past), None)
    is_new = ending is not mission.ending
    if is_new:
        mission.ending, script.decided_in = ending, rounds_played if ending else 0
    if ending is None:
        return
    if now.goals.objectives and not script.asks_gm:
        if not now.rules.is_resolving(turn):
            end_by_itself(turn, ending)
        return
    asked = turn.waiting(Decided)
    # With its id kept, the question is brought up to date and nobody is pinged again.
    id = asked[0].id if asked and not is_new else ""
    turn.ask(Decided(id=id, question=_question(now, ending), outcome=ending.outcome))
    # A ping would tell the players that no hidden enemy is left, when the GM may want to play on.
    if not id and not (ending is Ending.ENEMIES_DOWN and now.rules.counts_hidden_enemies):
        turn.call_gm()


def _question(now: Situation, ending: Ending) -> Text:
    hidden = len(now.active_enemies) if ending is Ending.ENEMIES_DOWN else 0
    reason = joined(named(ending), say("still-hidden", count=hidden) if hidden else None)
    return say("mission-decided", reason=reason)
