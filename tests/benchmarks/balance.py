"""Every built-in mission with squads of 1 to 6: `python -m tests.benchmarks.balance [RUNS [RULESET…]]`.

Each cell has the share of runs won, the mean rounds and the mean deaths. A ! marks a share outside the goal
for squads of 2 to 5, and a run that stalls is counted after it.
"""

import sys

from bot.checking import installed
from bot.kit.rehearsal.setup import built_in_missions, of_new_squad
from bot.rehearsing import play_all

SQUADS = range(1, 7)
LEAST, MOST = 0.55, 0.9


def cell(mission, squad, results):
    is_off = results.chance < LEAST or (results.chance > MOST and mission != "first-contact")
    stalls = f", {len(results.stalled)} stalled" * bool(results.stalled)
    mark = "!" * (is_off and 2 <= squad <= 5)
    return f"{results.chance:.0%}{mark} · {results.rounds:.1f} · {results.dead:.1f}{stalls}"


def main(runs=200, *names):
    print("| Mission |", *(f"{squad} |" for squad in SQUADS))
    print("|---" * (len(SQUADS) + 1) + "|")
    for name, rules in installed().items():
        for mission in built_in_missions(rules) if name in names or not names else ():
            setups = {squad: of_new_squad(rules, mission, squad) for squad in SQUADS}
            cells = [
                cell(mission, squad, play_all(rules, setup, int(runs))) for squad, setup in setups.items()
            ]
            print(f"| {name} `{mission}` |", *(f"{each} |" for each in cells), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
