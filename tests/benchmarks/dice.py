"""Free dice against d20, and exact odds against icepool: `python -m tests.benchmarks.dice`."""

import gc
import statistics
import time
import timeit
from functools import partial

import d20
import icepool

from bot.engine.dice import RandomDice, chance, parse, roll

# Ours, and the same roll as d20 spells it.
ROLLS = [
    ("d20", "d20"),
    ("2d6+1", "2d6+1"),
    ("d8!", "d8e8"),
    ("4d6kh3", "4d6kh3"),
    ("{d8!,d6!}kh1-2", "(d8e8,d6e6)kh1-2"),
    ("(2d8+d6+4)*2", "(2d8+d6+4)*2"),
    ("40d10kl7", "40d10kl7"),
    ("500d6", "500d6"),
]


def d(sides):
    """A new die each time: `icepool.d` would hand back one that remembers its sums."""
    return icepool.Die(range(1, sides + 1))


# icepool's acing dice go only as deep as the threshold needs.
ODDS = [
    ("2d6+1", 8, lambda: 2 @ d(6) + 1),
    ("d8!", 12, lambda: d(8).explode(depth=1)),
    ("2d20kh1+5", 15, lambda: d(20).highest(2) + 5),
    ("4d6kh3", 15, lambda: d(6).highest(4, 3)),
    ("6d6cs>=4", 3, lambda: 6 @ (d(6) >= 4)),
    ("{d8!,d6!}kh1-2", 8, lambda: icepool.highest(d(8).explode(depth=1), d(6).explode(depth=1)) - 2),
    ("(2d8+d6+4)*2", 30, lambda: (2 @ d(8) + d(6) + 4) * 2),
    ("{d6,d8,d10,d12}kh2", 14, lambda: icepool.highest(d(6), d(8), d(10), d(12), keep=2)),
    ("5d6!", 30, lambda: 5 @ d(6).explode(depth=4)),
    ("8d10!kh4", 45, lambda: d(10).explode(depth=4).highest(8, 4)),
    ("30d10kh12", 100, lambda: d(10).highest(30, 12)),
    ("20d12-15d8", 60, lambda: 20 @ d(12) - 15 @ d(8)),
    ("200d10cs>7", 60, lambda: 200 @ (d(10) > 7)),
    ("100d6", 350, lambda: 100 @ d(6)),
]


def side_by_side(ours, theirs):
    """The best of several alternating runs, so that a busy machine slows both alike."""
    runs = [(timeit.timeit(ours, number=40), timeit.timeit(theirs, number=40)) for _ in range(15)]
    return [min(times) / 40 for times in zip(*runs, strict=True)]


def our_roll(read, text):
    result = roll(read(text), RandomDice())
    return f"{result.working} = {result.total}"


def their_roll(cold, text):
    if cold:
        d20.roll.__self__._parse_cache.clear()
    return str(d20.roll(text))


def forget():
    """Empties every cache of icepool's, on functions and on its shared evaluators."""
    for thing in gc.get_objects():
        if type(thing).__name__ == "_lru_cache_wrapper" and thing.__module__.startswith("icepool"):
            thing.cache_clear()
        elif issubclass(type(thing), icepool.MultisetEvaluator):
            vars(thing).get("_cache", {}).clear()


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def cold_odds(text, threshold, die):
    expression, ours, theirs = parse(text), [], []
    for _ in range(9):
        ours.append(timed(lambda: chance(expression, threshold)))
    for _ in range(9):
        forget()
        # Walking the heap evicts the processor's caches, which should not count against icepool.
        (3 @ d(3) + 2).highest(2).probability(">=", 4)
        theirs.append(timed(lambda: die().probability(">=", threshold)))
    assert ours[0][0] == theirs[0][0], text
    return [statistics.median(seconds for _, seconds in runs) for runs in (ours, theirs)]


def report(name, ours, theirs):
    print(f"{name:<28}{ours * 1e6:>10.1f} µs{theirs * 1e6:>12.1f} µs{theirs / ours:>8.1f}×")


def main():
    for title, read in (("warm", parse), ("cold", parse.__wrapped__)):
        print(f"\nParse, roll and format, {title} parse caches: ours, d20")
        for ours, theirs in ROLLS:
            pair = partial(our_roll, read, ours), partial(their_roll, title == "cold", theirs)
            report(ours, *side_by_side(*pair))
    gc.collect()
    print("\nOdds, cold caches: ours, icepool")
    for text, threshold, die in ODDS:
        report(f"{text} ≥ {threshold}", *cold_odds(text, threshold, die))


if __name__ == "__main__":
    main()
