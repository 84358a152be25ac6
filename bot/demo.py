"""The real bot in a simulated server, served to a browser."""

import asyncio
import logging
import time
import webbrowser
from collections.abc import Callable
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord

from bot.client.clock import sweep, ticking
from bot.client.fireteam import Fireteam
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, Text
from bot.hosting import CannotStart, until_stopped
from db.connection import database

_SEATS = ("gm", "first-player", "second-player", "third-player", "spectator")
_LOCALES = {Language.EN: "en-US", Language.RU: "ru"}


def play(ruleset: str | None, language: Language, scenario: str | None, *, browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING)
    with TemporaryDirectory() as folder:
        until_stopped(_serve(Path(folder), ruleset, language, scenario, browser=browser))


def mend_simulator(bot: Fireteam, language_of: Callable[[int], Language]) -> None:
    """simcord gives every user the same locale, and sleeps 50 ms in each action."""
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001  # type: ignore[index]
    parsers = bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def with_locale(data: Any) -> None:
        parse(data | {"locale": _LOCALES[language_of(int(data.get("member", data)["user"]["id"]))]})

    parsers["INTERACTION_CREATE"] = with_locale


async def _serve(
    folder: Path, ruleset: str | None, language: Language, scenario: str | None, *, browser: bool
) -> None:
    translate = Translator(core_catalogue(), language)
    bot = Fireteam(board_pause=0)
    mend_simulator(bot, lambda _: language)
    async with database(f"sqlite://{folder / 'demo.sqlite3'}"), simcord.run(bot, check_errors=False) as env:
        ruleset = ruleset or next((point.name for point in entry_points(group="fireteam.demo")), None)
        ruleset = _chosen("ruleset", ruleset, list(bot.referee.rulesets))
        scenarios = list(bot.referee.rulesets[ruleset].scenarios)
        opening = {"scenario": _chosen("scenario", scenario, scenarios)} if scenario or scenarios else {}
        await env.advance_time(max(0, time.time() - env.now().timestamp()))
        env.backend.bot_user.name = "Fireteam"
        guild = env.create_guild("Fireteam")
        channel = guild.create_text_channel(ruleset)
        people = [guild.add_member(env.create_user(translate(Text(f"demo-{seat}")))) for seat in _SEATS]
        name = translate(Text("demo-campaign"))
        await people[0].slash(channel, "campaign create", ruleset=ruleset, name=name, **opening)
        async with env.preview(channel, viewers=people, layout="channel") as preview:
            print(f"Play at {preview.url}\nChoose who you are on the page. Ctrl-C ends the demo.", flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            with ticking(partial(_sweep, bot, env, preview)):
                await asyncio.Event().wait()


def _chosen(what: str, typed: str | None, names: list[str]) -> str:
    name = typed.casefold() if typed else next(iter(names), "")
    if name not in names:
        raise CannotStart(f"There is no {what} {name!r}: choose from {', '.join(names)}.")
    return name


async def _sweep(bot: Fireteam, env: simcord.Env, preview: Any) -> None:
    """The page shows the clock's posts only after a refresh, and a needless refresh spoils a click."""
    if not await sweep(bot):
        return
    await bot.announcer.finish()
    while True:
        try:
            await env.advance_time(max(0, time.time() - env.now().timestamp()))
            await preview.refresh()
        except simcord.SetupError:
            # simcord does one thing at a time, and is busy with a click.
            await asyncio.sleep(0.1)
        else:
            return
