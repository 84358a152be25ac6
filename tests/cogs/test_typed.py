"""Moves typed after a mention, on dpytest."""

import discord
import discord.ext.test as dpytest
import pytest

from bot.client.fireteam import Fireteam
from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language
from db.connection import database


@pytest.fixture
async def post(tmp_path, monkeypatch):
    """Posts as the GM (0) or a player (1), and gives the bot's embeds other than the board."""
    monkeypatch.chdir(tmp_path)
    bot = Fireteam(board_pause=0, intents=discord.Intents(guilds=True, guild_messages=True, members=True))
    await bot._async_setup_hook()
    dpytest.configure(bot, members=["Gamemaster", "Vega"])
    await bot.load_cogs()
    # dpytest can send only to the channels that it made, and cannot edit a board.
    bot.get_partial_messageable = bot.get_channel
    bot.announcer.flush_pending = lambda *_, **__: None
    config = dpytest.get_config()

    async def post(member, text):
        await dpytest.message(text.replace("@Fireteam", bot.user.mention), member=config.members[member])
        await dpytest.run_all_events()
        sent = [dpytest.get_message() for _ in range(dpytest.sent_queue.qsize())]
        return "\n".join(
            f"{e.title or ''}\n{e.description or ''}".strip() for each in sent for e in each.embeds
        )

    async with database(f"sqlite://{tmp_path / 'test.sqlite3'}"):
        table = Table(name="Test", language=Language.EN, gm=config.members[0].id)
        rules, channel = bot.referee.rulesets["ufo"], config.channels[0]
        await bot.announcer.announce(await bot.referee.create(1, channel.id, rules, table, "first-contact"))
        await post(1, "@Fireteam join assault Vega")
        yield post
    await dpytest.empty_queue()


@pytest.mark.parametrize(
    "text",
    [
        "@Fireteam attack gleaner 2",
        "I dive behind the tractor and open up.\n\n@Fireteam Attack Gleaner 2!",
        "@Fireteam, shoot at the gleaner 2 with my assault rifle",
        "Вега вскидывает винтовку. @Fireteam атакую сборщика 2",
        "@Fireteam  СТРЕЛЯЮ в Сборщик №2.",
        "@Fireteam atack glaener 2",
        "@Fireteam was here. @Fireteam attack gleaner2",
    ],
)
async def test_a_move_is_read_as_people_type_it(post, text):
    assert (await post(1, text)).startswith("Vega attacks Gleaner 2")


async def test_the_gm_types_moves_for_anyone(post):
    assert "The GM acts for Vega" in await post(0, "@Fireteam attack gleaner 1 as Vega")
    assert "Gleaner 4" in await post(0, "@Fireteam spawn 2 gleaner")


@pytest.mark.parametrize(
    "text", ["attack gleaner 3", "attack lurker", "attack gleaner", "juggle", "end-round"]
)
async def test_a_refused_move_is_not_played_and_its_reason_is_not_public(post, text):
    assert (await post(1, f"@Fireteam {text}")).endswith(", that move was not made.")
    assert (await post(1, "@Fireteam pass")).startswith("Vega")


async def test_a_post_with_no_mention_is_left_alone(post):
    assert await post(1, "attack gleaner 2") == ""


async def test_free_dice_can_be_typed(post):
    assert "**3**" in await post(1, "@Fireteam бросок 2к1+1")
