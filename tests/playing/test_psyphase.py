"""Psyphase, as people play it in Discord."""

import discord
import pytest

from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Text
from plugins.psyphase.ruleset import RULES
from tests.playing.ways import players_moves


def load(server, *faces, then=None):
    server.dice.clear()
    server.dice += [*faces, *([then] * 200 if then else [])]


async def aliens_curse(server):
    """Vega the Seer and Rook the Warden face the Whisperer's Dread, at two charges. Every pool rolls a 3."""
    await server.start("psyphase")
    for person, template in ((server.vega, "Seer"), (server.rook, "Warden")):
        await person.click(server.board, "Join", template)
    for person in (server.vega, server.rook):
        await person.click(server.board, "Pass the turn")
    load(server, 3, 3, 3)
    await server.gm.click(server.board, "GM", "End the phase")
    load(server, 4, 5)
    await server.gm.say("@Fireteam whisperer 1 casts dread on Vega with 2 dice")
    return server.card


async def test_a_denial_by_two_psykers_survives_a_restart_halfway(server):
    shared = await aliens_curse(server)
    assert "Whisperer 1 casts Dread on Vega" in shared and "All 2 charges must be cancelled" in shared
    # Rook is 2″ from the target: a psyker, of a higher level, in a psi-helmet. Vega is only a psyker.
    assert "Vega: 6 dice, cancelling on 5+" in shared and "Rook: 6 dice, cancelling on 3+" in shared
    assert "someone else's" in await server.watcher.click(shared, "Vega: Deny")
    picker = await server.vega.click(shared, "Vega: Deny")
    assert picker.buttons[:3] == ["No dice · 0%", "1 die · 0%", "2 dice · 11%"] and not picker.embed.image
    await server.vega.click(picker, "2 dice")
    assert "11% to be denied so far. Waiting for Rook.\nCommit dice from" in server.board

    await server.restart()

    picker = await server.rook.click(shared, "Rook: Deny")
    # Vega cancels both 1 time in 9, and one 4 times in 9, when Rook's 2 in 3 will do: 11 in 27.
    assert "1 die · 41%" in picker.buttons
    load(server, 5, 2, 3, then=1)
    await server.rook.click(picker, "1 die")
    assert "Vega denies on 5+ (+1 psyker): 5 2 → 1 cancelled" in await server.details()
    assert "Rook denies on 3+ (+1 psyker, +1 higher level, +1 Adamantium Will): 3" in await server.details()
    assert "Dread is denied" in server.card
    version = await server.version()
    await server.vega.click(shared, "Vega: Deny")
    assert await server.version() == version


async def test_first_contact_is_played_to_its_debrief_by_buttons_and_menus(server):
    gm, seer, warden = server.gm, server.vega, server.rook
    shared = await aliens_curse(server)
    await seer.click(shared, "Vega: Deny", "2 dice")
    load(server, then=1)
    await warden.click(shared, "Rook: Deny", "1 die")
    # The denial has failed. Vega panics and goes to ground, and Rook holds.
    load(server, 6, 6, 1, then=1)
    await gm.click(server.board, "GM", "End the phase")
    assert "Vega panics, and goes to ground" in server.card
    details = await server.details()
    assert "Vega (Ld 8, −2 Dread" in details and "Panic: 1 → goes to ground" in details
    assert "Vega · gone to ground, Dread\nWounds ▰▰▰ 3 · Morale" in server.board

    async def take_turn(person):
        """Shoot if there is a shot, and else make for the beacon. The aliens' dice are all 1s."""
        panel = await person.click(server.board, "All moves")
        if destroy := next((label for label in panel.labels if label.startswith("Destroy")), None):
            await person.click(panel, destroy)
        elif "Shoot" in panel.buttons:
            picker = await person.click(panel, "Shoot")
            load(server, then=4)
            await person.click(picker, picker.buttons[0])
        elif "Move" in panel.buttons and person is warden:
            await person.slash("psyphase move", name="move", details="26 3")
        else:
            await person.click(panel, "Pass")

    for _ in range(80):
        server.now += 60
        load(server, then=1)
        waiting = server.board.text.partition("Yet to act: ")[2].split("\n")[0]
        if "Between missions" in server.board:
            break
        if waiting:
            await take_turn(seer if "Vega" in waiting else warden)
        else:
            await gm.slash("psyphase move", name="bot-plays")
    assert "Debrief: First contact · Success" in server.card and "Between missions" in server.board


