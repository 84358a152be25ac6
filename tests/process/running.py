"""The real `fireteam run`, against the stand-in."""

import sys

from tests.standin import BotProcess

FIRETEAM = [sys.executable, "-c", "from bot.cli import app; app()"]
RUN = [*FIRETEAM, "run"]
HURRIED = [sys.executable, "-m", "tests.process.hurried"]
SENDING = "POST", r"/channels/\d+/messages"


async def fireteam(bot, *words):
    command = BotProcess(bot.standin, [*FIRETEAM, *words], bot.folder, FIRETEAM_DATABASE_URL=bot.url)
    await command.spawn()
    return await command.exited(), command.output


def cards(standin, channel=None):
    return [
        each for each in standin.messages(channel) if not each.ephemeral and _footer(each).startswith("#")
    ]


def boards(standin):
    return [each for each in standin.messages() if not each.ephemeral and _footer(each)[:1] not in ("", "#")]


def numbers(standin, channel=None):
    return [int(_footer(card)[1:]) for card in cards(standin, channel)]


def _footer(message):
    return message.embeds[0].get("footer", {}).get("text", "") if message.embeds else ""


async def open_table(standin, *players, ruleset="ufo", scenario="first-contact", channel=None):
    """Start a campaign and seat the players. Gives the GM, the players and the board."""
    people = [standin.user(name) for name in ("GM", *players)]
    for person in people:
        person.channel = channel or person.channel
    await people[0].slash("campaign create", ruleset=ruleset, name="Night Watch", scenario=scenario)
    board = await standin.until(
        lambda: next((b for b in boards(standin) if b.channel is people[0].channel), None)
    )
    for player in people[1:]:
        picker = (await player.click(board, "Join")).message
        await player.click(picker, picker.controls[0]["custom_id"])
    return *people, board


async def open_base(standin, *players, channel=None):
    """A campaign between missions, with a daily rollover."""
    gm, *others = await open_table(standin, *players, scenario="groundwork", channel=channel)
    await gm.slash("schedule set", when="every day")
    return gm, *others


def narrate(gm, text):
    """A move that is always legal, and that its text tells from any other."""
    return gm.slash("ufo move", name="scene", details=text)


async def answer(standin, action):
    """The text that an interaction ends with, deferred or not."""
    interaction = await action
    return await standin.until(lambda: interaction.message.text, within=10)


async def take_cover(player):
    """One interaction, with no dice, that is answered with a card."""
    return await player.slash("ufo take-cover", cover="cover")


async def attack(player, controls, target):
    return await player.click((await player.click(controls, "Attack")).message, target)
