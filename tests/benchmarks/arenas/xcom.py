"""Equal forces on a seeded map, and the opponent to beat: "walk to the nearest enemy and attack"."""

import random

from plugins.xcom.map.paths import walking_distances
from plugins.xcom.map.squares import distance, square_name
from plugins.xcom.rules.combat.attacks import guns
from plugins.xcom.rules.combat.shooting import reload, shoot, strike
from plugins.xcom.rules.movement.routes import reach_of
from plugins.xcom.rules.movement.walking import proceed
from plugins.xcom.state.views import gm_view

WIDTH, HALF = 18, 11
KILLING_RANGE = 3
DUELLIST = """
name = "Duellist"
attributes = { agility = 6, smarts = 6, spirit = 6, strength = 6, vigor = 6 }
skills = { shooting = 6, fighting = 6, throwing = 6 }
weapons = ["rifle", "pistol", "frag"]
armour = 2
wild = false
rookie = true
edges = ["bad_luck"]
"""


HOUSE_RULES = {"alien-soak": "all"}
"""With this, and one benny for each duellist, the sides are equal."""


def arena(seed):
    """Each half of the map is the other, turned round."""
    generator = random.Random(seed)
    half = [["."] * WIDTH for _ in range(HALF)]
    for _ in range(generator.randint(10, 16)):
        x, y = generator.randrange(1, WIDTH - 3), generator.randrange(2, HALF - 2)
        sign, is_across = generator.choice("222444466##~"), generator.random() < 0.7
        for along in range(generator.randint(1, 3)):
            half[y + along * (not is_across)][x + along * is_across] = sign
    rows = ["".join(row) for row in half]
    rows += [row[::-1] for row in reversed(rows)]
    rows[-1] = "@.@..@.@".center(WIDTH, ".")
    aliens = ", ".join(f'{{ template = "duellist", square = "{x}1", alert = true }}' for x in "FHKM")
    drawn = "\n".join(rows)
    return f"""
[soldiers.duellist]{DUELLIST}
[aliens.duellist]{DUELLIST}
[missions.duel]
name = "Duel"
rounds = 20
map = '''
{drawn}
'''
aliens = [{aliens}]
objectives.all = {{ kind = "destroy" }}
"""


def rush(turn, id):
    """It always knows where the nearest enemy is. It walks up to killing range, and fires a burst."""
    view = gm_view(turn.game)
    unit = view.units[id]
    for enemy in view.nearest_enemies(unit)[:1]:
        away = walking_distances(view.grid, enemy.square)
        costs = reach_of(view, unit).costs
        square = min(costs, key=lambda s: (max(away[s], KILLING_RANGE), costs[s]))
        if square != unit.square:
            turn.attempt(proceed, id, square=square_name(square))
    for enemy in view.enemies_in_sight(unit):
        is_beside = distance(unit.square, enemy.square) <= 1
        weapon, mode = ("pistol", "double") if is_beside else ("rifle", "burst")
        if turn.attempt(shoot, id, weapon=weapon, mode=mode, target=enemy.id):
            break
        turn.attempt(strike, id, target=enemy.id)
    if unit.loaded(guns(view, unit)[0]) < 3:
        turn.attempt(reload, id, weapon="rifle")
    unit.effort.done = True
