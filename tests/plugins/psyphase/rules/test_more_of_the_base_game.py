"""Overwatch, scatter, shots into melee, high skill, fast models, heights and explosions."""

from fractions import Fraction

import pytest

from bot.testkit import GM
from plugins.psyphase.map.pieces import Explosion
from plugins.psyphase.state.model import Condition
from tests.plugins.psyphase.stage import ANN, BOB, SENTRY, Always, Stage


def duel(phase, gap, side="xcom", ann=None, **grey):
    stage = Stage(side, phase)
    stage.operative(ANN, "Ann", (10, 20), **ann or {})
    stage.alien("Grey", (11 + gap, 20), **grey)
    return stage


def test_a_charged_model_first_fires_snap_shots():
    stage = duel("assault", 6)
    # Two shots at 6+, one wound at 3+, then the charge roll.
    assert "Grey fires overwatch at Ann" in stage.play(ANN, "charge", [5, 6, 3, 3, 3], target="Grey")
    assert stage["Ann"].wounds == 2 and stage.view.is_engaged(stage["Ann"])


def test_a_charger_that_overwatch_brings_down_rolls_nothing_and_the_odds_allow_for_it():
    stage = duel("assault", 7, ann={"wounds": 1})
    # Each of two shots wounds 1 time in 9, and 7+ on 2d6 comes 7 times in 12.
    assert stage.odds(ANN, "charge", target="Grey").chance == Fraction(8, 9) ** 2 * Fraction(7, 12)
    stage.play(ANN, "charge", [6, 1, 3], target="Grey")
    assert (stage["Ann"].wounds, stage["Ann"].at) == (0, (10, 20))


def test_overwatch_is_fired_once_a_turn():
    stage = duel("assault", 6)
    stage.operative(BOB, "Bob", (24, 20))
    stage.play(ANN, "charge", [1, 1, 1, 1], target="Grey")
    assert "overwatch" not in stage.play(BOB, "charge", [1, 1], target="Grey")


@pytest.mark.parametrize("grey", [{"conditions": {Condition.GROUNDED: 99}}, {"weapons": ["launcher"]}])
def test_no_overwatch_from_the_ground_or_with_a_blast(grey):
    assert "overwatch" not in duel("assault", 6, **grey).play(ANN, "charge", [1, 1], target="Grey")


def test_an_engaged_model_fires_no_overwatch():
    stage = duel("assault", 6)
    stage.operative(BOB, "Bob", (18, 20))
    stage.mission.melees.append(("Bob", "Grey"))
    assert "overwatch" not in stage.play(ANN, "charge", [1, 1], target="Grey")


def test_a_template_gives_d3_automatic_hits_on_overwatch():
    stage = duel("assault", 6, weapons=["bile"])
    stage.play(ANN, "charge", [2, 3, 3, 1, 1], target="Grey")
    assert stage["Ann"].wounds == 1


def test_overwatch_follows_the_standing_order():
    stage = duel("assault", 6, "aliens")
    stage.play(ANN, "orders", setting="overwatch-order", value="hold")
    assert "overwatch" not in stage.play(GM, "charge", [1, 1], who="Grey", target="Ann")


@pytest.mark.parametrize(
    ("dice", "wounds"),
    [([5, 4], (2, 3)), ([4, 2, 2, 4], (2, 3)), ([4, 4, 5, 3, 4], (3, 2)), ([4, 4, 5, 9], (3, 3))],
    ids=["stays", "2d6 no more than BS", "5 inches onto another", "5 inches the other way"],
)
def test_a_blast_stays_one_time_in_three_or_scatters_2d6_less_bs(dice, wounds):
    stage = duel("shooting", 12, ann={"weapons": ["launcher"]})
    stage.alien("Pale", (28, 22))
    stage.play(ANN, "shoot", dice, target="Grey")
    assert (stage["Grey"].wounds, stage["Pale"].wounds) == wounds


