"""A move against the bare durable click, which is clicked in turn with it.

A time runs from sending the click, command or post to the arrival of its card. Each move is undone.
"""

import asyncio
import time

from tests.benchmarks import tables
from tests.benchmarks.bench import FLOOR, card_after, forget, has_dice, ms, running, seat, undo

CLICKS = 100
CASES = [(stage, units, 0) for stage in (tables.ufo, tables.xcom, tables.psyphase) for units in (12, 120)]
CASES += [(tables.ufo, 12, 20_000)]


async def choose(player, board, table):
    """Opens the picker, and gives the last step."""
    picker = (await player.click(board, table.button)).message
    if any(control.get("label", "").startswith(table.option) for control in picker.controls):
        return player.click(picker, table.option)
    menus = [c for c in picker.controls if any(table.option in o["label"] for o in c.get("options", ()))]
    if menus:
        choice = player.select(picker, table.option, menu=menus[0]["custom_id"])
        if table.scene.rules.name != "xcom":
            return choice
    else:
        choice = player.submit(await player.click(picker, "Type it"), {"": table.option})
    # A typed target, and one from xcom's menu, shows its odds before it is played.
    return player.click((await choice).message, table.button)


async def main():
    async with running(FLOOR) as (bare, _), running() as (standin, bot):
        clicker = bare.user("Clicker")
        buttons = (await clicker.slash("floor")).message
        print(f"{'Click to card, ms':44}{'floor':>7}{'button':>14}{'command':>14}{'mention':>14}")
        for (stage, units, journal), channel in zip(CASES, standin.channels, strict=False):
            table = stage(units)
            entries = (
                (await asyncio.to_thread(tables.long_campaign, "ufo", journal)).entries if journal else None
            )
            gm, player, board = await seat(standin, bot, channel, table.scene, entries)
            times = {way: [] for way in ("floor", "button", "command", "mention")}
            for _ in range(CLICKS):
                for way in ("button", "command", "mention"):
                    times["floor"].append((await clicker.click(buttons, "Click 1")).latency)
                    if way == "button":
                        action = await choose(player, board, table)
                    elif way == "command":
                        action = player.slash(f"{table.scene.rules.name} {table.move}", **table.options)
                    else:
                        action = player.say(f"@Fireteam {table.words}")
                    began = time.perf_counter()
                    card = await card_after(standin, action)
                    times[way].append(card.at - began)
                    assert has_dice(card), card.text
                    await undo(gm)
                    forget(standin)
                    await asyncio.sleep(0.003)
            floor, *others = map(ms, times.values())
            name = f"{stage.__name__}, {units} units" + f", {journal:,} entries" * bool(journal)
            print(f"{name:44}{floor:7.2f}", *(f"{t:6.1f} {t / floor:5.2f}×" for t in others), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
