"""A rehearsal's results in words, and as JSON."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from bot.engine.display.markdown import bar
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Label, Text, joined, named, percent, say
from bot.kit.difficulty import Difficulty
from bot.kit.rehearsal.results import Results

_VERDICTS = ((0.9, "easy"), (0.55, "fair"), (0.3, "hard"), (-1, "deadly"))
"""Each is for a chance to win above its number."""
_LISTED = 5


def title(results: Results) -> Text:
    return say("rehearsal-title", name=results.name)


def odds_lines(results: Results) -> Iterator[Label]:
    runs = len(results.runs)
    verdict = next(word for least, word in _VERDICTS if results.chance > least)
    chance, margin = f"{results.chance:.0%}", round(100 * results.margin)
    yield say("rehearsal-chance", chance=chance, margin=margin)
    yield say(f"rehearsal-{verdict}", bar=bar(10 * results.won, 10 * runs))
    yield joined(
        say("rehearsal-runs", runs=runs),
        say("rehearsal-squad", count=len(results.squad)),
        say("rehearsal-difficulty", difficulty=named(results.table.option(Difficulty))),
    )
    if results.stalled:
        yield say("rehearsal-stalled", count=len(results.stalled))


def report_lines(results: Results) -> Iterator[Label]:
    yield from odds_lines(results)
    runs = len(results.runs)
    if not results.reports:
        return
    lengths = sorted(report.rounds for report in results.reports)
    shortest, longest = lengths[len(lengths) // 10], lengths[-1 - len(lengths) // 10]
    usual = f"{shortest}–{longest}" if shortest < longest else longest
    yield ""
    yield say("rehearsal-rounds", mean=_decimal(results.rounds), usual=usual)
    yield say("rehearsal-falls", mean=_decimal(len(results.falls) / runs))
    all_home = sum(not run.dead for run in results.runs if run.report) / runs
    yield say("rehearsal-deaths", mean=_decimal(results.dead), share=_share(all_home))
    deaths = [(results.squad[id], n / runs) for id, n in results.deaths.most_common() if id in results.squad]
    yield from _section("harm", results.harm)
    yield from _section("dying", deaths)
    yield from _section("losses", [(named(ending), n / runs) for ending, n in results.losses.most_common()])
    if len(results.objectives) > 1:
        done = [(name, results.share_done(id)) for id, name in results.objectives.items()]
        yield from _section("objectives", done, len(done))


def _section(key: str, shares: list[tuple[Label, float]], most: int = _LISTED) -> Iterator[Label]:
    if shares:
        yield ""
        yield say(f"rehearsal-{key}")
    for name, share in shares[:most]:
        yield say("rehearsal-row", name=name, share=_share(share))
    if len(shares) > most:
        yield say("and-more", count=len(shares) - most)


def _share(share: float) -> str:
    return percent(Fraction(share))


def _decimal(number: float) -> Text:
    """With a second place for a rare event, which would otherwise read 0.0."""
    whole, fraction = f"{number:.{2 if 0 < number < 0.1 else 1}f}".split(".")
    return say("rehearsal-decimal", whole=whole, fraction=fraction)


def as_json(results: Results, translate: Translator) -> dict[str, Any]:
    runs = len(results.runs)
    return {
        "ruleset": results.rules.name,
        "mission": results.setup.mission,
        "squad": len(results.squad),
        "difficulty": results.table.option(Difficulty).value,
        "seed": results.setup.seed,
        "runs": runs,
        "won": results.won,
        "lost": results.lost,
        "stalled": len(results.stalled),
        "chance": round(results.chance, 4),
        "margin": round(results.margin, 4),
        "rounds": round(results.rounds, 3),
        "dead": round(results.dead, 3),
        "falls": round(len(results.falls) / runs, 3),
        "harm": {translate(cause): round(share, 4) for cause, share in results.harm},
        "losses": {ending.value: count for ending, count in results.losses.most_common()},
        "objectives": {id: round(results.share_done(id), 4) for id in results.objectives},
        "stalled_runs": results.stalled,
    }
