"""Seeded random play: it never crashes, sticks, or shows the squad what it cannot see."""

import random
import re

import pytest

from bot.engine.dice import RandomDice
from bot.engine.display.events import Title
from bot.engine.standard_moves.gms import GROUP as OFFICES
from bot.engine.text.labels import Language
from bot.kit.missions.forces import call_up_reserves
from bot.kit.missions.hooks import Situation
from bot.testkit import GM, Scene, play_at_random
from plugins.xcom.map.squares import at, square_name
from plugins.xcom.ruleset import RULES
from plugins.xcom.state.content import SCENARIOS

MISSIONS = 200
BATCHES = 10
ATTEMPTS = 36
WEIGHTS = {name: 0.15 for name, move in RULES.moves.items()} | {
    name: 0 for name, move in RULES.moves.items() if move.group in ("table", OFFICES)
}
WEIGHTS |= {
    "move": 4,
    "shoot": 4,
    "command": 12,
    "end-block": 1,
    "throw": 1,
    "overwatch": 0.6,
    "suppress": 0.6,
}
WEIGHTS |= {name: 4 for name, move in RULES.moves.items() if move.answers}
WEIGHTS |= {"end-mission": 0, "debrief": 0, "orders": 0.2, "remove-player": 0.02, "harm": 0.5, "rename": 0}


def skirmish(seed):
    """Three operatives, and aliens with names of their own, a few of them close by."""
    generator = random.Random(seed)
    scene = Scene(RULES, SCENARIOS[seed % len(SCENARIOS)])
    game, grid = scene.game, scene.game.fight.grid
    near = [
        at(x, y)
        for x in range(1, grid.width)
        for y in range(grid.height - 9, grid.height)
        if grid.is_open(at(x, y))
    ]
    # As large a squad would, this brings the aliens in before they are moved and named.
    game.fight.script.squad = 3
    scene._enter(lambda turn: call_up_reserves(Situation(turn)), GM, ())
    aliens = game.side(alien=True)
    for alien, square in zip(
        aliens[:3], generator.sample([s for s in near if not game.is_taken(s)], 3), strict=True
    ):
        alien.square = square
    for number, alien in enumerate(aliens):
        alien.name = f"Secret{number}x"
    for user in (2, 3, 4):
        scene.play(
            user,
            "join",
            template=generator.choice(list(RULES.library(game).soldiers)),
            name=f"Soldier {user}",
        )
    return scene


def shown(view):
    blocks = [*RULES.board(view), *(block for id in view.units for block in RULES.sheet(view, id))]
    return blocks, RULES.picture(view)


def check_secrets(scene, attempt):
    game = scene.game
    public = [event.block for event in scene.records[-1].events if event.to == "all"]
    assert not public or isinstance(public[0], Title)
    read = scene.card() + scene.board() + (attempt.seen if attempt.user != GM else "")
    unmet = [alien for alien in game.side(alien=True) if not alien.mark]
    assert not [alien.name for alien in unmet if isinstance(alien.name, str) and alien.name in read]
    if attempt.played and attempt.move.name in ("command", "spawn"):
        hidden = {square_name(alien.square) for alien in unmet}
        assert hidden.isdisjoint(re.findall(r"(?:on|(?<!shoots )at) ([A-Z]+\d+)(?!\d| opens)", scene.card()))


def check_that_the_unseen_change_nothing(scene):
    without = scene.game.model_copy(update={"units": {id: u for id, u in scene.game.units.items() if u.seen}})
    assert shown(RULES.public_view(without)) == shown(RULES.public_view(scene.game))


def check_sight(game):
    grid, squad = game.fight.grid, [unit for unit in game.side(alien=False) if unit.able]
    for alien in game.side(alien=True):
        assert alien.seen == (alien.revealed or any(grid.sees(unit.square, alien.square) for unit in squad))
    standing = [unit.square for unit in game.units.values() if unit.able]
    assert len(standing) == len(set(standing))


@pytest.mark.parametrize("batch", range(BATCHES))
def test_random_missions(batch):
    for seed in range(batch, MISSIONS, BATCHES):
        scene, dice = skirmish(seed), lambda seed=seed: RandomDice(random.Random(seed))
        for attempt in play_at_random(scene, seed, ATTEMPTS, WEIGHTS):
            check_secrets(scene, attempt)
            if not scene.game.mission:
                break
            check_sight(scene.game)
        check_that_the_unseen_change_nothing(scene)
        scene.board(GM, Language.RU)
        block = scene.game.mission and scene.game.fight.block
        scene.deadline(dice())
        if scene.campaign.bot_turn.due:
            scene.bot_turn(dice())
        if scene.game.mission:
            assert (
                scene.game.fight.block > block or scene.game.fight.ending or not scene.game.side(alien=False)
            )
            scene.play(GM, "end-mission", dice())
        assert not any(RULES.prompts[pending.kind].is_timed() for pending in scene.campaign.prompts.values())


def test_a_long_campaign_stays_small():
    scene = skirmish(0)
    weights = WEIGHTS | {"end-mission": 1, "debrief": 4, "start-mission": 1, "spawn": 0, "join": 0.02}
    for attempt in play_at_random(scene, 0, 500, weights):
        check_secrets(scene, attempt)
    assert scene.game.missions > 1
    assert len(scene.campaign.model_dump_json()) < 40_000
