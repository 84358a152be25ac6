"""Moving, shooting, wounding, melee, vehicles and falling back."""

from fractions import Fraction

import pytest
from icepool import d6

from bot.api import Line
from bot.testkit import GM
from plugins.psyphase.state.model import Condition, Deed
from plugins.psyphase.state.sequence import NEVER
from tests.plugins.psyphase.stage import ANN, BOB, Always, Stage


def duel(phase="shooting", gap=15, ann=None, **alien):
    stage = Stage("xcom", phase)
    stage.operative(ANN, "Ann", (10, 10), **(ann or {}))
    stage.alien("Grey", (11 + gap, 10), **alien)
    return stage


def test_a_model_moves_six_inches_once_a_phase():
    stage = duel("movement")
    assert "Ann moves 6″" in stage.play(ANN, "move", destination="Grey")
    assert stage["Ann"].at == (16, 10)
    assert stage.refused(ANN, "move", destination="Grey") == "Ann has acted in this phase."


def test_a_move_stops_an_inch_from_the_enemy():
    stage = duel("movement", gap=4)
    stage.play(ANN, "move", destination="Grey")
    assert stage.view.distance(stage["Ann"], stage["Grey"]) == 1


@pytest.mark.parametrize("typed", ["12.5 7", "12,5 7", "12.5, 7", "(12,5; 7)", "12.5x7", "12.5,7"])
def test_a_position_can_be_typed(typed):
    stage = duel("movement")
    stage.play(ANN, "move", destination=typed)
    assert stage["Ann"].at == (12.5, 7)


def test_a_position_off_the_table_is_refused():
    assert "off the table" in duel("movement").refused(ANN, "move", destination="-1 7")


def test_running_is_a_d6_instead_of_shooting():
    stage = duel()
    stage.play(ANN, "run", [4], destination="Grey")
    assert stage["Ann"].at == (14, 10)
    assert "has acted" in stage.refused(ANN, "shoot", target="Grey")


@pytest.mark.parametrize(("bs", "need"), [(1, 6), (3, 4), (5, 2)])
def test_shooting_hits_on_seven_minus_bs(bs, need):
    assert "miss" in duel(ann={"bs": bs}).play(ANN, "shoot", [need - 1], target="Grey")
    assert "1 hit" in duel(ann={"bs": bs}).play(ANN, "shoot", [need, 1], target="Grey")


@pytest.mark.parametrize(("gap", "shots"), [(12, 2), (12.1, 1), (24, 1)])
def test_rapid_fire_has_two_shots_within_half_range(gap, shots):
    assert "miss" in duel(gap=gap).play(ANN, "shoot", [1] * shots, target="Grey")


def test_a_target_out_of_range_says_so_and_spends_nothing():
    stage = duel(gap=24.1)
    assert stage.refused(ANN, "shoot", target="Grey") == "Grey is 24.1″ away, and the range is 24″."
    assert not stage["Ann"].acted


def test_heavy_only_snaps_after_moving():
    stage = duel(ann={"weapons": ["chaingun"], "deeds": [Deed.MOVED]})
    assert "Hit 6+ (snap shots: moved): 5 5 5 → miss" in stage.play(ANN, "shoot", [5, 5, 5], target="Grey")


@pytest.mark.parametrize("weapon", ["launcher", "bile"])
def test_blasts_and_templates_cannot_snap(weapon):
    stage = duel(gap=5, ann={"weapons": [weapon], "conditions": {Condition.GROUNDED: NEVER}})
    assert "cannot fire snap shots" in stage.refused(ANN, "shoot", target="Grey")


def test_a_blast_hits_friend_and_foe_beside_its_target():
    stage = duel(ann={"weapons": ["launcher"]})
    stage.operative(BOB, "Bob", (26, 12.5))
    stage.alien("Far", (26, 7.4))
    assert "Friends in harm’s way: Bob" in stage.offered(ANN, "shoot")["Grey"][1]
    stage.play(ANN, "shoot", [5, 2, 2], target="Grey")
    assert [stage[name].wounds for name in ("Grey", "Bob", "Far")] == [2, 2, 3]


def test_a_template_hits_all_in_its_line_and_ignores_cover():
    stage = duel(gap=6, ann={"weapons": ["bile"]})
    stage.piece("difficult", (16, 10, 0.5, 4), 0.9)
    stage.alien("Near", (13, 10.5))
    stage.play(ANN, "shoot", [3, 3], target="Grey")
    assert (stage["Grey"].wounds, stage["Near"].wounds) == (2, 2)


