"""How the bot plays, one short scene for each thing that it does."""

import pytest

from bot.api import Conduct, Line
from bot.engine.moves.viewer import PolicyViewer
from bot.kit.policy.choosing import rate, rate_cue
from bot.kit.policy.situation import Situation
from bot.testkit import GM
from plugins.xcom.map.squares import distance, square_at, square_name
from plugins.xcom.rules.combat.cover import terrain_cover
from plugins.xcom.ruleset import RULES
from plugins.xcom.state.fighters import Health, Stance
from tests.plugins.xcom.arena import ANN, BOB, MISS, Arena, seeded


def against_the_bot(drawn, temperament="skirmisher", weapons=None):
    scene = Arena(drawn)
    scene.campaign.table.options |= {"aliens-player": "bot", "difficulty": "hard"}
    scene.game.armoury |= {id: RULES.gm_view(scene.game).armoury[id] for id in weapons or ()}
    for alien in scene.game.side(alien=True):
        alien.temperament, alien.weapons = temperament, weapons or alien.weapons
    return scene


def aliens_play(scene, seed=1):
    scene.end_block(seeded())
    return scene.bot_turn(seeded(seed))


def choice(scene, sign="x"):
    """The alien's best turn, in the aliens' block."""
    if not scene.game.fight.block % 2:
        scene.end_block(seeded())
    side = Situation(RULES.policy, PolicyViewer(RULES, scene.campaign), opposing=True)
    return rate_cue(side, scene.ids[sign])[0].candidate


def operatives_turns(scene, sign="a"):
    """The best first."""
    side = Situation(RULES.policy, PolicyViewer(RULES, scene.campaign), opposing=False)
    me = side.troops[scene.ids[sign]]
    return [each.candidate for each in rate(side, me, Conduct().brief(side, me))]


def end_of(turn):
    return square_name(square_at(turn.to))


def moves_of(turn):
    return [step.move for step in turn.steps]


def test_it_fires_from_cover():
    turn = choice(against_the_bot("a.........4... .............x"))
    assert (end_of(turn), turn.kind) == ("L1", "shoot")


def test_it_goes_round_cover_for_a_clear_shot():
    scene = against_the_bot("....... ....... a6....x ....... .......")
    turn = choice(scene)
    assert terrain_cover(scene.game.fight.grid, square_at(turn.to), scene.a.square) < 6
    assert turn.kind == "shoot" and "to flank" in scene.read([Line(turn.reason())])


def test_it_finishes_off_the_wounded_first():
    scene = against_the_bot("a........ ........x b........")
    scene.b.wounds = 3
    assert choice(scene).target == scene.b.id


def test_a_guard_watches_the_door_that_the_squad_must_use():
    scene = against_the_bot("a..#..... ...+....x ...#.....", "guard")
    aliens_play(scene)
    assert square_name(scene.x.watch.square) == "D2"


def test_it_throws_a_grenade_at_a_bunched_squad():
    scene = against_the_bot("a4...... b4.....x c4......", weapons=["needler", "frag"])
    turn = choice(scene)
    assert turn.kind == "grenade" and "catching Ann, Bob, Cat" in scene.read([Line(turn.reason())])


def test_no_grenade_is_thrown_near_a_friend():
    scene = against_the_bot("a4...... by.....x c4......", weapons=["needler", "frag"])
    assert choice(scene).kind != "grenade"


def test_a_controller_suppresses_a_bunched_squad():
    scene = against_the_bot("a......... b........x c.........", "controller", ["arc-lance", "shrieker"])
    assert choice(scene).kind == "suppress"


def test_a_brute_charges_across_open_ground():
    scene = against_the_bot("a.....x ....4..", "brute", ["claws"])
    turn = choice(scene)
    assert (moves_of(turn), distance(square_at(turn.to), scene.a.square)) == (["proceed", "strike"], 1)


