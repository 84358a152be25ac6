"""Playing the opposing side's turn, one ordinary move at a time."""

from collections import Counter, defaultdict
from typing import Any

from bot.engine.display.events import Call, Event, Line, Title
from bot.engine.moves.budget import checkpoint
from bot.engine.moves.viewer import PolicyViewer
from bot.engine.play.flow import settle
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Text, say
from bot.kit.policy.candidates import Mood, Step
from bot.kit.policy.choosing import choose, planned, rate_cue
from bot.kit.policy.memory import Plan, PlannedTurn
from bot.kit.policy.moods import take_stock
from bot.kit.policy.policy import Policy
from bot.kit.policy.situation import Situation
from bot.kit.trails import show_trails

MOST_CHOICES = 6
"""In one phase for one unit. After that its turn ends, so that no policy can loop for ever."""
_NAMES_IN_A_HEADLINE = 4


def policy_of(rules: object) -> Policy[Any, Any]:
    policy: Policy[Any, Any] = getattr(rules, "policy")  # noqa: B009
    return policy


def situation(turn: Turn[Any], *, opposing: bool = True) -> Situation:
    return Situation(policy_of(turn.rules), PolicyViewer(turn.rules, turn.campaign), opposing=opposing)


def next_cue(policy: Policy[Any, Any], game: Any) -> str | None:
    return next(iter(policy.due(game)), None) if policy.memory(game) else None


def current_plan(policy: Policy[Any, Any], game: Any) -> Plan | None:
    memory = policy.memory(game)
    plan = memory.plan if memory else None
    return plan if plan and plan.round == policy.opposing_round(game) else None


def open_plan(turn: Turn[Any]) -> Plan:
    """The plan of this turn, which is made if there is none."""
    side = situation(turn)
    plan = current_plan(side.policy, turn.game) or Plan(round=side.policy.opposing_round(turn.game))
    side.memory.plan = plan
    return plan


def approve(turn: Turn[Any]) -> Plan:
    """Let the bot play the rest of this turn."""
    turn.campaign.bot_turn.is_held = False
    plan = open_plan(turn)
    plan.approved = True
    return plan


def play_opponent(turn: Turn[Any]) -> None:
    """Play all that is due, until the opposing side's turn ends or must wait for a player."""
    plan, top, policy = approve(turn), len(turn.events), policy_of(turn.rules)
    title = say("goes-on", title=policy.title) if plan.begun else policy.title
    plan.begun, turn.campaign.bot_turn.first = True, turn.number
    memory, round = policy.memory(turn.game), turn.status().round or 0
    _Player(turn, plan).play()
    is_over = plan.round != policy.opposing_round(turn.game)
    if memory and (is_over or (plan.round is None and next_cue(policy, turn.game) is None)):
        memory.plan = None
    # With no turn of its own, a side that only moved in secret has done nothing that the table can tell.
    is_public = plan.round is not None or any(event.to == "all" for event in turn.events[top:])
    seen = (event.block for event in turn.events[top:] if event.to == "all")
    if is_public and all(isinstance(b, Call) or (isinstance(b, Title) and b.rank == "spare") for b in seen):
        turn.events.insert(top, Event(Line(say("nothing-seen"))))
    turn.events.insert(top, Event(Title(_headline(turn, title), "lead"), "all" if is_public else "gm"))
    if is_public:
        show_trails(turn, round)


def _headline(turn: Turn[Any], title: Text) -> Text:
    """The title, with the operatives who have been hit."""
    squad = turn.rules.units(turn.public_view())
    victims = {harm.victim for harm in turn.harm if turn.table.owner(harm.victim)}
    names = [unit.name for unit in squad if unit.id in victims][:_NAMES_IN_A_HEADLINE]
    return say("turn-hurts", title=title, names=names, count=len(names)) if names else title


def play_cue(turn: Turn[Any], cue: str) -> None:
    """Play one cue at once, whoever plays the aliens, and leave the others as they are."""
    plan = current_plan(policy_of(turn.rules), turn.game)
    _Player(turn, plan or Plan(round=policy_of(turn.rules).opposing_round(turn.game))).play(only=cue)


def attempt(turn: Turn[Any], side: Situation, unit: str, step: Step) -> bool:
    """Make a step's move, if the rules allow it now."""
    move = turn.rules.moves.get(step.move)
    return move is not None and turn.attempt_as(side.viewer, move, {"who": unit, **step.given})


class _Player:
    """Plays a plan, and chooses for the cues that it lacks or can no longer follow."""

    def __init__(self, turn: Turn[Any], plan: Plan) -> None:
        self.turn = turn
        self.plan = plan
        self.policy = policy_of(turn.rules)
        self.choices: Counter[tuple[str, int]] = Counter()
        self.refused: defaultdict[str, set[str]] = defaultdict(set)
        self.keys: dict[str, str] = {}
        self.finished: Counter[tuple[str, int]] = Counter()

    def play(self, only: str = "") -> None:
        turn, policy = self.turn, self.policy
        turn.seal()
        take_stock(turn, situation(turn))
        settle(turn)
        while policy.memory(turn.game) and self.plan.round == policy.opposing_round(turn.game):
            checkpoint()
            cue = next((cue for cue in policy.due(turn.game) if only in ("", cue)), None)
            if cue is None or policy.is_waiting(turn):
                return
            if self._advance(cue, policy.phase(turn.game)):
                settle(turn)

    def _advance(self, cue: str, phase: int) -> bool:
        """Play a cue's next step, or end its phase. False if the game has not changed."""
        side, turns = situation(self.turn), self.plan.turns
        chosen = turns.get(cue)
        if chosen:
            chosen.steps = [step for step in chosen.steps if step.phase >= phase]
        if chosen is None or _needs_choosing(side, chosen):
            chosen = turns[cue] = self._choose(side, cue, phase)
        if chosen.steps and chosen.steps[0].phase == phase:
            if attempt(self.turn, side, chosen.unit, chosen.steps.pop(0)):
                return True
            self.refused[cue].add(self.keys.get(cue, ""))
            del turns[cue]
            return False
        self.finished[cue, phase] += 1
        if self.finished[cue, phase] > MOST_CHOICES:
            raise RuntimeError(f"{cue!r} is still due after Policy.finish")
        self.policy.finish(self.turn, cue)
        if self.plan.round is None:
            del turns[cue]
        return True

    def _choose(self, side: Situation, cue: str, phase: int) -> PlannedTurn:
        self.choices[cue, phase] += 1
        if self.choices[cue, phase] > MOST_CHOICES:
            return PlannedTurn(unit=cue, then_choose=True)
        others = (other for id, other in self.plan.turns.items() if id != cue)
        rated = choose(side, rate_cue(side, cue, others), side.difficulty, self.refused[cue])
        if rated is None:
            return PlannedTurn(unit=cue, then_choose=True)
        self.keys[cue] = rated.key
        return planned(rated)


def _needs_choosing(side: Situation, chosen: PlannedTurn) -> bool:
    """Its steps have run out and it was to choose again, or they have become pointless."""
    if chosen.then_choose and not chosen.steps:
        return True
    if chosen.steps and chosen.target and chosen.target not in side.troops:
        return True
    if chosen.mood not in (Mood.PATROL, Mood.SEARCH) or chosen.by_gm:
        return False
    # It set out with no enemy in sight, and has met one.
    mind = side.memory.minds.get(chosen.unit)
    return bool(mind and mind.will_call and side.enemies)
