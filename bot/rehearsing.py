"""`fireteam rehearse` and `preview`: reading their arguments, sharing out the runs, and writing files."""

import faulthandler
import json
import os
import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.battle_maps import MapFile, import_map, is_map
from bot.checking import installed
from bot.chronicle.rehearsed import chronicle_of_run
from bot.engine.content import library
from bot.engine.content.model import folded
from bot.engine.content.syntax import FILE_LIMIT, decoded
from bot.engine.dice import RandomDice
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal, say
from bot.kit.difficulty import Difficulty
from bot.kit.maps.universal_vtt import FILE_MEGABYTES
from bot.kit.missions.ruleset import MissionRuleset
from bot.kit.rehearsal.picture import picture
from bot.kit.rehearsal.preview import preview
from bot.kit.rehearsal.report import as_json as report_json
from bot.kit.rehearsal.report import report_lines, title
from bot.kit.rehearsal.results import Results
from bot.kit.rehearsal.runner import Run, play_runs
from bot.kit.rehearsal.sandbox import Rules
from bot.kit.rehearsal.setup import Setup, built_in_missions, missions_in, of_new_squad
from bot.painter import paint
from bot.testkit import Scene
from bot.workers import TIME_LIMIT, with_rules

_STANDARD_ERROR = 2


def ruleset_named(typed: str) -> Rules:
    able = {name: rules for name, rules in installed().items() if isinstance(rules, MissionRuleset)}
    if folded(typed) not in able:
        raise Refusal(say("rehearsal-no-ruleset", typed=typed[:60], known=sorted(able)))
    return able[folded(typed)]


def set_up(
    rules: Rules,
    mission: str,
    id: str | None,
    squad: int,
    seed: int,
    difficulty: Difficulty,
    templates: Sequence[str],
) -> Setup:
    found = _find(rules, mission, id)
    return of_new_squad(
        rules, found.id, squad, seed, content=found.content, difficulty=difficulty, templates=templates
    )


def write_preview(rules: Rules, mission: str, id: str | None, png: Path, language: Language) -> None:
    found = _find(rules, mission, id, language)
    drawing = preview(rules, found.content, found.id, Translator(rules.catalogue, language))
    with _writing():
        png.write_bytes(paint(drawing, {drawing.picture: found.picture or b""}))


class _Found(NamedTuple):
    id: str
    content: BaseModel | None = None
    picture: bytes | None = None


def _find(rules: Rules, mission: str, id: str | None, language: Language = Language.EN) -> _Found:
    """`mission` is a built-in id, a content file or a battle map. `id` picks one of a file's missions."""
    content, known = None, list(built_in_missions(rules))
    if folded(mission) in known:
        known = [folded(mission)]
    elif is_map(mission):
        file = MapFile(mission, _read(mission, FILE_MEGABYTES * 2**20, known))
        made = import_map(rules, rules.library(Scene(rules, None, RandomDice()).game), file, language)
        return _Found(made.id, made.content, made.picture and made.picture.data)
    else:
        content = read_content_file(rules, mission, known)
        known = list(missions_in(content))
        if not known:
            raise Refusal(say("rehearsal-file-empty", file=mission))
    chosen = [each for each in known if id is None or each == folded(id)]
    if len(chosen) != 1:
        raise Refusal(say("rehearsal-which-mission", known=known))
    return _Found(chosen[0], content)


def read_content_file(rules: Rules, path: str, built_in: Sequence[str]) -> BaseModel:
    return library.read_file(rules, decoded(_read(path, FILE_LIMIT, built_in)))


def _read(path: str, limit: int, built_in: Sequence[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal(say("rehearsal-no-mission", typed=path, known=built_in)) from None
    except OSError as error:
        raise Refusal(say("rehearsal-cannot-read", file=path, cause=error.strerror or "")) from None


def play_all(rules: Rules, setup: Setup, runs: int, jobs: int | None = None) -> Results:
    jobs = min(runs, jobs or os.cpu_count() or 1)
    # Small batches keep every core busy to the end, and the progress bar moving.
    size = min(10, max(1, runs // (50 * jobs)))
    batches = [range(first, min(first + size, runs + 1)) for first in range(1, runs + 1, size)]
    # Ctrl-C ends the workers at once, and without a traceback from each.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL))
    try:
        played = pool.map(partial(with_rules, type(rules), _play_batch, setup, TIME_LIMIT), batches)
        return Results(rules, setup, _with_progress(played, runs))
    except BrokenProcessPool:
        raise Refusal(say("rehearsal-worker-died", seconds=int(TIME_LIMIT))) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(rules: Rules, setup: Setup, limit: float, numbers: range) -> list[Run]:
    """A run that takes over `limit` seconds ends the process, which prints where it was stuck."""
    runs = []
    for number in numbers:
        faulthandler.dump_traceback_later(limit, exit=True, file=_STANDARD_ERROR)
        try:
            runs += play_runs(rules, setup, [number])
        finally:
            faulthandler.cancel_dump_traceback_later()
    return runs


def _with_progress(batches: Iterator[list[Run]], runs: int) -> Iterator[Run]:
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), Progress.get_default_columns()[-1])
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress:
        task = progress.add_task("Rehearsing", total=runs)
        for batch in batches:
            progress.advance(task, len(batch))
            yield from batch


def printed(results: Results, language: Language, *, as_json: bool) -> str:
    translate = Translator(results.rules.catalogue, language)
    if as_json:
        return json.dumps(report_json(results, translate))
    return "\n".join(map(translate, (title(results), *report_lines(results)))).replace("**", "")


def write_files(
    results: Results, language: Language, png: Path | None, html: Path | None, run: int | None
) -> None:
    with _writing():
        if png:
            png.write_bytes(paint(picture(results, Translator(results.rules.catalogue, language))))
        if html:
            run = run or results.typical_run(is_won=results.won >= results.lost) or 1
            html.write_bytes(chronicle_of_run(results.rules, results.setup, run, language, int(time.time())))


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(
            say("rehearsal-cannot-write", file=str(error.filename), cause=error.strerror or "")
        ) from None
