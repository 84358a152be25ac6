"""Generated missions: `python -m tests.benchmarks.generator [MISSIONS [RUNS [RULESET…]]]`.

Each is printed, read back and checked as an upload is, then rehearsed at the middle difficulty with a squad
of 2 to 5. The goals: all pass, no run stalls, nine in ten are won 40-95% of the time, and generating one
takes at most 50 floors.
"""

import asyncio
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from bot.checking import installed
from bot.engine.content.library import read_file
from bot.engine.text.labels import Language
from bot.generating import printed
from bot.kit.generator.ruleset import GeneratorRuleset
from bot.kit.generator.sketch import Wish, premise_of
from bot.kit.rehearsal.results import Results
from bot.kit.rehearsal.runner import play_runs
from bot.kit.rehearsal.setup import of_new_squad
from tests.benchmarks.rehearsals import floor_ms

LEAST, MOST = 0.4, 0.95
FLOORS = 50


def trial(name, runs, seed):
    rules, wish, squad = installed()[name], Wish(seed), 2 + seed % 4
    library = rules.content.built_in()
    began = time.process_time()
    rules.generate(library, wish)
    seconds = time.process_time() - began
    content = read_file(rules, printed(rules, wish, None, Language.EN))
    setup = of_new_squad(rules, wish.id, squad, seed, content=content)
    results = Results(rules, setup, play_runs(rules, setup, range(1, runs + 1)))
    premise = premise_of(library, wish)
    parts = (premise.location, premise.briefing, premise.force, premise.twist)
    tags = [f"squad of {squad}", *(part.name.key for part in parts if part)]
    return seconds, results.chance, results.rounds, len(results.stalled), tags


def report(name, trials, runs, floor):
    seconds, chances, rounds, stalled, _ = zip(*trials, strict=True)
    easy, hard = sum(chance > MOST for chance in chances), sum(chance < LEAST for chance in chances)
    print(f"\n{name}: {len(trials)} missions passed the check; {runs} runs of each; {sum(stalled)} stalled")
    print(f"Slowest to generate: {max(seconds) / floor:.1f} floors, of {FLOORS} allowed")
    print(f"Won {LEAST:.0%}-{MOST:.0%}: {1 - (easy + hard) / len(trials):.0%}; {easy} easier, {hard} harder")
    print(f"Mean: {fmean(chances):.0%} won, in {fmean(rounds):.1f} rounds")
    by_tag = defaultdict(list)
    for _, chance, _, _, tags in trials:
        for tag in tags:
            by_tag[tag].append(chance)
    print("; ".join(f"{tag} {fmean(each):.0%} ({len(each)})" for tag, each in sorted(by_tag.items())))


def main(missions=300, runs=40, *names):
    floor = asyncio.run(floor_ms()) / 1000
    for name, rules in installed().items():
        if isinstance(rules, GeneratorRuleset) and (name in names or not names):
            with ProcessPoolExecutor() as pool:
                trials = list(pool.map(partial(trial, name, int(runs)), range(int(missions))))
            report(name, trials, runs, floor)


if __name__ == "__main__":
    main(*sys.argv[1:])
