"""What the bot's thinking costs, in floors: `python -m tests.benchmarks.opponent`."""

import asyncio
import time

from bot.engine.play.flow import play_bot_turn
from bot.kit.policy.settings import AliensPlayer
from bot.testkit import GM
from tests.benchmarks import tables
from tests.benchmarks.bench import card_after, forget, ms, running, seat, undo
from tests.benchmarks.moves import choose
from tests.benchmarks.rehearsals import floor_ms
from tests.process.running import cards

OPENINGS = 30
MOST_ALIENS = 200 - len(tables.PLAYERS)
"""A map holds 200 units."""
ENDINGS = {tables.xcom: "end-block", tables.psyphase: "end-phase"}
"""The GM's move that hurries the squad along, in each ruleset whose aliens have a turn."""


def facing(stage, aliens):
    """The squad's turn, against this many aliens. All are alerted, which is the most work."""
    scene = stage(aliens + len(tables.PLAYERS)).scene
    scene.play(GM, "settings", setting="aliens-player", value=AliensPlayer.BOT)
    policy = scene.rules.policy
    troops = list(policy.troops(scene.rules.gm_view(scene.game)))
    for operative in (troop for troop in troops if not troop.opposing):
        policy.memory(scene.game).hear(operative.id, operative.at, [t.id for t in troops if t.opposing])
    scene.campaign.table.schedule.rolled_at = 0
    scene.play(GM, "rename-campaign", name="Alerted")
    return scene


def before_the_aliens_turn(stage, aliens):
    scene = facing(stage, aliens)
    while not scene.campaign.bot_turn.due:
        scene.play(GM, ENDINGS[stage])
    return scene


def aliens_turns(floor):
    print(f"{'The turn of the aliens':32}{'ms':>8}{'floors':>8}{'ms an alien':>14}")
    for stage in ENDINGS:
        for aliens in (12, MOST_ALIENS):
            scene = before_the_aliens_turn(stage, aliens)
            began = time.process_time()
            scene._enter(play_bot_turn, None, ())
            took = 1000 * (time.process_time() - began)
            name = f"{stage.__name__}, {aliens} aliens"
            print(f"{name:32}{took:8.0f}{took / floor:8.0f}{took / aliens:14.1f}", flush=True)


async def another_table(floor):
    """One table attacks and undoes, from the click that starts another's longest turn to its card."""
    async with running() as (standin, bot):
        busy, other = standin.channels[:2]
        table = tables.ufo(12)
        host, *_ = await seat(standin, bot, busy, facing(tables.xcom, MOST_ALIENS))
        gm, player, board = await seat(standin, bot, other, table.scene)
        host.channel, times = busy, []
        await host.slash("xcom move", name="end-block")
        while not any("The aliens' turn" in card.text for card in cards(standin, busy)):
            assert len(times) < 1000, cards(standin, busy)
            action = await choose(player, board, table)
            began = time.perf_counter()
            times.append((await card_after(standin, action)).at - began)
            await undo(gm)
        assert "delayed" not in cards(standin, busy)[-1].text
        print(
            f"Another table's {len(times)} clicks while {MOST_ALIENS} aliens think, in floors:",
            f"median {ms(times) / floor:.1f}, slowest {1000 * max(times) / floor:.1f}",
        )


async def opening_turn(floor):
    async with running() as (standin, bot):
        for stage, channel in zip((tables.ufo, tables.xcom, tables.psyphase), standin.channels, strict=False):
            _, player, _ = await seat(standin, bot, channel, stage(12).scene)
            times = []
            for _ in range(OPENINGS):
                opened = await player.slash("turn")
                assert "Play 1" in str(opened.message.controls), opened.message.text
                times.append(opened.latency)
                forget(standin)
                await asyncio.sleep(0.2)
            print(f"Opening /turn in {stage.__name__}: {ms(times):.0f} ms, {ms(times) / floor:.1f} floors")


def main():
    floor = asyncio.run(floor_ms())
    print(f"The floor is {floor:.2f} ms")
    aliens_turns(floor)
    asyncio.run(opening_turn(floor))
    asyncio.run(another_table(floor))


if __name__ == "__main__":
    main()
