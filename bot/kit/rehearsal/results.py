"""What the runs of a rehearsal add up to."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from bot.engine.text.labels import Label
from bot.kit.missions.display import goal_name
from bot.kit.missions.hooks import Team
from bot.kit.rehearsal.runner import Run, start
from bot.kit.rehearsal.sandbox import Rules, Sandbox
from bot.kit.rehearsal.setup import Setup

_Z = 1.96
"""For 95% confidence."""


def confidence_interval(won: int, runs: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest when every run is won, or none."""
    centre = (won + _Z**2 / 2) / (runs + _Z**2)
    spread = _Z * math.sqrt(won * (runs - won) / runs + _Z**2 / 4) / (runs + _Z**2)
    return max(0, centre - spread), min(1, centre + spread)


class Results:
    def __init__(self, rules: Rules, setup: Setup, runs: Iterable[Run]) -> None:
        self.rules, self.setup = rules, setup
        self.runs = sorted(runs, key=lambda run: run.number)
        self.reports = [run.report for run in self.runs if run.report]
        self.stalled = [run.number for run in self.runs if not run.report]
        self.won = sum(report.is_won for report in self.reports)
        self.lost = len(self.reports) - self.won
        self.chance = self.won / len(self.runs)
        low, high = confidence_interval(self.won, len(self.runs))
        self.margin = max(self.chance - low, high - self.chance)
        self.rounds = _mean([report.rounds for report in self.reports])
        self.dead = _mean([len(run.dead) for run in self.runs if run.report])
        self.deaths = Counter(id for run in self.runs for id in run.dead)
        self.falls = [fall for run in self.runs for fall in run.falls]
        self.wounds = [wound for run in self.runs for wound in run.wounds]
        self.losses = Counter(report.ending for report in self.reports if report.ending and not report.is_won)
        self._look_at_the_start()

    def _look_at_the_start(self) -> None:
        rules, sandbox = self.rules, Sandbox(self.rules, self.setup.state, self.setup.dice_seed(1))
        start(sandbox, self.setup)
        self.table, self.view = sandbox.campaign.table, rules.gm_view(sandbox.game)
        standing, mission = rules.standing(sandbox.game), rules.current_mission(sandbox.game)
        assert standing
        self.name, self.first_round = standing.name, standing.rounds
        self.units = [unit for unit in rules.combatants(sandbox.game) if not unit.is_dead]
        self.squad = {unit.id: unit.name for unit in self.units if unit.team is Team.SQUAD}
        self.objectives: dict[str, Label] = {}
        if mission:
            script = mission.script
            listed = mission.goals.objectives | script.secret | script.later
            self.objectives = {id: goal_name(goal, script.sites) for id, goal in listed.items()}

    def share_done(self, objective: str) -> float:
        return sum(objective in report.done for report in self.reports) / len(self.runs)

    @property
    def harm(self) -> list[tuple[Label, float]]:
        """Each cause's share of the squad's wounds, the largest first."""
        # A message cannot be a key, as its arguments are a dictionary.
        causes = {repr(wound.cause): wound.cause for wound in self.wounds}
        amounts: Counter[str] = Counter()
        for wound in self.wounds:
            amounts[repr(wound.cause)] += wound.amount
        return [(causes[key], amount / amounts.total()) for key, amount in amounts.most_common()]

    def typical_run(self, *, is_won: bool) -> int | None:
        """Of the runs with this result, the nearest to their usual length and losses."""
        alike = {
            run.number: (run.report.rounds, len(run.falls), len(run.dead))
            for run in self.runs
            if run.report and run.report.is_won == is_won
        }
        usual = [median(column) for column in zip(*alike.values(), strict=True)]
        return min(alike, key=lambda number: math.dist(alike[number], usual), default=None)


def _mean(values: Sequence[int]) -> float:
    return fmean(values) if values else 0
