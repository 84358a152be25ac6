"""Prose is kept with its move or by hand, follows its post, and can be taken out."""

import asyncio

import pytest

from bot.engine.text.labels import Language
from bot.forgetting import of_user
from db import models
from tests.db.databases import KINDS
from tests.playing.administration.test_exports import exported, rewritten
from tests.playing.server import HOUR, Seen
from tests.playing.story.test_chronicle import read, scene, undo


async def post(person, text):
    return await person.member.send(person.channel, text.replace("@Fireteam", person.server.bot.user.mention))


async def edit(person, message, text):
    await person.member.edit(message, text.replace("@Fireteam", person.server.bot.user.mention))


async def add(person, message):
    result = await person.member.context_menu(person.channel, "Add to the story", message)
    return Seen(result.response.message)


async def kept():
    return [(each.speaker, each.text) for each in await models.Passage.exclude(text="").order_by("id")]


@pytest.mark.parametrize(
    ("typed", "prose"),
    [
        ("I dive *low*. @Fireteam attack gleaner 1\nMud everywhere.", "I dive *low*.\nMud everywhere."),
        ("Ныряю за **трактор**.\n\n@Fireteam атакую сборщика 1", "Ныряю за **трактор**."),
    ],
)
async def test_the_prose_of_a_post_is_kept_with_its_move(mission, typed, prose):
    await post(mission.vega, typed)
    assert await kept() == [("Vega", prose)]
    assert "✍️" not in mission.card
    for seen in (await mission.watcher.slash("log", number=4), await mission.rook.slash("recap")):
        assert f"✍️ **Vega:** {prose}" in seen.markdown


async def test_a_refused_move_and_a_secret_one_keep_nothing(mission):
    await post(mission.vega, "I aim. @Fireteam attack the moon")
    await post(mission.gm, "Psst. @Fireteam note Rook you are the traitor")
    assert await mission.version() == 4 and await kept() == []


async def test_a_typed_scene_is_not_told_twice(mission):
    await post(mission.gm, "Later. @Fireteam scene Fog.\nDogs bark.")
    text = (await read(mission)).text
    assert text.count("Dogs bark.") == text.count("Later.") == 1


async def test_prose_is_kept_when_its_move_is_finished_with_buttons(mission):
    await post(mission.vega, "I raise the rifle. @Fireteam attack")
    assert await kept() == []
    await mission.vega.click(mission.posts[-1], "Continue", "Gleaner 1")
    assert "I raise the rifle." in await mission.watcher.slash("log", number=4)


async def test_an_abandoned_post_is_not_kept_with_a_later_move(mission):
    await post(mission.vega, "I raise the rifle. @Fireteam attack")
    await mission.vega.click(mission.posts[-1], "Continue")
    mission.now += HOUR
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    assert await kept() == []


async def test_edits_and_deletions_are_followed_after_a_restart_too(mission):
    message = await post(mission.vega, "@Fireteam pass")
    await mission.restart()
    await edit(mission.vega, message, "I wait. @Fireteam pass")
    assert await kept() == [("Vega", "I wait.")] and await mission.version() == 4
    await mission.vega.member.delete(message)
    assert await models.Passage.all().count() == 0


async def test_posts_that_a_moderator_purges_leave_the_story(mission):
    messages = [await post(mission.vega, text) for text in ("One.", "Two.", "Three.")]
    for message in messages:
        await add(mission.vega, message)
    ids = [str(message.id) for message in messages[:2]]
    mission.bot._connection.parsers["MESSAGE_DELETE_BULK"]({"ids": ids, "channel_id": mission.channel.id})
    await asyncio.gather(*(task for task in asyncio.all_tasks() if "bulk" in task.get_name()))
    assert await kept() == [("Vega", "Three.")]


async def test_an_edit_whose_text_discord_hides_is_marked_until_the_post_is_added_again(mission):
    message = await post(mission.vega, "The barn is quite.")
    assert "add it again" in (await add(mission.vega, message)).embed.footer.text
    await edit(mission.vega, message, "The barn is quiet.")
    shown = await mission.vega.click(await mission.vega.slash("story"), "The barn is quite.")
    assert "has been edited" in shown.embed.footer.text
    await add(mission.vega, message)
    assert await kept() == [("Vega", "The barn is quiet.")]
    assert not await models.Passage.exists(is_outdated=True)


async def test_only_its_author_or_a_gm_adds_a_post(mission):
    message, aside = await post(mission.vega, "Quiet."), await post(mission.watcher, "Go team!")
    assert "someone else's" in await add(mission.rook, message)
    assert "Only this campaign's players" in await add(mission.watcher, aside)
    assert "My own cards" in await add(mission.gm, mission.card.message)
    for each in (message, aside, await post(mission.gm, "Rain.")):
        assert (await add(mission.gm, each)).private
    assert await kept() == [("Vega", "Quiet."), ("Watcher", "Go team!"), ("", "Rain.")]


