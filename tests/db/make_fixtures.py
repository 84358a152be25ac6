"""Plays a campaign of each ruleset, and saves them for every later version to open.

`python -m tests.db.make_fixtures FOLDER` writes a folder of fixtures. Once its version is released, the
folder stays as it is: a change that cannot open it needs a migration or an upgrade of the state.
"""

import asyncio
import gzip
import json
import random
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from bot.engine.moves.draft import MoveInput
from bot.engine.play.request import Request
from bot.engine.text.labels import Language, Refusal
from bot.referee import Played
from bot.testkit.catalogues import _messages
from bot.testkit.random_play import _fill, _likelihood
from db.backup import back_up
from db.connection import database
from tests.playing.administration.test_content import upload
from tests.playing.administration.test_exports import exported
from tests.playing.server import DAY, Server
from tests.playing.test_gm import png

FIXTURES = Path(__file__).parent / "fixtures"
BACKUP, DATABASE, FACTS = "fireteam.backup.gz", "fireteam.db.gz", "campaigns.json"
PROMPTS = "prompts.json.gz"
"""For each ruleset and each kind of prompt, a stored campaign in which one is open."""
MESSAGES = "messages.json.gz"
"""For each catalogue, its messages and their arguments. A journal may name any of them."""
_WEAPONS = {
    "ufo": "damage = 2",
    "xcom": 'skill = "shooting"\nshort_range = 4\ndamage = "2d6"\nmagazine = 3',
    "psyphase": 'kind = "assault"\nrange = 12\nstrength = 4',
}
_RARE_PROMPTS = {
    "ufo": [
        ("set-condition", {"unit": "Vega", "condition": "dying"}),
        ("end-mission", {"outcome": "failure"}),
    ],
    "xcom": [("toggle", {"unit": "Vega", "switch": "shaken"})],
    "psyphase": [("set-value", {"model": "Vega", "setting": "wounds", "value": "0"}), ("end-mission", {})],
}
"""The GM's moves that raise the prompts which random play seldom reaches."""
_GUILD = 10**18
_ENTRIES = 400
_NEVER = (
    "remove-player",
    "settings",
    "rename-campaign",
    "away",
    "archive",
    "delete-template",
    "schedule-pause",
    "schedule-set",
)


def take_places(server):
    """The same server, people and channels in every version, whichever ids the simulator would give them."""

    def made(number, make, name):
        with patch.object(server.env.backend, "snowflake", return_value=_GUILD + number):
            return make(name)

    server.guild = server.env.create_guild(id=_GUILD)
    server.gm, server.vega, server.rook, server.watcher = (
        made(number, server.person, name) for number, name in enumerate(["GM", "Vega", "Rook", "Watcher"], 1)
    )
    return {name: made(n, server.guild.create_text_channel, name) for n, name in enumerate(_WEAPONS, 100)}


async def undo(server):
    question = await server.gm.slash("undo")
    await server.gm.click(question, question.buttons[0])


async def _gm_plays(server, move, **given):
    request = Request(
        server.gm.id, "GM", lambda viewer: MoveInput(viewer.rules.moves[move], given), force=True
    )
    server.now += 60
    outcome = await server.bot.referee.play(server.channel.id, request)
    if not isinstance(outcome, Played):
        print(f"{move} was not played: {getattr(outcome, 'refusal', None)}")


async def _random_move(server, generator):
    """Anyone makes any move that they are offered, and now and then the GM takes it back."""
    server.now += 60
    referee, channel = server.bot.referee, server.channel.id
    person = generator.choice([server.gm, server.gm, server.vega, server.rook])
    viewer = (await server.snapshot()).viewer(person.id)
    moves = [m for m in viewer.rules.moves.values() if m.name not in _NEVER and viewer.is_time_for(m)]
    move = generator.choices(moves, [0.02 if m.name == "end-mission" else _likelihood(m) for m in moves])[0]
    with suppress(Refusal):
        draft = _fill(viewer, move, generator, lambda _: None)
        request = Request(person.id, person.name, lambda _: MoveInput(move, draft.values), force=draft.force)
        await referee.play(channel, request)
        if generator.random() < 0.05:
            await referee.undo(channel, server.gm.id, (await server.snapshot()).row.undoable)


