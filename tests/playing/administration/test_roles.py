"""Every move and every command, tried by everyone to whom it does not belong."""

import pytest
from discord import AppCommandOptionType, app_commands

from bot.engine.moves.declaration import By
from tests.playing.test_wandering import NAMES

ONLY_GM = "Only this campaign's GM"
NO_SEAT = ("You have no character here", "Nothing of that kind is waiting", "That decision is someone else's")
FOR_ANYONE = {
    "roll",
    "odds",
    "help",
    "join",
    "sheet",
    "board",
    "turn",
    "log",
    "recap",
    "schedule show",
    "campaign seats",
}
FOR_ANYONE |= {"campaign chronicle", "story", "bestiary"}


@pytest.mark.parametrize("ruleset", NAMES)
async def test_each_move_is_refused_to_those_whose_it_is_not(server, ruleset):
    await server.start(ruleset, players=2)
    stranger = server.stranger()
    snapshot = await server.snapshot()
    vegas = snapshot.campaign.table.characters_of(server.vega.id)[0]
    for move in snapshot.rules.moves.values():

        async def tried(person, move=move, **options):
            answer = await person.slash(f"{ruleset} move", name=move.name, **options)
            assert answer.private, move.name
            return answer.text

        assert "There is no campaign" in await tried(stranger)
        if move.only_without_gm:
            assert "whose GM is the bot" in await tried(server.vega)
        elif move.by is By.GM:
            assert ONLY_GM in await tried(server.vega) and ONLY_GM in await tried(server.watcher)
        elif move.by is not By.ANYONE:
            assert (await tried(server.watcher)).startswith(NO_SEAT) or not snapshot.viewer(0).is_time_for(
                move
            )
        if move.by is By.CHARACTER and snapshot.viewer(0).is_time_for(move):
            assert "is not your character" in await tried(server.rook, who=vegas)
    assert (await server.snapshot()).row.state == snapshot.row.state


async def test_each_command_is_refused_to_those_whose_it_is_not(mission):
    stranger, before = mission.stranger(), (await mission.snapshot()).row.state
    samples = {AppCommandOptionType.string: "ufo", AppCommandOptionType.attachment: ("a.zip", b"")}
    for command in mission.bot.tree.walk_commands():
        name = command.qualified_name
        if isinstance(command, app_commands.Group) or name.split()[0] in NAMES:
            continue
        options = {each.name: samples[each.type] for each in command.parameters if each.required}
        if name not in FOR_ANYONE:
            for person in (mission.watcher, *([] if name in ("orders", "undo") else [mission.vega])):
                answer = await person.slash(name, **options)
                assert answer.private and answer.embed.colour.value == 0xC0392B, (name, answer)
                assert not answer.message.attachments
        if name != "campaign create":
            assert "Night Watch" not in await stranger.slash(name, **options)
    assert (await mission.snapshot()).row.state == before


async def test_the_gms_private_controls_do_nothing_for_one_who_is_gm_no_more(mission):
    gm = mission.gm
    screens = [await gm.slash("gm"), await gm.click(await gm.slash("gm"), "Campaign"), await gm.slash("undo")]
    await gm.submit(
        await gm.click(await gm.slash("campaign seats"), "Hand over the GM"), person=[mission.rook.member]
    )
    before = (await mission.snapshot()).row.state
    for screen, label in zip(screens, ("End the round", "Export", "Undo it"), strict=True):
        answer = await gm.click(screen, label)
        assert "GM" in answer and not answer.message.attachments
    assert (await mission.snapshot()).row.state == before
