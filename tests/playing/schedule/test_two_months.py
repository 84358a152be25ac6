"""Two months of a UFO campaign, through Discord and on the schedule."""

import re

from tests.playing.server import DAY, HOUR


async def test_a_mission_surgery_a_project_and_two_councils(server):
    gm, rook = server.gm, server.rook
    await server.start("ufo", players=2)
    await gm.slash("schedule set", when="daily at 20:00")

    async def game():
        return (await server.snapshot()).campaign.game

    async def next_turn():
        await server.wait(HOUR)
        await rook.slash("ufo move", name="rest")
        await server.wait(DAY - HOUR)

    # Vega falls, Rook stabilises her on a 10+, and the mission is won.
    await gm.slash("ufo move", name="set", details="vega health 0")
    server.dice += [6, 6]
    await rook.slash("ufo move", name="stabilise", details="vega")
    await gm.slash("ufo end-mission", outcome="success")
    assert "Vega" in server.board and "Infirmary" in server.board
    patient = next(iter((await game()).operatives.values()))
    assert (patient.stay.operations, patient.stay.turns) == (2, 10)
    assert "−50" in server.card

    # The Commander starts a project, and a 10+ cuts two turns from it.
    await rook.slash("ufo move", name="take-command")
    ideas = await rook.click(server.board, "Approve a project")
    project = max((await game()).base.projects, key=lambda one: one.turns if one.cost <= 40 else 0)
    await rook.slash("ufo approve", project=project.id)
    assert ideas.private and f"−{project.cost}" in server.card
    server.dice += [6, 6]
    await rook.slash("ufo work", project=project.id, saving="time")
    server.now -= 4 * HOUR

    finished = discharged = None
    for turn in range(1, 31):
        # The surgeon's operation, in each of the first two turns. Then a night watch with no incident.
        server.dice += [6, 6] * (turn <= 2) + [6, 6]
        await next_turn()
        assert f"Global Turn {(turn - 1) % 15 + 1}/15 is over" in server.card
        state = await game()
        if not finished and project.name in state.base.finished:
            finished = turn
        if not discharged and state.operatives[patient.id].stay is None:
            discharged = turn
    assert finished == project.turns - 2
    assert discharged == 2 + 10 and (await game()).operatives[patient.id].health == 6

    councils = [card for card in server.cards if card.message.attachments]
    assert len(councils) == 2 and all("Council" in card for card in councils)
    lines = [line for card in server.cards for line in re.findall(r"💰 (\S+):.*balance (\d+)", card.text)]
    balance = 120
    for amount, shown in lines:
        balance += int(amount.replace("−", "-").replace("\\", ""))
        assert int(shown) == balance
    assert len(lines) >= 5 and balance == (await game()).base.resources