async def _open(server, ruleset):
    await server.start(ruleset, language="ru" if ruleset == "xcom" else "en")
    for person, psyker in ((server.vega, "Seer"), (server.rook, "Warden")):
        await server.seat(person, psyker if ruleset == "psyphase" else None)


async def _play(server, ruleset):
    gm, generator = server.gm, random.Random(ruleset)
    await _open(server, ruleset)
    await gm.slash("schedule set", when="every day", timezone="Europe/Berlin")
    assert "✓" in await upload(gm, f'[weapons.own]\nname = "Гарпун"\n{_WEAPONS[ruleset]}')
    form = await gm.click(await gm.slash("gm"), "Post a scene")
    await gm.submit(form, text="Туман 🦔", picture=("fog.png", png()))
    pictured = await server.version()
    await server.wait(2 * DAY)
    if ruleset == "ufo":
        # The Council's report is the one entry with a chart.
        await _gm_plays(server, "end-mission", outcome="success")
        for _ in range(15):
            await _gm_plays(server, "run-turns", count="1")
    while True:
        await _random_move(server, generator)
        snapshot = await server.snapshot()
        viewer = snapshot.viewer(gm.id)
        is_mid_mission = viewer.status.round is not None and viewer.status.awaited
        if snapshot.row.version > _ENTRIES and is_mid_mission and snapshot.campaign.prompts:
            break
    server.bot.announcer.flush_pending(server.channel.id)
    await server.bot.announcer.finish()
    return {
        "name": snapshot.campaign.table.name,
        "entries": snapshot.row.version,
        "pictured": pictured,
        "prompts": list(snapshot.campaign.prompts),
        "characters": list(viewer.characters),
        "due": snapshot.row.next_due,
        "now": server.now,
    }


async def _prompt_states(server, ruleset):
    rules, states = server.bot.referee.rulesets[ruleset], {}
    for seed in range(6):
        server.move_to(server.guild.create_text_channel(f"{ruleset}-{seed}"))
        await _open(server, ruleset)
        generator, script = random.Random(seed), [] if seed else list(_RARE_PROMPTS[ruleset])
        for _ in range(1000):
            if script:
                move, given = script.pop(0)
                await _gm_plays(server, move, **given)
            else:
                await _random_move(server, generator)
            snapshot = await server.snapshot()
            for pending in snapshot.campaign.prompts.values():
                states.setdefault(pending.kind, snapshot.row.state)
            if states.keys() >= rules.prompts.keys():
                return states
    print(f"{ruleset}: no state holds {sorted(rules.prompts.keys() - states.keys())}")
    return states


def _packed(value):
    return gzip.compress(json.dumps(value, ensure_ascii=False, default=sorted).encode(), mtime=0)


async def make(folder):
    server, facts, salts = Server(), {}, random.Random(0)
    with (
        TemporaryDirectory() as scratch,
        patch("secrets.token_hex", lambda size: salts.randbytes(size).hex()),
    ):
        played, draft = Path(scratch) / "played", Path(scratch) / "draft"
        draft.mkdir()
        async with database(f"sqlite://{played}"), simcord.run(server.new_bot()) as env:
            # The boards then have ids that no message in a test has.
            await env.advance_time(DAY)
            server.open(env)
            for ruleset, channel in take_places(server).items():
                server.move_to(channel)
                # Each starts on the same day, and the clock leaves the others alone.
                server.now = Server().now
                facts[ruleset] = await _play(server, ruleset)
                server.bot.set_aside[channel.id] = 2**62
                (draft / f"{ruleset}.zip").write_bytes(await exported(server))
        (draft / DATABASE).write_bytes(gzip.compress(played.read_bytes(), mtime=0))
        await back_up(f"sqlite://{played}", backup := Path(scratch) / "backup")
        (draft / BACKUP).write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
        (draft / FACTS).write_text(json.dumps(facts, indent=2) + "\n")
        server = Server()
        async with database(f"sqlite://{played}-prompts"), simcord.run(server.new_bot()) as env:
            server.open(env)
            take_places(server)
            (draft / PROMPTS).write_bytes(
                _packed({name: await _prompt_states(server, name) for name in facts})
            )
        packages = ["bot", *(f"plugins.{name}" for name in facts)]
        (draft / MESSAGES).write_bytes(_packed({name: _messages(name, Language.EN, []) for name in packages}))
        shutil.copytree(draft, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)


if __name__ == "__main__":
    asyncio.run(make(FIXTURES / sys.argv[1]))
