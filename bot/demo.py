"""The real bot in a simulated server, served to a browser."""

import asyncio
import logging
import re
import time
import webbrowser
from collections.abc import Callable, Coroutine
from contextvars import copy_context
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from simcord._runtime import _BOT_SCOPE

from bot.client.clock import sweep, ticking
from bot.client.fireteam import Fireteam
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, Text
from bot.hosting import CannotStart, until_stopped
from bot.workers import TIME_LIMIT
from db.connection import database

_SEATS = ("first-player", "second-player", "third-player", "spectator")
_HINTS = """Press Join on the board. The page's menu of viewers lets you be another player, or a spectator.
`fireteam demo --help` tells how to be the GM, or change the ruleset or language. Ctrl-C ends the demo."""
_TYPED_MENTION = re.compile(r"(?<!\w)@fireteam\b", re.IGNORECASE)
_LOCALES = {Language.EN: "en-US", Language.RU: "ru"}


def play(ruleset: str | None, language: Language, scenario: str | None, gm: str, *, browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING)
    with TemporaryDirectory() as folder:
        until_stopped(_serve(Path(folder), ruleset, language, scenario, gm, browser=browser))


def _start_unwatched(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    context = copy_context()
    context.run(_BOT_SCOPE.set, None)
    return context.run(asyncio.create_task, work)


def mend_simulator(bot: Fireteam, language_of: Callable[[int], Language]) -> None:
    """simcord gives every user the same locale, sleeps 50 ms in each action, and waits for all its tasks."""
    bot.rehearsals.start_task = _start_unwatched
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.001  # type: ignore[index]
    parsers = bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def with_locale(data: Any) -> None:
        parse(data | {"locale": _LOCALES[language_of(int(data.get("member", data)["user"]["id"]))]})

    parsers["INTERACTION_CREATE"] = with_locale


def _take_typed_mentions(person: simcord.MemberActor, bot: int) -> None:
    """Discord's own client turns `@Fireteam` into a mention as it is typed, and simcord's page does not."""

    def with_mentions(post: Callable[..., Any], where: Any, content: str = "", **options: Any) -> Any:
        return post(where, _TYPED_MENTION.sub(f"<@{bot}>", content), **options)

    for name in ("send", "edit"):
        setattr(person, name, partial(with_mentions, getattr(person, name)))


async def _serve(
    folder: Path, ruleset: str | None, language: Language, scenario: str | None, gm: str, *, browser: bool
) -> None:
    translate = Translator(core_catalogue(), language)
    bot = Fireteam(board_pause=0)
    mend_simulator(bot, lambda _: language)
    async with (
        database(f"sqlite://{folder / 'demo.sqlite3'}"),
        simcord.run(bot, check_errors=False, settle_timeout=TIME_LIMIT) as env,
    ):
        ruleset = ruleset or next((point.name for point in entry_points(group="fireteam.demo")), None)
        ruleset = _chosen("ruleset", ruleset, list(bot.referee.rulesets))
        rules = bot.referee.rulesets[ruleset]
        scenarios, gm = list(rules.scenarios), gm if rules.plays_without_gm else "me"
        opening = {"scenario": _chosen("scenario", scenario, scenarios)} if scenario or scenarios else {}
        await env.advance_time(max(0, time.time() - env.now().timestamp()))
        env.backend.bot_user.name = "Fireteam"
        guild = env.create_guild("Fireteam")
        channel = guild.create_text_channel(ruleset)
        seats = _SEATS if gm == "bot" else ("gm", *_SEATS)
        people = [guild.add_member(env.create_user(translate(Text(f"demo-{seat}")))) for seat in seats]
        for person in people:
            _take_typed_mentions(person, env.backend.bot_user.id)
        name = translate(Text("demo-campaign"))
        await people[0].slash(channel, "campaign create", ruleset=ruleset, name=name, gm=gm, **opening)
        async with env.preview(channel, viewers=people, layout="channel") as preview:
            print(f"Play at {preview.url}\n{_HINTS}", flush=True)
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
    if not (await sweep(bot) or bot.rehearsals.has_edited):
        return
    bot.rehearsals.has_edited = False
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