def test_the_odds_of_a_blast_allow_for_scatter():
    # A blast of 2″ still touches the base after 2″, which is 6 or less on 2d6 at BS 4. It wounds on 2+.
    hit = Fraction(1, 3) + Fraction(2, 3) * Fraction(15, 36)
    stage = duel("shooting", 12, ann={"weapons": ["launcher"]})
    assert stage.odds(ANN, "shoot", target="Grey").chance == hit * Fraction(5, 6)


def test_nobody_aims_into_a_melee_but_a_blast_can_scatter_there():
    stage = duel("shooting", 12, ann={"weapons": ["carbine", "launcher"]})
    stage.operative(BOB, "Bob", (23, 21))
    stage.mission.melees.append(("Bob", "Grey"))
    stage.alien("Near", (23, 18))
    stage.alien("Far", (23, 14))
    assert "Grey is in melee" in stage.refused(ANN, "shoot", weapon="carbine", target="Grey")
    assert "Grey is in melee" in stage.refused(ANN, "shoot", weapon="launcher", target="Near")
    stage.play(ANN, "shoot", [1, 6, 6, 6, 4, 4], weapon="launcher", target="Far")
    assert (stage["Grey"].wounds, stage["Bob"].wounds) == (2, 2)


@pytest.mark.parametrize(("skill", "need"), [(6, 6), (7, 5), (8, 4), (9, 3), (10, 2)])
def test_at_bs_6_to_10_a_miss_is_rolled_again(skill, need):
    hit = Fraction(5, 6) + Fraction(7 - need, 36)
    for again, wounds in (([need, 3], 2), ([need - 1], 3)):
        stage = duel("shooting", 20, ann={"bs": skill})
        assert stage.odds(ANN, "shoot", target="Grey").chance == hit * Fraction(2, 3)
        stage.play(ANN, "shoot", [1, *again], target="Grey")
        assert stage["Grey"].wounds == wounds


def test_a_flyer_moves_12_inches():
    stage = duel("movement", 40, ann={"traits": ["flyer"]})
    stage.play(ANN, "move", destination="Grey")
    assert stage["Ann"].at == (22, 20)


@pytest.mark.parametrize(("move", "x", "hit"), [("move", 16, "hit 3+"), ("cruise", 22, "hit 6+")])
def test_a_vehicle_moves_6_inches_and_fires_or_12_and_snaps(move, x, hit):
    stage = duel("movement", 30)
    mule = stage.model("Mule", (10, 24), "xcom", armour=10, weapons=["chaingun"])
    stage.play(SENTRY, move, who="Mule", destination="40 24")
    stage.skip_to("xcom", "shooting")
    assert mule.at == (x, 24) and hit in stage.offered(SENTRY, "shoot", who="Mule")["Grey"][1]


def shed(phase="movement", height=2, **given):
    """Its edges are at x = 11 and 17. Ann's base is 0.5″ short of it."""
    stage = duel(phase, 20)
    stage.piece("wall", (14, 20, 6, 6), height, **given)
    return stage


@pytest.mark.parametrize(("stairs", "x"), [(True, 14), (False, 12)])
def test_a_climb_costs_its_height_and_twice_that_with_no_stairs(stairs, x):
    stage = shed(stairs=stairs)
    stage.play(ANN, "move", destination="16 20")
    assert (stage["Ann"].at, stage["Ann"].elevation) == ((x, 20), 2)


def test_a_climb_can_be_made_at_the_plain_cost_with_an_initiative_test():
    stage = shed(height=4)
    # The test fails, and the hit is at S 6 for 2″ across and 4″ up.
    assert "S 6" in stage.play(ANN, "move", [6, 1], jump=True, destination="16 20")
    assert (stage["Ann"].at, stage["Ann"].elevation) == ((12, 20), 4)


def test_a_model_pays_to_come_down_too():
    stage = shed(stairs=True)
    stage.play(GM, "place", model="Ann", place="16 20")
    stage.play(ANN, "move", destination="Grey")
    assert (stage["Ann"].at, stage["Ann"].elevation) == ((20, 20), 0)


