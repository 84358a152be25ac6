"""The GM's word on an objective, and on how long the mission lasts."""

from typing import Annotated, Any

from bot.engine.moves.declaration import By, move
from bot.engine.moves.params import Ask, Number, Option, Pick
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Refusal, named, say
from bot.kit.missions.display import goal_name
from bot.kit.missions.hooks import Situation
from bot.kit.missions.objectives import close
from bot.kit.missions.parts import ROUND_LIMIT
from bot.kit.missions.state import GoalState, in_mission


def _objectives(ask: Ask[Any]) -> list[Option]:
    goals = ask.view.goals
    return [
        Option(id, goal_name(goal, goals.sites), note=named(goal.state))
        for id, goal in goals.objectives.items()
    ]


@move(by=By.GM, during=in_mission)
def set_objective(
    turn: Turn[Any],
    objective: Annotated[str, Pick(_objectives, empty=say("no-objectives"))],
    state: GoalState,
) -> None:
    now = Situation(turn)
    goal = (now.goals.objectives | now.script.secret)[objective]
    name = goal_name(goal, now.script.sites)
    if state is goal.state:
        raise Refusal(say("objective-unchanged", name=name, state=named(state)))
    stays_secret = goal.secret and state is not GoalState.DONE
    turn.title(say("objective-set", name=name, state=named(state)), "gm" if stays_secret else "all")
    if state is GoalState.OPEN:
        # Otherwise whatever made it fail would do so again at once.
        goal.by_round = goal.protect = goal.escape = goal.max_losses = None
        goal.state, goal.progress, goal.dropped_in = state, 0, 0
    else:
        close(now, objective, goal, say("failed-by-gm") if state is GoalState.FAILED else None)


@move(by=By.GM, during=in_mission)
def set_rounds_left(turn: Turn[Any], count: Annotated[int, Number(1, ROUND_LIMIT)]) -> None:
    now = Situation(turn)
    now.goals.round = now.rules.current_round(turn.game)
    now.goals.last_round = now.goals.round + count - 1
    turn.title(say("mission-rounds-left", count=count))