@pytest.mark.parametrize(
    ("language", "take", "told"),
    [(Language.EN, "Take it out", "Taken out"), (Language.RU, "Убрать из истории", "Пост убран")],
)
async def test_a_post_that_its_author_takes_out_stays_out(mission, language, take, told):
    mission.vega.language = language
    message = await post(mission.vega, "I regret this. @Fireteam pass")
    assert told in await mission.vega.click(await mission.vega.slash("story"), "I regret", take)
    await edit(mission.vega, message, "I still regret this. @Fireteam pass")
    assert "only they can add it" in await add(mission.gm, message)
    assert await kept() == []
    await add(mission.vega, message)
    assert await kept() == [("Vega", "I still regret this.")]


async def test_a_former_gm_cannot_take_out_anothers_post(mission):
    shown = await add(mission.gm, await post(mission.vega, "Mine."))
    form = await mission.gm.click(await mission.gm.slash("campaign seats"), "Hand over the GM")
    await mission.gm.submit(form, person=[mission.rook.member])
    assert "someone else's" in await mission.gm.click(shown, "Take it out")
    assert "Mine." not in (await mission.watcher.slash("story")).everything


async def test_an_old_post_goes_where_it_was_written(mission):
    await scene(mission, "Dusk.")
    await mission.env.advance_time(mission.now + HOUR - mission.env.now().timestamp())
    message = await post(mission.vega, "Midnight.")
    mission.now += 2 * HOUR
    await scene(mission, "Dawn.")
    await add(mission.vega, message)
    text = (await read(mission)).text
    assert text.index("Dusk.") < text.index("Midnight.") < text.index("Dawn.")


async def test_an_undone_move_takes_its_prose_along_until_the_post_is_added_by_hand(mission):
    message = await post(mission.vega, "I wait. @Fireteam pass")
    await add(mission.rook, await post(mission.rook, "So do I."))
    await undo(mission.vega)
    text = (await read(mission)).text
    assert "I wait." not in text and "So do I." in text
    await add(mission.vega, message)
    assert "I wait." in (await read(mission)).text


async def test_a_forms_lines_are_on_the_card_and_outside_the_journal(mission):
    (vega,) = (await mission.snapshot()).campaign.table.characters_of(mission.vega.id)

    def take_a_turn(turn):
        turn.keep_prose("I ||never|| miss.", vega)

    await mission.bot.referee.write_entry(mission.channel.id, mission.vega.id, "turn", take_a_turn)
    await mission.restart()
    await mission.bot.announcer.finish()
    assert mission.card.markdown == "The story\n✍️ **Vega:** I ||never|| miss."
    assert not await models.Entry.exists(record__contains="miss.")
    await mission.vega.click(await mission.vega.slash("story"), "I ▒▒▒ miss.", "Take it out")
    assert "miss." not in (await read(mission)).text


async def test_mentions_become_plain_names(mission):
    odd = mission.person("*Ёж*")
    shown = await add(
        mission.vega, await post(mission.vega, f"Run, {odd.member.mention}! <:gun:123> @everyone")
    )
    assert shown.markdown.endswith(r"Run, @\*Ёж\*! \:gun: \@everyone")
    assert str(odd.id) not in (await kept())[0][1]


async def test_forgetting_erases_prose_even_of_someone_with_no_seat(mission):
    await post(mission.vega, "I wait. @Fireteam pass")
    await add(mission.gm, await post(mission.watcher, "Go team!"))
    await add(mission.rook, await post(mission.rook, "I stay."))
    for person in (mission.vega, mission.watcher):
        for erasure in await of_user(person.id):
            await erasure.erase()
    assert await kept() == [("Rook", "I stay.")]


@pytest.mark.parametrize("server", KINDS, indirect=True)
async def test_an_export_carries_prose_and_its_copy_follows_deletions_but_copies_no_edit(mission):
    vega, first = mission.vega, mission.channel
    message = await post(vega, "Жду. @Fireteam pass")
    file = await exported(mission)
    mission.move_to(mission.guild.create_text_channel("elsewhere"))
    broken = rewritten(file, "prose.jsonl", lambda text: text.replace(b'"number":4', b'"number":9'))
    assert "damaged at prose.jsonl:1" in await mission.gm.slash("campaign import", file=("a.zip", broken))
    await mission.gm.slash("campaign import", file=("a.zip", file))
    assert "Жду." in (await read(mission)).text
    mission.move_to(first)
    await edit(vega, message, "Тайна. @Fireteam pass")
    assert await kept() == [("Vega", "Тайна."), ("Vega", "Жду.")]
    await vega.member.delete(message)
    assert await kept() == []