def test_a_model_on_a_roof_sees_and_is_seen_over_a_wall():
    stage = shed(height=4)
    stage.piece("wall", (19, 20, 0.5, 12), 3)
    ann, grey = stage["Ann"], stage["Grey"]
    assert not stage.view.sees(ann, grey)
    stage.play(GM, "place", model="Ann", place="16 20")
    assert stage.view.sight(ann, grey).concealment == stage.view.sight(grey, ann).concealment == 0
    assert stage.view.distance(ann, grey) == 14.6


def test_a_charge_onto_a_roof_pays_for_the_climb():
    stage = shed("assault", stairs=True)
    stage.play(GM, "place", model="Grey", place="14 20")
    assert "needs 5+" in stage.offered(ANN, "charge")["Grey"][1]


@pytest.mark.parametrize(("height", "wounds"), [(3, 3), (3.5, 2)])
def test_a_fall_of_more_than_3_inches_is_a_collision_with_a_fixed_structure(height, wounds):
    stage = shed(height=height)
    stage.play(GM, "place", model="Ann", place="14 20")
    assert "Ann falls" in stage.play(GM, "damage-terrain", piece="A", harm="gone")
    assert (stage["Ann"].wounds, stage["Ann"].elevation) == (wounds, 0)


def test_a_model_that_is_hurled_off_a_roof_falls():
    stage = shed("psychic", 4)
    stage.operative(ANN, "Ann", (4, 20), level=1, pool=2, powers=["hurl"])
    stage.play(GM, "place", model="Grey", place="14 20")
    stage.cast(ANN, [4, 4, 1], 2, power="hurl", target="Grey")
    assert (stage["Grey"].at, stage["Grey"].elevation, stage["Grey"].wounds) == ((20, 20), 0, 2)


def test_a_blast_pushes_those_it_hits_from_its_centre_and_into_walls():
    stage = duel("shooting", 12, ann={"weapons": ["launcher"]})
    stage.game.weapons["launcher"].push = 3
    stage.alien("Pale", (23, 22))
    stage.piece("wall", (23, 24.5, 4, 1), 3)
    stage.play(ANN, "shoot", [6, 1, 1], target="Grey")
    assert (stage["Grey"].at, stage["Grey"].wounds) == ((26, 20), 3)
    assert (round(stage["Pale"].at[1], 1), stage["Pale"].wounds) == (23.5, 2)


def test_a_blast_sets_off_a_piece_which_sets_off_the_next():
    stage = duel("shooting", 12, ann={"weapons": ["launcher"]})
    for x in (25, 28):
        stage.piece("difficult", (x, 20, 1, 1), 1, explodes=Explosion(strength=5, radius=3, push=2))
    stage.alien("Pale", (28, 23))
    assert "sets off" in stage.offered(ANN, "shoot")["Grey"][1]
    stage.play(ANN, "shoot", [6, 1, 2, 2], target="Grey")
    assert [(stage[name].at, stage[name].wounds) for name in ("Grey", "Pale")] == [
        ((21, 20), 2),
        ((28, 25), 2),
    ]
    assert stage.mission.pieces == []


def test_the_bot_climbs_a_ladder_for_a_shot():
    stage = Stage("aliens", bystanders=False)
    stage.campaign.table.options["difficulty"] = "hard"
    stage.operative(ANN, "Ann", (30, 50))
    stage.piece("wall", (30, 40, 40, 0.5), 3)
    stage.piece("wall", (30, 38, 3, 3), 4, stairs=True)
    grey = stage.alien("Grey", (30, 35.9), temperament="sniper")
    stage.alien("Lookout", (36, 44), weapons=[], conditions={"immobilised": 99})
    assert "Grey shoots at Ann" in stage.bot_plays(Always(1)) and grey.elevation == 4