# For each move: what is clicked after it, the details of its command, and the words after a mention.
ORDERS = {
    Language.EN: {
        "join": (["Seer"], "seer", "join seer"),
        "move": (["Fence B"], "fence b", "go to fence b"),
        "cast": (["Clarity", "Vega", "1 die"], "clarity vega 1", "cast clarity on vega with 1 die"),
        "pass": ([], "", "pass"),
        "shoot": (["Whisperer 1"], "whisperer 1", "fire at whisperer 1"),
        "smash": (["One blow"], "one blow", "smash one blow"),
        "charge": (["Whisperer 1"], "whisperer", "charge the whisperer"),
        "deny": (["1 die"], "1", "deny with 1 die"),
        "pick-up": (["Sidearm"], "sidearm", "pick up the sidearm"),
        "run": (["Transport"], "transport", "run to the transport"),
        "use": (["Door J"], "door", "open the door"),
        "pass-turn": ([], "", "end turn"),
        "go-to-ground": ([], "", "duck"),
    },
    Language.RU: {
        "join": (["Медиум"], "медиум", "вступаю медиум"),
        "move": (["Забор B"], "забор b", "иду к забору B"),
        "cast": (["Ясность", "Вега", "1 куб"], "ясность вега 1", "применяю ясность на Вегу 1 куб"),
        "pass": ([], "", "пасую"),
        "shoot": (["Шептун 1"], "шептун 1", "стреляю в шептуна 1"),
        "smash": (["Один удар"], "один удар", "смэш один удар"),
        "charge": (["Шептун 1"], "шептун", "нападаю на шептуна"),
        "deny": (["1 куб"], "1", "блокирую 1 кубом"),
        "pick-up": (["Пистолет"], "пистолет", "подбираю пистолет"),
        "run": (["Транспорт"], "транспорт", "бегу к транспорту"),
        "use": (["Дверь J"], "дверь", "открываю дверь"),
        "pass-turn": ([], "", "конец хода"),
        "go-to-ground": ([], "", "залегаю"),
    },
}


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("way", ["button", "command", "mention"])
async def test_every_players_move_is_reached(server, way, language):
    vega = server.vega if language is Language.EN else server.person("Вега")
    gm, translate = server.gm, Translator(RULES.catalogue, language)
    vega.language, made = language, []

    async def make(name, *faces):
        clicks, details, words = ORDERS[language][name]
        label, version = translate(RULES.moves[name].label), await server.version()
        server.now += 60
        load(server, *faces, then=1)
        if way == "mention":
            await vega.say(f"@Fireteam {words}")
        elif way == "command":
            await vega.slash("psyphase move", name=label, **({"details": details} if details else {}))
        elif name == "deny":
            await vega.click(server.card, server.card.buttons[0], *clicks)
        else:
            panel = [] if label in server.board.buttons else [translate(Text("all-moves"))]
            await vega.click(server.board, *panel, label, *clicks)
        assert await server.version() == version + 1, (name, server.posts[-1])
        made.append(name)
        return next(m for m in (await server.snapshot()).campaign.game.models.values() if m.is_soldier)

    async def referee(name, details="", *faces, **who):
        server.now += 60
        load(server, *faces, then=1)
        await gm.slash("psyphase move", name=name, **who, **({"details": details} if details else {}))

    async def skip_to(step):
        while (await server.snapshot()).campaign.game.mission.step < step:
            await referee("end-phase")

    await server.start("psyphase", language=language.value)
    assert (await make("join")).is_psyker
    await server.seat(server.rook, "Trooper")
    assert (await make("move")).travelled
    await referee("place", f"{vega.name} 14 12")
    await skip_to(1)
    assert (await make("cast", 4)).effects
    assert not (await make("pass")).pool
    assert (await make("shoot")).acted
    assert (await make("smash")).smash == "always"
    await skip_to(3)
    assert (await make("charge")).acted
    await skip_to(5)
    await referee("cast", f"dread {vega.name} 1", 4, who="whisperer")
    assert (await make("deny")).bewitched
    await referee("end-phase", "", 6, 6, 3)
    await skip_to(8)
    await referee("place", f"{vega.name} 14 12")
    assert (await make("pick-up")).weapons == ["sidearm"]
    await skip_to(10)
    assert (await make("run")).deeds == ["ran"]
    await skip_to(16)
    await referee("place", f"{vega.name} 25.3 7.8")
    assert (await make("use")).acted
    assert (await make("pass-turn")).passed_until == 20
    assert "grounded" in (await make("go-to-ground")).conditions
    assert set(made) == players_moves(RULES) - {"debrief", "roll-fate", "cruise"}


async def test_three_rulesets_share_a_server_and_none_takes_anothers_moves(server):
    own_moves = {"ufo": "Read the situation", "xcom": "Overwatch", "psyphase": "Pass the turn"}
    channels = {name: server.guild.create_text_channel(name) for name in own_moves}
    for name, channel in channels.items():
        server.move_to(channel)
        await server.start(name, players=1)
    for name, channel in channels.items():
        server.move_to(channel)
        version = await server.version()
        offered = (await server.vega.click(server.board, "All moves")).everything
        for other, label in own_moves.items():
            assert (label in offered) is (other == name)
            if other != name:
                assert await server.vega.suggestions(f"{other} move", "name") == {}
                refusal = await server.vega.slash(f"{other} move", name=label)
                assert refusal.private and name in refusal
        assert await server.version() == version


async def test_a_picker_does_not_name_the_players_own_operative(server):
    await server.start("psyphase", players=1)
    assert "Vega" not in await server.vega.click(server.board, "Move")


@pytest.mark.parametrize("control", ["ft|p|alien-move|2", "ft|p|move|2|||||1|14x12"])
async def test_a_button_of_an_earlier_release_answers_with_the_current_controls(server, control):
    """The first is of a move that is gone. The second gives `move` its `model`, which is gone too."""
    await server.start("psyphase", players=1)
    version, view = await server.version(), discord.ui.View()
    view.add_item(discord.ui.Button(label="Old", custom_id=control)).stop()
    await server.bot.get_channel(server.channel.id).send(embed=discord.Embed(title="Old"), view=view)
    answer = await server.gm.click(server.posts[-1], "Old")
    assert "All moves…" in answer.buttons and await server.version() == version


async def test_the_gm_moves_an_alien_from_their_own_screen(server):
    await server.start("psyphase", players=2)
    for person in (server.vega, server.rook):
        await person.click(server.board, "Pass the turn")
    assert "Move" not in server.board.buttons
    screen = await server.gm.click(server.board, "GM")
    assert "Go to ground" in screen.labels
    await server.gm.click(screen, "Move", "Skulker 2", "Vega")
    assert "Skulker 2 moves" in server.card
    await server.gm.say("@Fireteam skulker 3 moves to Vega")
    assert "Skulker 3 moves" in server.card
