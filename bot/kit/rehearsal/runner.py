"""Playing one run of a rehearsal, and noting what happens to the squad."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.engine.display.drawing import Point
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Label
from bot.kit.missions.hooks import Team
from bot.kit.missions.state import Report
from bot.kit.policy.characters import Conduct, play_unit
from bot.kit.policy.ruleset import PolicyRuleset
from bot.kit.rehearsal.sandbox import Rules, Sandbox
from bot.kit.rehearsal.setup import Setup

ENTRIES_PER_UNIT = 50
"""A round that takes more entries than this for each unit on the field has stalled."""
_MOST_ROUNDS = 200
"""Far past any mission's last round."""

PlayUnit = Callable[[Turn[Any], str], object]


class Wound(NamedTuple):
    operative: str
    round: int
    cause: Label
    amount: int


class Fall(NamedTuple):
    """The first time in a run that an operative is put out of the fight, dead or alive."""

    operative: str
    round: int
    at: Point


@dataclass(slots=True)
class Run:
    number: int
    report: Report | None = None
    """None if it stalled."""
    dead: list[str] = field(default_factory=list)
    """The operatives who are gone once the debrief is over."""
    wounds: list[Wound] = field(default_factory=list)
    falls: list[Fall] = field(default_factory=list)


def by_policy(turn: Turn[Any], unit: str) -> None:
    """A ruleset with no policy is played as if everybody had missed the deadline."""
    if isinstance(turn.rules, PolicyRuleset):
        play_unit(turn, unit, Conduct())
    elif unit in turn.status().awaited:
        turn.rules.absent(turn, unit)
    else:
        turn.rules.deadline(turn)


def play_runs(rules: Rules, setup: Setup, numbers: Iterable[int], play: PlayUnit = by_policy) -> list[Run]:
    """A run depends only on the setup and its own number, so they can be shared out among processes."""
    sandboxes = ((number, Sandbox(rules, setup.state, setup.dice_seed(number))) for number in numbers)
    return [play_run(sandbox, setup, number, play) for number, sandbox in sandboxes]


def start(sandbox: Sandbox, setup: Setup) -> Turn[Any]:
    if not setup.mission:
        return sandbox.enter(lambda turn: None)
    return sandbox.make(sandbox.campaign.table.gm, sandbox.rules.moves["start-mission"], setup.mission)


def play_run(sandbox: Sandbox, setup: Setup, number: int, play: PlayUnit = by_policy) -> Run:
    """A `Refusal` says why the mission cannot start. One in mid-play is the rules' fault, like any error."""
    runner = _Runner(sandbox, Run(number), play)
    opening = start(sandbox, setup)
    try:
        runner.play_on(opening)
    except Exception as error:
        raise RuntimeError(f"run {number} of the rehearsal with seed {setup.seed} failed") from error
    return runner.run


class _Runner:
    def __init__(self, sandbox: Sandbox, run: Run, play: PlayUnit) -> None:
        self.sandbox, self.rules, self.run, self.play = sandbox, sandbox.rules, run, play
        self.squad = self._living()
        self.unit_count = 0
        self.down = set(self._look_at_the_field())

    def play_on(self, turn: Turn[Any]) -> None:
        sandbox, rules = self.sandbox, self.rules
        first = round = rules.current_round(sandbox.game) if sandbox.is_on_mission else 1
        self._watch(turn, round)
        round_began = sandbox.number
        while sandbox.is_on_mission:
            if (current := rules.current_round(sandbox.game)) != round:
                round, round_began = current, sandbox.number
            is_stuck = sandbox.number - round_began > ENTRIES_PER_UNIT * self.unit_count
            if is_stuck or round - first > _MOST_ROUNDS:
                return
            self._watch(sandbox.answer_prompt() or sandbox.enter(self._play_next), round)
        self.run.report = rules.standing(sandbox.game)
        for _ in range(ENTRIES_PER_UNIT * len(self.squad)):
            if not sandbox.answer_prompt():
                break
        living = self._living()
        self.run.dead = [id for id in self.squad if id not in living]

    def _living(self) -> list[str]:
        return list(self.rules.characters(self.rules.public_view(self.sandbox.game)))

    def _play_next(self, turn: Turn[Any]) -> None:
        rules = self.rules
        if rules.has_bot_work(turn):
            rules.play_bot(turn)
        elif unit := next(
            (each.id for each in rules.actors(rules.gm_view(turn.game)) if each.has_turn), None
        ):
            self.play(turn, unit)
        else:
            rules.deadline(turn)

    def _watch(self, turn: Turn[Any], round: int) -> None:
        harm = (each for each in turn.harm if each.victim in self.squad and each.amount > 0)
        self.run.wounds += (Wound(victim, round, cause, amount) for cause, victim, amount in harm)
        down = turn.down_at_debrief | self._look_at_the_field()
        self.run.falls += (Fall(id, round, at) for id, at in down.items() if id not in self.down)
        self.down.update(down)

    def _look_at_the_field(self) -> dict[str, Point]:
        """Count the units, and give the places of the operatives who are out of the fight."""
        units = list(self.rules.combatants(self.sandbox.game)) if self.sandbox.is_on_mission else []
        self.unit_count = max(self.unit_count, len(units))
        return {unit.id: unit.at for unit in units if unit.team is Team.SQUAD and not unit.is_active}
