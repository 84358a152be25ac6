"""The real `fireteam run`, against the stand-in."""

import sys

RUN = [sys.executable, "-c", "from bot.cli import app; app()", "run"]


def cards(standin):
    return [each for each in standin.messages() if not each.ephemeral and _footer(each).startswith("#")]


def boards(standin):
    return [each for each in standin.messages() if not each.ephemeral and _footer(each)[:1] not in ("", "#")]


def numbers(standin):
    return [int(_footer(card)[1:]) for card in cards(standin)]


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


async def attack(player, controls, target):
    return await player.click((await player.click(controls, "Attack")).message, target)
