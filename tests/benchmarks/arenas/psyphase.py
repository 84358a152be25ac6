"""Psyphase's part in the duels: random tables, and the plain opponent that the policy must beat."""

import random

from plugins.psyphase.rules.combat.shooting import possible_shots, shoot
from plugins.psyphase.rules.movement.charging import charge
from plugins.psyphase.rules.movement.moving import move_, run
from plugins.psyphase.rules.tabletop.destinations import position_id
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.visibility import full_view

SIZE = 36
PROFILE = """
stats = { ws = 3, bs = 4, s = 3, t = 3, w = 2, i = 3, a = 1, ld = 9, save = 5 }
traits = ["fearless"]
weapons = ["carbine"]
"""
"""Fearless, because only X-COM tests for panic and Fear, which would make the sides unequal."""


def arena(seed):
    """The table is the same from both ends."""
    dice, pieces = random.Random(seed), []
    for index in range(dice.randint(4, 7)):
        x, y, angle = dice.randint(4, 32), dice.randint(8, 17), dice.randint(-40, 40)
        is_wall = dice.random() < 0.3
        surface, height = ("wall", 3) if is_wall else ("difficult", dice.choice([0.8, 1, 1.2]))
        rest = f'name = "Piece", surface = "{surface}", height = {height}, cover = {dice.choice([4, 5])}'
        length = dice.randint(3, 6)
        for mark, (across, down) in zip("AB", [(x, y), (SIZE - x, SIZE - y)], strict=True):
            box = f"box = [{across}, {down}, {length}, 0.8], angle = {angle}"
            pieces.append(f'{{ letter = "{mark}{index}", {box}, {rest} }}')
    landing = dice.randint(8, 28)
    models = (f'{{ template = "rival", at = [{SIZE - landing - step}, 4] }}' for step in (0, 2, -2, 4))
    return f"""
ruleset = "psyphase"

[temperaments.steady]
name = "Steady"
nerve = 1

[templates.duellist]
name = "Duellist"
origin = "xcom"
{PROFILE}
[templates.rival]
name = "Rival"
origin = "aliens"
temperament = "steady"
{PROFILE}
[missions.duel]
name = "Duel"
rounds = 20
size = [{SIZE}, {SIZE}]
landing = [{landing}, {SIZE - 4}]
pieces = [{", ".join(pieces)}]
models = [{", ".join(models)}]
objectives.win = {{ kind = "destroy" }}
"""


def rush(turn, unit):
    """One phase of it. It walks to the nearest enemy even if its side does not see them."""
    view = full_view(turn.game)
    model = view.models[unit]
    enemy = view.nearest_enemy(model)
    shot = next(possible_shots(view, model), None)
    if enemy and view.phase is Phase.MOVEMENT:
        turn.attempt(move_, unit, destination=position_id(tuple(round(part, 1) for part in enemy.at)))
    elif shot and view.phase is Phase.SHOOTING:
        turn.attempt(shoot, unit, weapon=shot[0], target=shot[1].id)
    elif enemy and view.phase is Phase.SHOOTING:
        turn.attempt(run, unit, destination=position_id(tuple(round(part, 1) for part in enemy.at)))
    elif enemy and view.phase is Phase.ASSAULT:
        turn.attempt(charge, unit, target=enemy.id)
    turn.rules.policy.finish(turn, unit)
