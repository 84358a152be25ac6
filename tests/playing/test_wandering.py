"""People who click whatever is on their screens. The fixture fails on any fault or broken limit."""

import random
from importlib.metadata import entry_points

import pytest

from bot.client.fireteam import RULESETS
from bot.engine.text.labels import Language
from tests.playing.server import DAY, MENU, Seen

NAMES = sorted(plugin.name for plugin in entry_points(group=RULESETS))
TYPED = ["1", "2", "3", "2d6", "Ёжик 🦔", "**x|", "24 hours", "C3", "10 10"]
RARE = ("remove-player", "end-mission", "undo-now")


async def wander(person, seen, generator):
    """Use one control, and give the screen that follows, if any."""
    controls = [
        (control, value)
        for control in seen.controls
        for value in (
            [option["value"] for option in control["options"]] if control["type"] == MENU else [None]
        )
        if "delete-now" not in control["custom_id"]
        if generator.random() < 0.1 or not any(name in (value or control["custom_id"]) for name in RARE)
    ]
    if not controls:
        return None
    control, value = generator.choice(controls)
    if value:
        result = await person.member.select(seen.message, [value], custom_id=control["custom_id"])
    else:
        result = await person.member.click(seen.message, custom_id=control["custom_id"])
    assert result.acknowledged
    if not result.modal:
        return Seen(result.response.message)
    parts = [row["component"] for row in result.modal["components"]]
    fields = [part for part in parts if part["type"] == 4]
    if any(part.get("required") for part in parts if part not in fields):
        # A form that needs a file or a member is cancelled.
        return None
    typed = {
        f["custom_id"]: generator.choice(TYPED) for f in fields if f["required"] or generator.random() < 0.3
    }
    return await person.submit(result, **typed)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("ruleset", NAMES)
async def test_every_control_that_is_offered_is_answered(server, ruleset, language):
    generator = random.Random(f"{ruleset} {language}")
    await server.start(ruleset, players=2, language=language.value)
    await server.gm.slash("schedule set", when="every day")
    for person in server.people.values():
        person.language = language
    for _ in range(60):
        person = generator.choice([server.gm, server.vega, server.rook] * 3 + [server.watcher])
        seen = generator.choice(
            [server.board, server.card, await person.click(server.board, server.board.buttons[-1])]
        )
        if person is not server.gm and seen.private:
            seen = await person.click(seen, seen.buttons[-1])
        for _ in range(5):
            seen = seen and await wander(person, seen, generator)
        if generator.random() < 0.1:
            await server.wait(DAY)
    assert await server.version() > 15
    assert [card.embed.footer.text for card in server.cards] == sorted(
        {card.embed.footer.text for card in server.cards}, key=lambda mark: int(mark[1:])
    )


async def test_campaigns_of_every_ruleset_share_a_server_and_never_touch(server):
    channels = {name: server.guild.create_text_channel(name) for name in NAMES}
    for name, channel in channels.items():
        server.move_to(channel)
        await server.start(name, players=1)
    for name, channel in channels.items():
        server.move_to(channel)
        own = server.bot.referee.rulesets[name].moves
        offered = await server.vega.suggestions(f"{name} move", "name")
        assert offered and all(value.partition(":")[0] in own for value in offered.values())
        for other in set(NAMES) - {name}:
            assert await server.vega.suggestions(f"{other} move", "name") == {}
            for command in server.bot.tree.get_command(other).commands:
                assert f"Its moves are under /{name}" in await server.gm.slash(f"{other} {command.name}")
            foreign = {"ufo": "call-roll", "xcom": "award", "psyphase": "cast"}[other]
            assert foreign in server.bot.referee.rulesets[other].moves
            await server.vega.say(f"@Fireteam {foreign}")
        assert await server.version() == 2
