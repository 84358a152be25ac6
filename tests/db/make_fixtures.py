"""Plays a campaign of each ruleset, and saves them for every later version to open.

`python -m tests.db.make_fixtures` writes the folder of the present version. Once that is released, its
folder stays as it is: a change that cannot open it needs a migration or an upgrade of the state.
"""

import asyncio
import json
import random
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from db.backup import back_up
from db.connection import database
from tests.playing.server import DAY, Server
from tests.playing.test_content import upload
from tests.playing.test_exports import exported
from tests.playing.test_gm import png
from tests.playing.test_wandering import wander

FIXTURES = Path(__file__).parent / "fixtures"
DATABASE, FACTS = "fireteam.backup", "campaigns.json"
_WEAPONS = {
    "ufo": "damage = 2",
    "xcom": 'skill = "shooting"\nshort_range = 4\ndamage = "2d6"\nmagazine = 3',
    "psyphase": 'kind = "assault"\nrange = 12\nstrength = 4',
}
_GUILD = 10**18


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


async def _invite_a_prompt(server, ruleset):
    if ruleset == "ufo":
        await server.gm.slash("ufo move", name="call-roll", details="vega agility")
    elif ruleset == "xcom":
        await server.gm.slash("xcom move", name="harm", details="vega 12")
    else:
        # The aliens may cast a power, which the players can deny.
        for person in (server.vega, server.rook):
            await person.slash("psyphase move", name="pass-turn")
        server.now += 60
        await server.gm.slash("psyphase move", name="aliens-act")


async def _play(server, ruleset):
    gm, generator = server.gm, random.Random(ruleset)
    await server.start(ruleset, language="ru" if ruleset == "xcom" else "en")
    for person, psyker in ((server.vega, "Seer"), (server.rook, "Warden")):
        await server.seat(person, psyker if ruleset == "psyphase" else None)
    await gm.slash("schedule set", when="every day", timezone="Europe/Berlin")
    assert "✓" in await upload(gm, f'[weapons.own]\nname = "Гарпун"\n{_WEAPONS[ruleset]}')
    form = await gm.click(await gm.slash("gm"), "Post a scene")
    await gm.submit(form, text="Туман 🦔", picture=("fog.png", png()))
    pictured = await server.version()
    await gm.slash("schedule now")
    await undo(server)
    await server.wait(2 * DAY)
    for person in [server.vega, server.rook] * 8:
        await server.wait(60)
        if not (await server.snapshot()).viewer(gm.id).status.awaited:
            await gm.slash("schedule now")
        seen = await person.slash(f"{ruleset} move")
        for _ in range(3):
            seen = seen and await wander(person, seen, generator)
    await server.wait(60)
    for _ in range(10):
        if (snapshot := await server.snapshot()).campaign.prompts:
            break
        await _invite_a_prompt(server, ruleset)
    assert snapshot.campaign.prompts and snapshot.row.next_due, (
        f"{ruleset} ends with no prompt or no schedule"
    )
    return {
        "name": snapshot.campaign.table.name,
        "entries": snapshot.row.version,
        "pictured": pictured,
        "prompts": list(snapshot.campaign.prompts),
        "characters": list(snapshot.viewer(gm.id).characters),
        "due": snapshot.row.next_due,
        "now": server.now,
    }


async def make(folder):
    server, facts, salts = Server(), {}, random.Random(0)
    with (
        TemporaryDirectory() as scratch,
        patch("secrets.token_hex", lambda size: salts.randbytes(size).hex()),
    ):
        url, draft = f"sqlite://{scratch}/played", Path(scratch) / "draft"
        draft.mkdir()
        async with database(url), simcord.run(server.new_bot()) as env:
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
        await back_up(url, draft / DATABASE)
        (draft / FACTS).write_text(json.dumps(facts, indent=2) + "\n")
        shutil.copytree(draft, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)


if __name__ == "__main__":
    asyncio.run(make(FIXTURES / version("fireteam")))
