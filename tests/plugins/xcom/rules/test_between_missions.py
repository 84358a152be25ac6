"""Bennies, experience, advances, and what carries over from one mission to the next."""

import pytest

from bot.testkit import GM
from plugins.xcom.rules.base.advances import advances_due
from plugins.xcom.state.fighters import Attribute, Edge
from tests.plugins.xcom.arena import ANN, MISS, Arena


def at_base(xp=0):
    scene = Arena()
    scene.play(GM, "end-mission")
    scene.a.xp = xp
    return scene


@pytest.mark.parametrize(
    ("rookie", "edges", "bennies"),
    [
        (False, [], 3),
        (True, [], 2),
        (False, [Edge.LUCK], 4),
        (False, [Edge.LUCK, Edge.GREAT_LUCK], 5),
        (True, [Edge.BAD_LUCK], 1),
    ],
)
def test_bennies_at_the_start_of_each_mission(rookie, edges, bennies):
    scene = at_base()
    scene.a.rookie, scene.a.edges, scene.a.bennies = rookie, edges, 9
    scene.play(GM, "start-mission", scenario="first-contact")
    assert scene.a.bennies == bennies


@pytest.mark.parametrize(
    ("loss", "special", "bennies", "xp"),
    [(True, False, 0, 3), (False, False, 0, 5), (False, True, 0, 7), (True, False, 2, 4)],
)
def test_experience(loss, special, bennies, xp):
    scene = Arena("ab.....x")
    scene.a.bennies = bennies
    if loss:
        scene.harm("b", 30, MISS)
    scene.play(GM, "end-mission", special=special)
    assert scene.a.xp == xp
    assert scene.is_out("b") == loss
    scene.play(GM, "award", unit="Ann", xp=2)
    assert scene.a.xp == xp + 2


@pytest.mark.parametrize(("xp", "advances"), [(4, 0), (5, 1), (79, 15), (80, 16), (89, 16), (90, 17)])
def test_an_advance_every_five_and_every_ten_from_eighty(xp, advances):
    assert advances_due(at_base(xp).a) == advances


def test_an_attribute_rises_once_a_rank():
    scene = at_base(20)
    scene.play(ANN, "raise-attribute", trait="vigor")
    assert "once a rank" in scene.refused(ANN, "raise-attribute", trait="agility")
    scene.play(ANN, "take-edge", edge="quick")
    scene.play(ANN, "name-edge", name="Steady Hands")
    scene.play(ANN, "raise-attribute", trait="vigor")
    assert (scene.a.attributes[Attribute.VIGOR], scene.a.edges) == (10, [Edge.QUICK])
    assert "no advance" in scene.refused(ANN, "take-edge", edge="luck")


def test_a_new_skill_or_one_at_its_attribute_or_two_below():
    scene = at_base(15)
    assert "two that are both below" in scene.refused(ANN, "raise-skills", skills=["shooting", "fighting"])
    scene.play(ANN, "raise-skills", skills=["stealth"])
    scene.play(ANN, "raise-skills", skills=["shooting"])
    scene.a.skills["throwing"] = 4
    assert "a second too" in scene.refused(ANN, "raise-skills", skills=["stealth"])
    scene.play(ANN, "raise-skills", skills=["stealth", "throwing"])
    assert scene.a.skills == {"shooting": 8, "fighting": 6, "throwing": 6, "healing": 6, "stealth": 6}


@pytest.mark.parametrize(("vigor", "wounds"), [([5, 1], 2), ([6, 1, 1], 1), ([6, 4, 1], 0), ([1, 1], 3)])
def test_a_rollover_is_five_days_of_natural_healing(vigor, wounds):
    scene = at_base()
    scene.a.wounds = 2
    scene.rollover(vigor)
    assert scene.a.wounds == wounds


def test_wounds_and_injuries_carry_over_but_a_days_injury_passes():
    scene = at_base()
    scene.a.wounds = 1
    for lasts in ("day", "until_healed", "for_ever"):
        scene.play(GM, "give-injury", unit="Ann", hurt="scar", lasts=lasts)
    scene.rollover(MISS)
    scene.play(GM, "start-mission", scenario="cold-storage")
    assert (scene.a.wounds, [injury.lasts for injury in scene.a.injuries]) == (
        1,
        ["until_healed", "for_ever"],
    )
