import asyncio
import io
import sys

import discord
import pytest
import yarl
from discord.ext import commands

from tests.standin import BotProcess, StandIn, limits

FLOOR = [sys.executable, "-m", "tests.benchmarks.floor"]


@pytest.fixture
async def standin():
    async with StandIn() as server:
        yield server


@pytest.fixture
async def bot(standin, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", standin.api_url)
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway_url))
    intents = discord.Intents(guilds=True, guild_messages=True)
    async with commands.Bot(commands.when_mentioned, intents=intents, guild_ready_timeout=0.01) as client:
        await client.login(standin.token)
        connection = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 5)
        yield client
    await connection


async def rejection(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def test_overlapping_clicks_on_the_floor_all_count_and_outlive_a_kill(standin, tmp_path):
    async with BotProcess(standin, FLOOR, tmp_path) as process:
        user = standin.user("Vega")
        board = (await user.slash("floor")).message
        clicks = await asyncio.gather(*(user.click(board, "Click 1") for _ in range(5)))
        assert sorted(click.message.text for click in clicks) == [f"Version {n}" for n in range(1, 6)]
        await process.kill()
        await process.start()
        assert (await user.click(board, "floor:2")).message.text == "Version 6"
    assert (standin.syncs, standin.intents, standin.violations) == (2, [1, 1], [])
    assert "ERROR" not in process.output


async def test_a_wrong_token_cannot_log_in(standin, bot):
    async with discord.Client(intents=discord.Intents.none()) as stranger:
        with pytest.raises(discord.LoginFailure):
            await stranger.login("wrong")


async def test_messages_are_kept_edited_and_deleted(standin, bot):
    channel = bot.get_channel(standin.channels[1].id)
    first = await channel.send("map", file=discord.File(io.BytesIO(b"png"), "map.png"))
    second = await channel.send("card")
    await first.edit(content="new map")
    await first.pin()
    assert [each.content async for each in channel.history()] == ["card", "new map"]
    assert (await standin.message("new map")).files == {"map.png": b"png"}
    await second.delete()
    assert await rejection(channel.fetch_message(second.id)) == 10008


async def test_a_send_that_only_seemed_to_fail_is_not_repeated_under_its_nonce(standin, bot):
    channel = bot.get_channel(standin.channels[0].id)
    standin.fail("POST", "/messages$", 429)
    standin.fail("POST", "/messages$", 503, applied=True)
    await rejection(channel.send("card", nonce="7"))
    await channel.send("card", nonce="7")
    assert [request.status for request in standin.requests[-3:]] == [429, 503, 200]
    assert len(standin.messages()) == 1


async def test_an_archived_thread_refuses_edits_until_a_send_reopens_it(standin, bot):
    thread = bot.get_partial_messageable(standin.thread.id)
    board = await thread.send("board")
    await standin.archive()
    assert await rejection(board.edit(content="later")) == 50083
    await thread.send("card")
    assert (await board.edit(content="later")).content == "later"


async def test_broken_limits_and_missing_permissions_are_refused(standin, bot):
    channel = bot.get_channel(standin.channels[0].id)
    assert await rejection(channel.send(embeds=[discord.Embed(description="x" * 3001)] * 2)) == 50035
    await standin.permit(embed_links=False)
    assert await rejection(channel.send(embed=discord.Embed(title="x"))) == 50013
    assert len(standin.violations) == 1 and not standin.messages()


def command(name="move", **fields):
    return {"name": name, "description": "d", **fields}


@pytest.mark.parametrize(
    ("synced", "complaint"),
    [
        (command("Move"), "not a valid name"),
        (command(name_localizations={"ru": "два слова"}), "not a valid name"),
        (command(options=[command(f"o{n}") for n in range(26)]), "options: 26"),
        (
            command(
                options=[
                    command(
                        f"s{n}",
                        options=[command(o, description_localizations={"ru": "я" * 100}) for o in "abcd"],
                    )
                    for n in range(20)
                ]
            ),
            "over 8000",
        ),
    ],
)
def test_commands_that_discord_would_reject_are_named(synced, complaint):
    [line] = limits.commands([synced])
    assert complaint in line


async def test_a_user_goes_from_a_subcommand_through_a_select_to_a_modal(standin, bot):
    group = discord.app_commands.Group(name="squad", description="d")

    class Rename(discord.ui.Modal, title="Rename"):
        name = discord.ui.Label(text="Name", component=discord.ui.TextInput())

        async def on_submit(self, interaction):
            await interaction.response.edit_message(content=self.name.component.value, view=None)
            await interaction.followup.send("renamed")

    class Picker(discord.ui.View):
        @discord.ui.select(options=[discord.SelectOption(label="Vega 58%", value="1")])
        async def pick(self, interaction, select):
            await interaction.response.send_modal(Rename())

    @group.command()
    async def show(interaction: discord.Interaction, who: discord.Member, note: str):
        await interaction.response.defer(ephemeral=True)
        await interaction.edit_original_response(
            content=f"{who.name} {note} {interaction.locale}", view=Picker()
        )

    @show.autocomplete("note")
    async def notes(interaction, typed):
        return [discord.app_commands.Choice(name=typed, value=typed)]

    bot.tree.add_command(group)
    await bot.tree.sync()
    user = standin.user("Ann", locale="ru")
    assert await user.autocomplete("squad show", "note", note="h") == [{"name": "h", "value": "h"}]
    await user.slash("squad show", who=user, note="hi")
    panel = await standin.message("Ann hi ru")
    await user.submit(await user.select(panel, "Vega"), {"Name": "Ёжик"})
    assert (panel.text, panel.ephemeral, panel.controls) == ("Ёжик", True, [])
    assert not (await standin.message("renamed")).ephemeral


async def test_the_bot_reads_only_messages_that_mention_it(standin, bot):
    @bot.event
    async def on_message(message):
        if message.content and not message.author.bot:
            await message.reply(f"heard {message.clean_content}")

    user = standin.user("Ann")
    await user.say("a story")
    await user.say("a shot @Fireteam")
    await standin.message("heard a shot @Fireteam")
    assert sum(each.from_bot for each in standin.messages()) == 1


async def test_in_a_private_thread_the_bot_can_answer_but_not_post_until_it_is_mentioned(standin, bot):
    @bot.tree.command()
    async def hello(interaction: discord.Interaction):
        await interaction.response.send_message("hello")

    await bot.tree.sync()
    user = standin.user("Ann")
    user.channel = await standin.open_private_thread()
    thread = bot.get_partial_messageable(user.channel.id)
    assert (await user.slash("hello")).message.text == "hello"
    assert await rejection(thread.send("board")) == 50001
    await user.say("@Fireteam")
    assert (await thread.send("board")).content == "board"


async def test_a_slow_upload_misses_the_time_for_a_first_response(standin, bot, monkeypatch):
    monkeypatch.setattr("tests.standin.rest.ACKNOWLEDGE_WITHIN", 0.2)
    standin.upload_speed = 1000
    user = standin.user("Ann", patience=None)
    standin.commands = [{"id": "1", "name": "export"}]
    arrival = asyncio.create_task(bot.wait_for("interaction"))
    bot.tree.on_error = lambda *_: asyncio.sleep(0)
    await user.slash("export")
    file = discord.File(io.BytesIO(b"x" * 300), "export.zip")
    assert await rejection((await arrival).response.send_message(file=file)) == 10062


async def test_capped_edits_are_a_429_and_a_media_channel_takes_no_posts(standin, bot):
    board = await bot.get_channel(standin.channels[0].id).send("board")
    standin.cap_edits(board, retry_after=0.01)
    assert (await rejection(board.edit(content="later")), standin.requests[-1].status) == (30046, 429)
    gallery = await standin.open_media_channel()
    assert await rejection(bot.get_partial_messageable(gallery.id).send("card")) == 50008


async def test_a_phone_fills_a_modal_from_the_first_of_its_id_and_a_label_can_arrive_as_a_value(standin, bot):
    class Edit(discord.ui.Modal, title="Edit"):
        async def on_submit(self, interaction):
            await interaction.response.send_message(self.children[0].value)

    @bot.tree.command()
    async def edit(interaction: discord.Interaction, thing: str):
        field = discord.ui.TextInput(label="Text", custom_id="text", default=thing)
        await interaction.response.send_modal(Edit(custom_id="edit").add_item(field))

    @edit.autocomplete("thing")
    async def things(interaction, typed):
        return [discord.app_commands.Choice(name="Rifle 58%", value="rifle")]

    await bot.tree.sync()
    user = standin.user("Ann", on_phone=True)
    await user.slash_by_label("edit", "thing", "Rifle")
    assert (await user.submit(await user.slash("edit", thing="pistol"), {})).message.text == "Rifle 58%"


async def test_the_bot_hears_of_role_mentions_edits_and_unfurls(standin, bot):
    async def heard(event, action):
        return (await asyncio.gather(bot.wait_for(event, timeout=5), action))[0]

    user = standin.user("Ann")
    seen = await heard("message", user.say("@&Fireteam attack"))
    assert (seen.content, seen.role_mentions) == ("", [seen.guild.self_role])
    [post] = standin.messages()
    assert (await heard("raw_message_edit", standin.unfurl(post))).message.edited_at is None
    edited = (await heard("raw_message_edit", user.edit(post, "@Fireteam attack"))).message
    assert edited.edited_at and edited.content.endswith("attack")
    assert (await heard("message", user.forward(post))).message_snapshots[0].content == edited.content