@pytest.mark.parametrize(
    ("weapon", "shots", "barred"),
    [("carbine", 2, 1), ("chaingun", 3, 1), ("sidearm", 1, 0), ("needler", 2, 0)],
)
def test_rapid_fire_and_heavy_bar_a_charge(weapon, shots, barred):
    stage = duel(gap=5, ann={"weapons": [weapon]}, weapons=[])
    stage.play(ANN, "shoot", [1] * shots, target="Grey")
    stage.skip_to("xcom", "assault")
    if barred:
        assert "after firing a Rapid Fire or Heavy" in stage.refused(ANN, "charge", target="Grey")
    else:
        assert "contact" in stage.play(ANN, "charge", [3, 2], target="Grey")


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        ({"deeds": [Deed.RAN]}, "after running"),
        ({"conditions": {Condition.GROUNDED: NEVER}}, "gone to ground"),
        ({"conditions": {Condition.FALLING_BACK: NEVER}}, "falling back"),
    ],
)
def test_running_lying_and_falling_back_bar_a_charge(state, reason):
    assert reason in duel("assault", 5, ann=state).refused(ANN, "charge", target="Grey")


@pytest.mark.parametrize(
    ("toughness", "need"), [(1, 2), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 6), (8, 7)]
)
def test_the_wound_chart(toughness, need):
    assert duel(t=toughness).odds(ANN, "shoot", target="Grey").chance == Fraction(4, 6) * Fraction(
        7 - need, 6
    )


def test_double_strength_is_instant_death():
    stage = duel(t=2)
    assert "Instant Death" in stage.play(ANN, "shoot", [3, 2], target="Grey")
    assert stage["Grey"].dead


@pytest.mark.parametrize(
    ("saves", "need"),
    [
        ({"save": 4}, 4),
        ({"save": 5}, 7),
        ({"save": 4, "invulnerable": 3}, 3),
        ({"save": 5, "invulnerable": 6}, 6),
        ({"save": 1}, 2),
    ],
)
def test_ap_removes_armour_and_the_best_save_is_taken(saves, need):
    shot = (d6 >= 3) & (d6 >= 3) & (d6 < need)
    assert duel(gap=6, **saves).odds(ANN, "shoot", target="Grey").chance == (2 @ shot >= 1).probability(True)


def test_a_failed_save_costs_a_wound():
    stage = duel(gap=6, save=4)
    stage.play(ANN, "shoot", [3, 3, 3, 3, 3, 4], target="Grey")
    assert stage["Grey"].wounds == 2


def test_going_to_ground_lasts_until_the_end_of_the_next_turn():
    stage = Stage("aliens", "shooting")
    stage.operative(ANN, "Ann", (10, 10))
    stage.alien("Grey", (26, 10))
    stage.play(ANN, "go-to-ground")
    assert "cover 6+: 6 → 1 saved" in stage.play(GM, "shoot", [3, 3, 6], who="Grey", target="Ann")
    stage.skip_to("xcom", "movement")
    assert "gone to ground" in stage.refused(ANN, "move", destination="Grey")
    stage.skip_to("xcom", "shooting")
    assert "miss" in stage.play(ANN, "shoot", [5], target="Grey")
    stage.skip_to("aliens", "movement")
    assert not stage["Ann"].conditions


def brawl(ann=None, **alien):
    stage = duel("assault", 0, ann, **alien)
    stage.mission.melees.append(("Ann", "Grey"))
    return stage


BRAVE = [1, 1]
"""Passes the Fear test that opens every melee."""


def test_a_charge_is_2d6_inches():
    stage = duel("assault", 7, weapons=[])
    assert stage.odds(ANN, "charge", target="Grey").chance == (2 @ d6 >= 7).probability(True)
    assert "falls short" in stage.play(ANN, "charge", [3, 3], target="Grey")
    assert stage["Ann"].at == (10, 10)


def test_the_charger_has_an_extra_attack_and_blows_go_by_initiative():
    stage = duel("assault", 7, ann={"i": 4}, w=1, weapons=[])
    stage.play(ANN, "charge", [3, 4], target="Grey")
    card = stage.play(GM, "end-phase", [*BRAVE, 1, 4, 4])
    assert "Grey is killed" in card
    assert "Grey hits" not in card


def test_equal_initiative_strikes_at_once():
    stage = brawl({"w": 1}, w=1)
    stage.play(GM, "end-phase", [*BRAVE, 4, 4, 4, 4])
    assert (stage["Ann"].wounds, stage["Grey"].wounds) == (0, 0)


@pytest.mark.parametrize(("ws", "against", "need"), [(4, 3, 3), (3, 3, 4), (2, 4, 4), (2, 5, 5)])
def test_the_melee_hit_chart(ws, against, need):
    assert f"Ann hits Grey on {need}+" in brawl({"ws": ws}, ws=against).play(GM, "end-phase", Always(1))


def test_fleshbane_wounds_on_two():
    stage = brawl({"traits": ["fleshbane"]}, t=9, a=0, traits=["fearless"])
    stage.play(GM, "end-phase", [*BRAVE, 4, 2])
    assert stage["Grey"].wounds == 2


def test_armourbane_adds_a_die():
    stage = brawl({"traits": ["armourbane"]}, armour=12)
    assert "4 + 5 +3 S = 12 → glancing hit" in stage.play(GM, "end-phase", [*BRAVE, 4, 4, 5])


