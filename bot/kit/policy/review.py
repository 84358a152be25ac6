"""The GM's review of the bot's plan: seeing it, changing it and having it played."""

from hashlib import blake2s
from typing import Annotated, Any

from bot.engine.moves.declaration import By, move
from bot.engine.moves.params import Words
from bot.engine.play.turn import Turn
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Refusal, say
from bot.kit.policy.choosing import Rated, choose, distinct, planned, rate_cue
from bot.kit.policy.memory import Plan, PlannedTurn
from bot.kit.policy.moods import take_stock
from bot.kit.policy.playing import (
    approve,
    current_plan,
    next_cue,
    open_plan,
    play_opponent,
    policy_of,
    situation,
)
from bot.kit.policy.situation import Situation

GROUP = "opponent"
NOTHING = "nothing"
"""The choice, for any cue, of doing nothing."""
_ALTERNATIVES = 8

FromControl = Annotated[str, Words(40, asked=False)]


class PlanReview(Prompt):
    """The plan itself is in the side's memory, because it outlasts this question."""

    tag = "PlanReview"

    def default(self, turn: Turn[Any]) -> None:
        approve(turn)

    def is_stale(self, turn: Turn[Any]) -> bool:
        policy = policy_of(turn.rules)
        plan = current_plan(policy, turn.game)
        return plan is None or plan.approved or not any(policy.upcoming(turn.game))


def needs_planning(turn: Turn[Any]) -> bool:
    policy = policy_of(turn.rules)
    plan = current_plan(policy, turn.game)
    return plan is None or any(cue not in plan.turns for cue in policy.upcoming(turn.game))


def draw_up(turn: Turn[Any]) -> None:
    """Plan each cue that has no plan yet, and ask the GM."""
    turn.title(say("plan-ready"), "gm")
    told = len(turn.events)
    take_stock(turn, situation(turn))
    if any(event.to == "all" for event in turn.events[told:]):
        turn.lead_with(policy_of(turn.rules).title, at=told)
    plan, side = open_plan(turn), situation(turn)
    cues = list(side.policy.upcoming(turn.game))
    plan.turns = {cue: plan.turns[cue] for cue in cues if cue in plan.turns}
    for cue in cues:
        if cue not in plan.turns:
            rated = choose(side, rate_cue(side, cue, plan.turns.values()), side.difficulty)
            plan.turns[cue] = planned(rated, explained=True) if rated else _nothing(cue)
    plan.edition, plan.approved, turn.campaign.bot_turn.is_held = turn.number, False, False
    if not turn.waiting(PlanReview):
        turn.ask(PlanReview(question=say("plan-question")))


def _nothing(cue: str) -> PlannedTurn:
    return PlannedTurn(unit=cue, reason=say("plan-nothing"))


def alternatives(side: Situation, plan: Plan, cue: str) -> dict[str, Rated]:
    """What the GM can choose for a cue, by an id that fits a control."""
    rated = rate_cue(side, cue, (other for id, other in plan.turns.items() if id != cue))
    return {
        blake2s(each.key.encode(), digest_size=4).hexdigest(): each for each in distinct(rated, _ALTERNATIVES)
    }


def _check_due(turn: Turn[Any]) -> None:
    if next_cue(policy_of(turn.rules), turn.game) is None:
        raise Refusal(say("opponent-not-due"))


@move(by=By.GM, group=GROUP, timely=True)
def bot_plays(turn: Turn[Any], edition: FromControl = "") -> None:
    _check_due(turn)
    plan = current_plan(policy_of(turn.rules), turn.game)
    if edition and edition != str(plan.edition if plan else 0):
        raise Refusal(say("plan-has-changed"))
    play_opponent(turn)


@move(group=GROUP)
def accept_plan(turn: Turn[Any], review: PlanReview, edition: FromControl = "") -> None:
    bot_plays(turn, edition)


@move(by=By.GM, group=GROUP)
def plan_again(turn: Turn[Any]) -> None:
    _check_due(turn)
    open_plan(turn).turns = {}
    draw_up(turn)


@move(by=By.GM, group=GROUP)
def change_plan(turn: Turn[Any], cue: FromControl = "", choice: FromControl = "") -> None:
    side = situation(turn)
    plan = current_plan(side.policy, turn.game)
    if plan is None or cue not in plan.turns:
        raise Refusal(say("plan-has-changed" if cue else "plan-change-how"))
    if choice == NOTHING:
        plan.turns[cue] = _nothing(cue)
    elif rated := alternatives(side, plan, cue).get(choice):
        plan.turns[cue] = planned(rated, explained=True)
    else:
        raise Refusal(say("plan-has-changed"))
    plan.turns[cue].by_gm, plan.edition = True, turn.number
    turn.title(say("plan-changed"), "gm")
