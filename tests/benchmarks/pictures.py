"""A round's picture of a 60×60 map: `python -m tests.benchmarks.pictures`.

The squad stands somewhere new each time, so nothing that depends on its place is cached.
The goal is 30 floors from the game's state to the file, in a thread.
"""

import asyncio
import time
from io import BytesIO
from random import Random
from statistics import median

from PIL import Image

from bot.engine.display.drawing import for_table
from bot.painter import paint_for_chat
from bot.testkit import GM, Scene
from plugins.xcom.map.sight import ground_in_view
from plugins.xcom.map.squares import at
from plugins.xcom.ruleset import RULES
from tests.benchmarks.rehearsals import floor_ms

SIDE, SQUAD, ROUNDS, FLOORS = 60, 4, 12, 30


def mission(*, is_imported, has_walls):
    rng = Random(1)

    def sign(x, y):
        if y == SIDE - 1 and x < SQUAD:
            return "@"
        if has_walls and not is_imported and (x % 10 == 9 or y % 10 == 0):
            return "/" if 5 in (x % 10, y % 10) else "#"
        return "." if y % 5 == 3 or is_imported else rng.choices(".~246", (88, 4, 3, 3, 2))[0]

    rows = " ".join("".join(sign(x, y) for x in range(SIDE)) for y in range(SIDE))
    corners = [(x, y) for x in range(10, SIDE, 10) for y in range(10, SIDE, 10)] * (is_imported and has_walls)
    walls = [line for x, y in corners for line in (f"{x - 4},{y} {x + 4},{y}", f"{x},{y - 4} {x},{y + 4}")]
    known = "false" if has_walls else "true"
    return f'[missions.big]\nname = "Big"\nmap = "{rows}"\nwalls = {walls}\nplan_known = {known}'


def milliseconds(uploads, *, has_walls):
    scene = Scene(RULES)
    scene.upload(mission(is_imported=bool(uploads), has_walls=has_walls))
    for user in range(2, 2 + SQUAD):
        scene.play(user, "join", template=next(iter(RULES.content.built_in().soldiers)), name=f"Unit {user}")
    scene.play(GM, "start-mission", scenario="big")
    fight, squad = scene.game.fight, scene.game.side(alien=False)
    fight.picture = next(iter(uploads), "")
    for round in range(ROUNDS):
        for place, unit in enumerate(squad):
            unit.square = at(2 + round // 2 * 10 + place, SIDE - 1 - round // 2 * 10 - round % 2 * 5)
        if has_walls:
            eyes = tuple(unit.square for unit in squad)
            fight.explored = f"{ground_in_view(fight.grid, eyes, fight.explored_squares):x}"
        began = time.process_time()
        paint_for_chat(for_table(RULES.picture(RULES.public_view(scene.game)), str), uploads)
        yield (time.process_time() - began) * 1000


def main():
    file = BytesIO()
    Image.effect_noise((2400, 2400), 20).convert("RGB").save(file, "JPEG")
    floor = asyncio.run(floor_ms())
    print(f"The floor is {floor:.1f} ms, and {FLOORS} are allowed")
    for name, uploads in (("Drawn", {}), ("Imported", {"ground.jpg": file.getvalue()})):
        for plan, has_walls in (("open ground", False), ("unexplored rooms", True)):
            first, *rest = (each / floor for each in milliseconds(uploads, has_walls=has_walls))
            print(f"{name}, {plan}: median {median(rest):.0f}, slowest {max(rest):.0f}, first {first:.0f}")
            print(f"  The median is {median(rest) * floor:.0f} ms")


if __name__ == "__main__":
    main()
