"""Ending a mission in a debrief, and the GM's say in that: another result, or playing on."""

import json
from copy import deepcopy
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from bot.engine.display.events import Line
from bot.engine.journal.upgrading import load
from bot.engine.moves.declaration import By, members, move
from bot.engine.moves.params import Ask, Option, Pick
from bot.engine.play.turn import Turn
from bot.engine.state.prompts import Prompt
from bot.engine.state.schedule import Timer
from bot.engine.text.labels import joined, named, say
from bot.kit.missions.display import goal_name, result_line
from bot.kit.missions.hooks import AnyHooks, Situation, Team, hooks_of
from bot.kit.missions.parts import ObjectiveKind
from bot.kit.missions.state import Ending, GoalState, MissionGame, Outcome, Report, in_mission

RESULTS_KEPT = 8
EXTRA_ROUNDS = 5
"""Playing on past the last round adds this many, so that the mission still ends."""


class Decided(Prompt):
    """Asks the GM to end a decided mission. At the deadline it ends without them."""

    tag = "Decided"
    optional: ClassVar[bool] = True
    """The kit pings the GM itself, when that tells the players nothing."""
    stops_clock: ClassVar[bool] = True

    outcome: Outcome | None = None

    @classmethod
    def is_timed(cls) -> bool:
        return True

    def topic(self) -> str:
        return "mission"

    def is_stale(self, turn: Turn[Any]) -> bool:
        mission = hooks_of(turn).current_mission(turn.game)
        return mission is None or mission.ending is None

    def default(self, turn: Turn[Any]) -> None:
        ending = Situation(turn).mission.ending
        assert ending
        end_by_itself(turn, ending)


class Debriefed(Prompt):
    """Offers the GM to overrule an end that came by itself, until the next move is made."""

    tag = "Debriefed"
    optional: ClassVar[bool] = True

    entry: int
    before: dict[str, Any]
    """The stored campaign as it was between the last blow and the debrief, without the people in it."""
    orders: dict[str, dict[str, str]]
    seated: list[str]
    """The characters whose players could not join with another then."""

    def is_stale(self, turn: Turn[Any]) -> bool:
        return turn.number > self.entry


def standing(rules: AnyHooks, game: MissionGame) -> Report | None:
    mission = rules.current_mission(game)
    if mission is None:
        return game.last_mission
    goals, ending = mission.goals, mission.ending
    done = {id: goal for id, goal in goals.objectives.items() if goal.state is GoalState.DONE}
    squad = [unit for unit in rules.combatants(game) if unit.team is Team.SQUAD]
    return Report(
        name=mission.name,
        plan=mission.plan,
        rounds=(mission.script.decided_in if ending else 0) or rules.current_round(game),
        outcome=ending.outcome if ending else None,
        ending=ending,
        done=list(done),
        bonus=sum(goal.optional for goal in done.values()),
        dead=sum(unit.is_dead for unit in squad),
        down=sum(not (unit.is_active or unit.is_dead) for unit in squad),
    )


def _debrief(turn: Turn[Any], outcome: Outcome, *, special: bool = False) -> None:
    now = Situation(turn)
    goals = now.goals
    for goal in goals.open.values():
        if outcome is Outcome.SUCCESS and goal.kind is ObjectiveKind.SURVIVE and not goal.rounds:
            goal.state = GoalState.DONE
    report = standing(now.rules, turn.game)
    assert report
    if outcome is not report.outcome:
        report.outcome, report.ending = outcome, None
    report.bonus = report.bonus * report.is_won + special
    report.is_over = True
    for at, event in enumerate(turn.events):
        # The debrief is about to list these.
        if isinstance(line := event.block, Line) and getattr(line.line, "key", "") == "objective-done":
            turn.events[at] = replace(event, block=replace(line, is_detail=True))
    turn.title(say("debrief", name=report.name, outcome=named(outcome)), rank="lead")
    why = named(report.ending) if report.ending else say("ended-by-gm")
    turn.tell(say(f"debrief-{outcome}", summary=joined(why, say("debrief-rounds", rounds=report.rounds))))
    for goal in sorted(goals.objectives.values(), key=lambda goal: goal.optional):
        turn.tell(result_line(goal, goal_name(goal, goals.sites)))
    turn.game.last_mission = report
    turn.game.results = [*turn.game.results, (report.name, outcome)][-RESULTS_KEPT:]
    turn.down_at_debrief = {unit.id: unit.at for unit in now.squad if not unit.is_active}
    now.rules.debrief(turn, report)
    turn.begin()


def end_by_itself(turn: Turn[Any], ending: Ending) -> None:
    table, name = turn.table, Situation(turn).mission.name
    if table.bot_is_gm:
        _debrief(turn, ending.outcome)
        return
    offer = Debriefed(
        question=say("debriefed", name=name, outcome=named(ending.outcome)),
        entry=turn.number,
        before=turn.campaign.model_dump(
            mode="json", include={"format", "version", "salt", "game", "prompts"}
        ),
        orders=deepcopy(table.orders),
        seated=[id for player in table.players.values() if not player.may_join for id in player.characters],
    )
    _debrief(turn, ending.outcome)
    turn.ask(offer)


def _outcomes(ask: Ask[Any]) -> list[Option]:
    """The likeliest comes first."""
    asked = (prompt.outcome for prompt in ask.waiting(Decided))
    likeliest = next(asked, None) or (Outcome.WITHDRAWAL if ask.view.goals.open else Outcome.SUCCESS)
    return sorted(members(Outcome), key=lambda option: option.value is not likeliest)


ChosenOutcome = Annotated[Outcome, Pick(_outcomes, first=True)]


@move(by=By.GM, during=in_mission, button=True, timely=True)
def end_mission(turn: Turn[Any], outcome: ChosenOutcome, special: bool = False) -> None:
    _debrief(turn, outcome, special=special)


@move()
def close_mission(turn: Turn[Any], decided: Decided, outcome: ChosenOutcome, special: bool = False) -> None:
    _debrief(turn, outcome, special=special)


def _play_on(turn: Turn[Any]) -> None:
    now = Situation(turn)
    mission, goals, script = now.mission, now.goals, now.script
    if mission.ending:
        script.played_past.append(mission.ending)
    if script.has_withdrawn:
        script.has_withdrawn, goals.withdrawing = False, []
    mission.ending, script.asks_gm = None, True
    if goals.round > goals.last_round:
        goals.last_round = goals.round + EXTRA_ROUNDS - 1


@move()
def play_on(turn: Turn[Any], decided: Decided) -> None:
    turn.title(say("playing-on"), "gm")
    _play_on(turn)


def _take_back_debrief(turn: Turn[Any], debriefed: Debriefed) -> None:
    campaign, table = turn.campaign, turn.table
    before = load(turn.rules, json.dumps(debriefed.before | {"table": table.model_dump(mode="json")}))
    campaign.game, campaign.prompts, table.orders = before.game, before.prompts, debriefed.orders
    for user in filter(None, map(table.owner, debriefed.seated)):
        table.players[user].may_join = False
    for pending in campaign.prompts.values():
        pending.timer = Timer()
    turn.use(campaign)


@move()
def resume_mission(turn: Turn[Any], debriefed: Debriefed) -> None:
    _take_back_debrief(turn, debriefed)
    turn.title(say("playing-on"))
    turn.tell(say("debrief-taken-back"))
    _play_on(turn)
    turn.begin()


@move()
def change_outcome(turn: Turn[Any], debriefed: Debriefed, outcome: Outcome) -> None:
    _take_back_debrief(turn, debriefed)
    _debrief(turn, outcome)
    turn.tell(say("debrief-taken-back"))
