"""How well the policy plays: `python -m tests.benchmarks.duels [GAMES [RULESET…]]`.

Equal forces fight on fresh seeded maps, each map twice with the sides swapped. The policy meets "walk to the
nearest enemy and attack", and each difficulty meets the one below. A game that runs out of rounds is drawn.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from importlib import import_module

from bot.checking import installed
from bot.engine.content.library import read_file
from bot.engine.journal.upgrading import load
from bot.engine.text.labels import key_of
from bot.kit.difficulty import Difficulty
from bot.kit.missions.state import Ending
from bot.kit.policy.characters import Conduct, play_unit
from bot.kit.policy.settings import AliensPlayer
from bot.kit.rehearsal.results import confidence_interval
from bot.kit.rehearsal.runner import play_runs
from bot.kit.rehearsal.setup import of_new_squad

RUSH = "rush"
MATCHES = [
    (Difficulty.NORMAL, RUSH),
    (Difficulty.HARD, Difficulty.NORMAL),
    (Difficulty.NORMAL, Difficulty.EASY),
]
FIRST_MAP = 1000
"""The lower seeds are for tuning."""
SQUAD = 4
rulesets = cache(installed)


def with_house_rules(rules, setup, options, *, aliens_by_hand):
    campaign = load(rules, setup.state)
    campaign.table.options |= options
    if aliens_by_hand:
        campaign.table.gm_away_until = None
        campaign.table.options[key_of(AliensPlayer)] = AliensPlayer.GM
    return replace(setup, state=campaign.model_dump_json())


def duel(name, first, second, game):
    """How it goes for `first`, which plays the squad in the even games."""
    rules, arenas = rulesets()[name], import_module(f"tests.benchmarks.arenas.{name}")
    seed, is_swapped = FIRST_MAP + game // 2, bool(game % 2)
    squad, aliens = (second, first) if is_swapped else (first, second)
    setup = of_new_squad(
        rules,
        "duel",
        SQUAD,
        seed,
        content=read_file(rules, arenas.arena(seed)),
        difficulty=Difficulty.NORMAL if aliens == RUSH else aliens,
        templates=["duellist"],
    )
    setup = with_house_rules(rules, setup, getattr(arenas, "HOUSE_RULES", {}), aliens_by_hand=aliens == RUSH)

    def play(turn, unit):
        if squad == RUSH or turn.table.owner(unit) is None:
            arenas.rush(turn, unit)
        else:
            play_unit(turn, unit, Conduct(difficulty=squad))

    (run,) = play_runs(rules, setup, [game], play)
    if run.report is None:
        return "stalled"
    if run.report.ending is Ending.OUT_OF_TIME:
        return "drawn"
    return "won" if run.report.is_won != is_swapped else "lost"


def main(games=200, *names):
    games = int(games)
    with ProcessPoolExecutor() as pool:
        for name in names or ("xcom", "psyphase"):
            for first, second in MATCHES:
                results = list(pool.map(partial(duel, name, first, second), range(games)))
                tally, as_squad = Counter(results), results[::2].count("won")
                low, high = confidence_interval(tally["won"], games)
                print(
                    f"{name}, {first} against {second}:",
                    f"won {tally['won'] / games:.0%} ({low:.0%}–{high:.0%});",
                    f"{as_squad} as the squad, {tally['won'] - as_squad} as the aliens;",
                    ", ".join(f"{tally[result]} {result}" for result in ("lost", "drawn", "stalled")),
                    flush=True,
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
