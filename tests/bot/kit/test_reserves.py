import pytest

from plugins.ufo.state.fighters import Stay
from plugins.xcom.state.fighters import Health
from tests.bot.kit.missions.fields import ANN, BOB, GM, Psyphase, Ufo, Xcom

REACH = 'main = { kind = "reach", place = "desk" }'
SCALED = ["", "min_squad = 3"]
every_ruleset = pytest.mark.parametrize("field", [Ufo, Xcom, Psyphase])


def characters(scene, user):
    living = scene.rules.characters(scene.viewer(user).public)
    return [id for id in scene.campaign.table.players[user].characters if id in living]


def knock_down(scene, user):
    unit = scene.unit(user)
    if isinstance(scene, Xcom):
        unit.health = Health.DOWN
    else:
        setattr(unit, "health" if isinstance(scene, Ufo) else "wounds", 0)
    return scene.follow()


@every_ruleset
def test_a_player_whose_operative_dies_gets_a_new_one_in_the_same_mission(field):
    scene = field(REACH, enemies=SCALED)
    assert "Join gives you a new operative" in scene.kill(ANN)
    scene.join(0)
    assert scene.id(ANN) in scene.active
    assert len(scene.enemies) == 1


@every_ruleset
def test_a_reserve_brings_no_more_enemies(field):
    scene = field(REACH, enemies=SCALED)
    assert "until Ann is back" in knock_down(scene, ANN)
    scene.join(0)
    scene.follow()
    assert len(characters(scene, ANN)) == 2
    assert len(scene.enemies) == 1


@every_ruleset
def test_a_second_replacement_waits_until_the_mission_is_over(field):
    scene = field(REACH)
    scene.kill(ANN)
    scene.join(0)
    assert "Join" not in scene.kill(ANN)
    assert not scene.campaign.table.players[ANN].may_join
    assert "Join gives you a new operative" in scene.put("desk", BOB)


@every_ruleset
def test_a_house_rule_keeps_reserves_for_between_missions(field):
    scene = field(REACH)
    scene.campaign.table.options["reserve-timing"] = "between_missions"
    assert "Join" not in scene.kill(ANN)
    assert "Join" in scene.put("desk", BOB)


def test_a_reserve_leaves_when_its_operative_is_back_and_returns_if_the_debrief_is_taken_back():
    scene = Xcom(REACH)
    ann = scene.id(ANN)
    knock_down(scene, ANN)
    scene.join(0)
    reserve = scene.id(ANN)
    assert "Ann is back on duty" in scene.put("desk", BOB)
    assert characters(scene, ANN) == [ann]
    scene.play(GM, "resume-mission")
    assert characters(scene, ANN) == [ann, reserve]


def test_a_reserve_stays_for_good_if_its_operative_dies():
    scene = Xcom(REACH)
    ann = scene.id(ANN)
    knock_down(scene, ANN)
    scene.join(0)
    reserve = scene.id(ANN)
    scene.kill(ann)
    scene.put("desk", BOB)
    assert characters(scene, ANN) == [reserve]
    assert not scene.campaign.table.players[ANN].may_join


def test_a_long_stay_in_the_infirmary_brings_an_offer_that_lapses_on_discharge():
    scene = Ufo(REACH)
    scene.put("desk", BOB)
    scene.unit(ANN).stay = Stay(cost=0, operations=0, turns=6)
    assert "until Ann is back" in scene.follow()
    assert "until Ann is back" not in scene.follow()
    scene.unit(ANN).stay = None
    scene.follow()
    assert not scene.campaign.table.players[ANN].may_join
