"""The policy knows only what its side knows, and its odds are the real ones."""

import random

import pytest

from bot.api import Conduct, Line
from bot.engine.text.labels import Language
from bot.kit.policy.candidates import Brief, Mood
from bot.kit.policy.temperaments import TEMPERAMENTS
from bot.kit.rehearsal.runner import play_runs
from bot.kit.rehearsal.setup import of_new_squad
from bot.testkit import GM, Scene
from plugins.xcom.ai.estimates import Defence, arms_of, sightline
from plugins.xcom.rules.combat.attacks import Attack, attack_roll, why_cannot_attack
from plugins.xcom.ruleset import RULES
from plugins.xcom.state.content import SCENARIOS
from plugins.xcom.state.fighters import Health, Hurt, Injury, Lasts, Stance
from tests.plugins.xcom.ai.test_behaviour import against_the_bot, aliens_play, operatives_turns
from tests.plugins.xcom.arena import ANN, BOB, Arena, seeded

TWO_ROOMS = """
a.........x..
######.#####.
b.+..#.....y.
..#..+.......
"""


@pytest.mark.parametrize("square", ["A4", "D3", "E4"])
@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_an_unnoticed_operative_changes_nothing_that_the_aliens_do(temperament, square):
    def plan(bob_goes_to):
        scene = against_the_bot(TWO_ROOMS, temperament)
        scene.campaign.table.options |= {"aliens-player": "review", "difficulty": "normal"}
        if bob_goes_to:
            scene.play(BOB, "move", square=bob_goes_to)
        assert not scene.b.sees
        aliens_play(scene)
        return [(turn.steps, turn.reason) for turn in scene.game.fight.memory.plan.turns.values()]

    assert plan(square) == plan(None)


def suggestions(scene):
    return [(turn.steps, turn.worth, turn.reason()) for turn in operatives_turns(scene)]


def test_a_suggestion_betrays_neither_a_hidden_alien_nor_what_a_seen_one_carries():
    scene = Arena("a..4.....x ....###### ....#y....")
    before = suggestions(scene)
    scene.play(GM, "remove", unit=scene.y.id)
    scene.x.weapons, scene.x.skills = ["claws"], {"fighting": 6, "shooting": 12}
    assert suggestions(scene) == before


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_card_of_the_aliens_turn_names_one_that_nobody_has_seen(scenario):
    scene = Scene(RULES, scenario)
    scene.campaign.table.options["aliens-player"] = "bot"
    for user in (2, 3, 4):
        scene.play(user, "join", template="rifleman", name=f"Soldier {user}")
        scene.play(user, "orders", setting="absent-order", value="advance")
    for number, alien in enumerate(scene.game.side(alien=True)):
        alien.name = f"Secret{number}x"
    for seed in range(8):
        if scene.game.mission:
            card = (scene.bot_turn if scene.campaign.bot_turn.due else scene.deadline)(seeded(seed))
            unmet = [a.name for a in scene.game.side(alien=True) if not a.mark and isinstance(a.name, str)]
            assert not [name for name in unmet if name in card]
    assert scene.game.missions == 1


def test_an_estimate_needs_the_same_number_as_the_real_attack():
    generator, scene = random.Random(1), Arena("a.2...4........ ....6.....2.... ..............x")
    view, grid, compared = RULES.gm_view(scene.game), scene.game.fight.grid, 0
    squares = list(grid.find("."))
    for _ in range(150):
        scene.a.square, scene.x.square = generator.sample(squares, 2)
        scene.a.wounds, scene.a.one_handed = generator.randrange(4), generator.random() < 0.5
        scene.a.weapons = generator.sample(["rifle", "pistol", "smg", "shotgun", "machine-gun", "knife"], 2)
        scene.a.injuries = [Injury(hurt=generator.choice(list(Hurt)), lasts=Lasts.DAY)]
        scene.a.stance, scene.x.stance = generator.choices(list(Stance), k=2)
        line = sightline(grid, scene.a.square, scene.x.square)
        for arm in arms_of(view, scene.a):
            attack = Attack(scene.a, scene.x, arm.weapon, arm.mode)
            roll, is_legal = attack_roll(view, attack), not why_cannot_attack(view, attack)
            needed = arm.needed(Defence.of(scene.x), line.squares, line.cover)
            assert needed == (roll.target - roll.bonus if is_legal else None)
            compared += is_legal
    assert compared > 300


def test_every_turn_that_a_player_can_build_is_legal_and_reads_in_both_languages():
    drawn = "a..4......x .b......... ......2...y"
    scene = Arena(drawn)
    scene.b.health, scene.a.fired = Health.BLEEDING, {"rifle": 3}
    view = RULES.public_view(scene.game)
    me = next(troop for troop in RULES.policy.troops(view) if troop.id == scene.a.id)
    brief = Brief(Mood.FIGHT, Conduct().weights, threats=[(10.5, 0.5)], chosen=[])
    turns = list(RULES.policy.candidates(view, me, brief))
    assert {turn.kind for turn in turns} >= {
        "move",
        "shoot",
        "grenade",
        "suppress",
        "overwatch",
        "aim",
        "reload",
    }
    for turn in turns:
        for language in Language:
            scene.read([Line(turn.reason())], language)
    for first in {repr(turn.steps[0]): turn.steps[0] for turn in turns if turn.steps}.values():
        assert scene.draft(ANN, first.move, **first.given).missing is None


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_built_in_mission_plays_itself_to_an_end(scenario):
    runs = play_runs(RULES, of_new_squad(RULES, scenario, 3), range(2))
    assert all(run.report and run.report.is_over for run in runs)