def test_a_coward_fires_and_shuts_the_door():
    scene = against_the_bot("#######.# a...../x# #######.#", "coward", ["needler"])
    assert moves_of(choice(scene)) == ["shoot", "door"]


@pytest.mark.parametrize(("bennies", "first"), [(3, ["recover"]), (0, [])])
def test_it_buys_off_shaken_if_it_has_a_benny(bennies, first):
    scene = against_the_bot("a...x")
    scene.end_block()
    scene.x.shaken, scene.game.fight.bennies = True, bennies
    assert [move for move in moves_of(choice(scene)) if move == "recover"] == first


def test_it_rerolls_a_likely_shot_once_and_asks_the_gm_nothing():
    scene = against_the_bot("a.x", weapons=["needler"])
    scene.play(GM, "set-intent", units=scene.x.id, intent="hold")
    scene.game.fight.bennies = 3
    scene.end_block()
    scene.bot_turn([1, 1])
    assert (scene.game.fight.bennies, scene.asked(GM)) == (2, [])


def test_it_keeps_its_action_rather_than_take_a_poor_snap_shot():
    scene = against_the_bot("a############### ..............4x", weapons=["needler"])
    scene.play(ANN, "proceed", seeded(), square="A2")
    assert scene.x.seen and not scene.x.effort.actions


def test_the_prone_get_up_to_move():
    scene = against_the_bot("a.....x", "brute", ["claws"])
    scene.x.stance = Stance.PRONE
    assert moves_of(choice(scene))[0] == "stance"


def test_a_shot_alerts_those_in_earshot_and_no_others():
    scene = against_the_bot("a....x#y............z")
    scene.shoot(MISS)
    minds = scene.game.fight.memory.minds
    assert minds[scene.y.id].alerted and scene.z.id not in minds


def test_it_searches_where_it_last_saw_someone():
    scene = against_the_bot("a...........x .############ .............", "brute")
    scene.play(ANN, "move", square="C3")
    assert end_of(choice(scene)) == "G1"


def test_the_beaten_run_and_the_squad_is_told_when_they_are_gone():
    scene = against_the_bot("a.....x......... ......y######### ################", "coward")
    scene.harm("y", 9)
    assert "Grey 1 breaks and runs" in aliens_play(scene)
    cards = [aliens_play(scene) for _ in range(2)]
    assert "Grey 1 has fled the field" in cards[1]


def test_an_open_soak_does_not_hold_up_the_aliens():
    scene = against_the_bot("a...x")
    scene.a.bennies = 1
    scene.end_block()
    scene.harm("a", 9)
    scene.bot_turn(seeded())
    assert (scene.game.fight.block, scene.asked(ANN)[0]) == (2, "Wounded")


def test_a_careful_absentee_takes_cover_and_one_who_holds_stays():
    scene = Arena("a..4.............x b.................")
    scene.x.wild, scene.x.armour = True, 4
    scene.order("absent-order", "hold", BOB)
    scene.deadline(seeded())
    assert (scene.where("a"), scene.where("b")) == ("C1", "A2")
    assert scene.b.fired


def test_an_absentee_with_an_empty_gun_reloads():
    scene = Arena()
    scene.a.weapons, scene.a.fired = ["rifle"], {"rifle": 27}
    assert "reloads" in scene.deadline(seeded())


@pytest.mark.parametrize(("spending", "thrown"), [("nothing", 0), ("supplies", 1)])
def test_an_absentee_throws_a_grenade_only_with_leave(spending, thrown):
    scene = Arena("......x a.....y ......z")
    scene.order("absent-spending", spending)
    scene.deadline(seeded())
    assert scene.a.fired.get("frag", 0) == thrown


def test_first_aid_comes_before_a_poor_shot():
    scene = Arena("a..b..................6x")
    scene.b.health = Health.BLEEDING
    assert moves_of(operatives_turns(scene)[0]) == ["proceed", "stabilise"]