def test_smash_is_ap_2_and_trades_its_attacks_when_that_is_better():
    stage = brawl({"traits": ["smash"], "a": 3}, t=2, w=1, save=2, a=0)
    assert "Grey is killed" in stage.play(GM, "end-phase", [*BRAVE, 4, 1, 1, 3])
    stage = brawl({"traits": ["smash"], "a": 2, "s": 6}, t=10, a=0, traits=["fearless"])
    assert "Wound 4+ (S 10, T 10)" in stage.play(GM, "end-phase", [*BRAVE, 4, 4])


@pytest.mark.parametrize(
    ("trade", "toughness", "dice", "blow"), [("always", 1, [4, 1], "S 6"), ("never", 6, [4, 1, 1, 1], "S 3")]
)
def test_smashs_trade_is_the_players_to_make_even_against_the_odds(trade, toughness, dice, blow):
    stage = brawl({"traits": ["smash"], "a": 3}, t=toughness, a=0)
    stage.operative(BOB, "Bob", (16, 10))
    stage.play(ANN, "smash", trade=trade)
    assert stage.refused(BOB, "smash", trade=trade) == "Bob does not have Smash."
    assert f"({blow}, T {toughness})" in stage.play(GM, "end-phase", [*BRAVE, *dice])


def test_engaged_models_neither_move_nor_shoot_nor_take_cover():
    stage = brawl()
    stage.operative(BOB, "Bob", (30, 10))
    stage.piece("difficult", (12.5, 10, 0.5, 4), 0.9)
    stage.skip_to("xcom", "movement")
    assert "locked in melee" in stage.refused(ANN, "move", destination="5 5")
    stage.skip_to("xcom", "shooting")
    assert "locked in melee" in stage.refused(ANN, "shoot", target="Grey")
    assert "no save" in stage.read(
        [Line(stage.odds(GM, "shoot", force=True, who="Bob", target="Grey").detail)]
    )


@pytest.mark.parametrize(("test", "flees"), [([3, 3], False), ([3, 4, 2, 3], True)])
def test_the_loser_tests_at_minus_the_margin(test, flees):
    stage = brawl({"a": 2}, a=0)
    stage.mission.step = 7
    card = stage.play(GM, "end-phase", [*BRAVE, 4, 4, 4, 4, *test])
    assert "Ld 8, −2 lost the fight" in card
    assert stage["Grey"].at == ((11, 5) if flees else (11, 10))
    assert stage.view.is_engaged(stage["Ann"]) is not flees


def tank_shot(dice, ap=5):
    stage = duel(armour=8, weapons=["chaingun"])
    stage.game.weapons["carbine"].ap = ap
    stage.play(ANN, "shoot", [3, *dice], target="Grey")
    return stage


@pytest.mark.parametrize(
    ("dice", "ap", "hull", "conditions"),
    [
        ([3], 5, 3, []),
        ([4], 5, 2, []),
        ([5, 3], 5, 2, ["shaken"]),
        ([5, 4], 5, 2, ["stunned"]),
        ([5, 6], 5, 2, ["immobilised"]),
        ([5, 3], 2, 2, ["stunned"]),
        ([5, 6], 2, 0, []),
        ([5, 5], 1, 0, []),
    ],
)
def test_glances_penetrations_and_the_damage_table(dice, ap, hull, conditions):
    tank = tank_shot(dice, ap)["Grey"]
    assert (tank.wounds, list(tank.conditions), tank.dead) == (hull, conditions, hull == 0)


def test_a_five_destroys_a_weapon():
    assert tank_shot([5, 5])["Grey"].weapons == []


def test_a_stunned_vehicle_stays_put_and_snaps():
    stage = tank_shot([5, 4])
    stage.skip_to("aliens", "movement")
    assert "stunned" in stage.refused(GM, "move", who="Grey", destination="Ann")
    stage.skip_to("aliens", "shooting")
    assert "miss" in stage.play(GM, "shoot", [5, 5, 5], who="Grey", target="Ann")


def fleeing(at=(10, 10), **given):
    stage = Stage("aliens", "assault")
    stage.operative(ANN, "Ann", at, conditions={Condition.FALLING_BACK: NEVER}, **given)
    return stage


@pytest.mark.parametrize(("ld", "dice"), [(8, [4, 4]), (1, [1, 1])])
def test_a_model_regroups_on_leadership_or_a_double_one(ld, dice):
    stage = fleeing(ld=ld)
    stage.play(GM, "end-phase", dice)
    assert not stage["Ann"].conditions


def test_a_model_falls_back_to_the_transport_and_only_snaps():
    stage = fleeing()
    stage.piece("transport", (40, 10, 4, 4), 3)
    stage.alien("Grey", (17, 25))
    stage.play(GM, "end-phase", [4, 5, 3, 4])
    assert stage["Ann"].at == (17, 10)
    stage.skip_to("xcom", "shooting")
    assert "miss" in stage.play(ANN, "shoot", [5], target="Grey")


def test_with_no_transport_it_stops_at_its_own_edge():
    stage = fleeing((10, 92))
    stage.play(GM, "end-phase", [4, 5, 6, 6])
    assert stage["Ann"].at == pytest.approx((10, 95.5), abs=0.02)
