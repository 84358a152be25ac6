"""The bare durable click, a bot with no game behind its buttons: `python -m tests.benchmarks.floor`.

`/floor` posts the buttons. A click reads a 10 KB row, then updates it under a version check and adds a
journal row in one transaction, and answers with one embed and four buttons.
"""

import asyncio
import os

import discord
import yarl
from discord.ext import commands
from tortoise import Tortoise, fields
from tortoise.models import Model
from tortoise.transactions import in_transaction

STATE_BYTES = 10_000
in_line = asyncio.Lock()


class Game(Model):
    id = fields.IntField(primary_key=True)
    version = fields.IntField()
    state = fields.TextField()


class Entry(Model):
    id = fields.IntField(primary_key=True)
    version = fields.IntField(unique=True)
    text = fields.TextField()


class Click(discord.ui.DynamicItem[discord.ui.Button], template=r"floor:(\d)"):
    def __init__(self, number):
        super().__init__(discord.ui.Button(label=f"Click {number}", custom_id=f"floor:{number}"))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match[1])

    async def callback(self, interaction):
        async with in_line:
            game = await Game.get(id=1)
            version = game.version + 1
            async with in_transaction():
                unchanged = Game.filter(id=1, version=game.version)
                if not await unchanged.update(version=version, state=str(version).ljust(STATE_BYTES, "x")):
                    raise RuntimeError("another process wrote first")
                await Entry.create(version=version, text=str(interaction.user.id))
        await answer(interaction, f"Version {version}")


async def answer(interaction, text):
    view = discord.ui.View(timeout=None)
    for number in range(1, 5):
        view.add_item(Click(number))
    view.stop()
    await interaction.response.send_message(embed=discord.Embed(description=text), view=view)


@discord.app_commands.command(description="Post the buttons")
async def floor(interaction: discord.Interaction):
    await answer(interaction, "Ready")


class Floor(commands.AutoShardedBot):
    async def setup_hook(self):
        self.add_dynamic_items(Click)
        self.tree.add_command(floor)
        await self.tree.sync()


async def main():
    discord.utils.setup_logging()
    discord.http.Route.BASE = os.environ["FIRETEAM_DISCORD_API"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["FIRETEAM_DISCORD_GATEWAY"])
    url = f"{os.environ['FIRETEAM_DATABASE_URL']}?synchronous=FULL"
    await Tortoise.init(db_url=url, modules={"floor": [__name__]})
    try:
        await Tortoise.generate_schemas()
        await Game.get_or_create(id=1, defaults={"version": 0, "state": "x" * STATE_BYTES})
        async with Floor(commands.when_mentioned, intents=discord.Intents(guilds=True)) as bot:
            await bot.start(os.environ["FIRETEAM_TOKEN"])
    finally:
        await Tortoise.close_connections()


if __name__ == "__main__":
    asyncio.run(main())
