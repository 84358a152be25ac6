"""The three ways in which a player makes a move, tried on a scene that a test has staged."""

from bot.engine.moves.declaration import By
from bot.engine.text.labels import Language
from tests.playing.server import Seen

PLAYER = 2
"""The scene's player whose seat Vega takes."""


async def by_button(server, ruleset, move, label, picks, text):
    vega = server.vega
    screen = await vega.click(server.board, "Все ходы" if vega.language is Language.RU else "All moves")
    if move.answers:
        screen = await vega.click(screen, screen.buttons[0])
        while not any(shown.startswith(label) for shown in screen.buttons):
            screen = await vega.click(screen, screen.buttons[-2])
    screen = await vega.click(screen, label)
    for pick in picks:
        several = any(menu["max_values"] > 1 for menu in screen.menus)
        screen = await (vega.choose if several else vega.click)(screen, pick)
    if isinstance(screen, Seen) and screen.embed.title == label and not text:
        # The picker is still open, on its last look before the move.
        await vega.click(screen, label)
    if text:
        # A move with choices that have defaults shows them before its form.
        if isinstance(screen, Seen):
            screen = await vega.click(screen, label)
        await vega.submit(screen, **text)


async def by_command(server, ruleset, move, label, picks, text):
    details = " ".join([*picks, *text.values()])
    await server.vega.slash(f"{ruleset} move", name=label, **({"details": details} if details else {}))


async def by_mention(server, ruleset, move, label, picks, text):
    await server.vega.say(" ".join(["@Fireteam", label.lower(), *picks, *text.values()]))


async def take_over(server, ruleset, scene, language):
    """Start a campaign, and give the scene's seats to the server's people."""
    server.vega.language = language
    await server.start(ruleset, language=language.value)
    table = scene.campaign.table
    table.gm, table.language = server.gm.id, language
    table.players[server.vega.id] = table.players.pop(PLAYER)
    scene.campaign.began = 1
    # The scene has a clock of its own, by which its round may seem to have only just begun.
    table.schedule.rolled_at = 0


async def cards_of_each_way(server, scene, move, label, words, dice):
    """The different cards that come of making the move in each way, from the same state and dice.

    `words` are the picks in English, the picks in Russian, and then any free text.
    """
    picks, text = words[server.vega.language is Language.RU], words[2] if words[2:] else {}
    cards = set()
    for way in (by_button, by_command, by_mention):
        row = (await server.snapshot()).row
        row.state = scene.campaign.model_dump_json()
        await row.save()
        server.dice.clear()
        server.dice += dice
        await way(server, row.ruleset, move, label, picks, text)
        assert await server.version() == row.version + 1, (move.name, way.__name__)
        cards.add(server.card.text)
    return cards


def players_moves(rules):
    own = (move for move in rules.moves.values() if move.function.__module__.startswith(rules.package))
    return {move.name for move in own if move.by is not By.GM}
