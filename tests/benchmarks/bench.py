"""The real bot and the bare durable click, each a process on its own stand-in, with SQLite."""

import os
import statistics
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from bot.testkit import GM
from tests.benchmarks.tables import PLAYERS, install
from tests.process.running import RUN, boards, cards
from tests.standin import BotProcess, StandIn

FLOOR = [sys.executable, "-m", "tests.benchmarks.floor"]


@asynccontextmanager
async def running(command=RUN, channels=16):
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(channels) as standin, BotProcess(standin, command, Path(folder)) as bot:
            yield standin, bot
            assert not standin.violations and "ERROR" not in bot.output, (standin.violations, bot.output)


async def seat(standin, bot, channel, scene, entries=None):
    """Gives the GM, the first player and the board."""
    install(bot.folder, [(channel.id, channel.guild)], scene, entries)
    gm, player = standin.user("GM", id=GM), standin.user(PLAYERS[2], id=2)
    gm.channel = player.channel = channel
    return gm, player, await live_board(standin, gm)


async def live_board(standin, person):
    await person.slash("board")
    return (await standin.until(lambda: [b for b in boards(standin) if b.channel is person.channel], 30))[0]


async def undo(gm):
    question = (await gm.slash("undo")).message
    if not question.controls:
        await gm.standin.until(lambda: question.controls, within=30)
    return await gm.click(question, "Undo it")


async def card_after(standin, action):
    before = len(cards(standin))
    await action
    return (await standin.until(lambda: cards(standin)[before:]))[0]


def has_dice(card):
    return any(control.get("label") == "Details" for control in card.controls)


def forget(standin):
    """The stand-in searches what it holds, so that is kept short."""
    for message in [m for m in standin.messages() if m.ephemeral][:-20] + cards(standin)[:-3]:
        del standin.stored[message.id]
    standin.requests.clear()


def ms(times):
    return statistics.median(times) * 1000


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
