"""Warp dice, manifesting, the powers, and Mind Overload."""

from fractions import Fraction

import pytest
from icepool import d6

from bot.testkit import GM
from plugins.psyphase.content.profiles import Side, Stat, Trait
from tests.plugins.psyphase.stage import ANN, BOB, Stage

POWERS = ["spike", "hurl", "veil", "clarity", "mend", "dread", "wither", "puppet"]


def seance(side="xcom", phase="psychic", pool=8, **ann):
    stage = Stage(side, phase)
    stage.operative(ANN, "Ann", (10, 10), level=2, pool=pool, powers=POWERS, **ann)
    stage.alien("Grey", (21, 10))
    return stage


@pytest.mark.parametrize("side", ["xcom", "aliens"])
def test_every_psyker_has_level_plus_d6_plus_abilities_on_either_turn(side):
    stage = seance(side, "movement", pool=0, warp=1)
    stage.alien("Witch", (40, 40), level=3, powers=["veil"])
    stage.play(GM, "end-phase", [4, 2])
    assert (stage["Ann"].pool, stage["Witch"].pool) == (7, 5)
    assert "Warp 7" in stage.board()
    stage.play(GM, "end-phase")
    assert (stage["Ann"].pool, stage["Witch"].pool) == (0, 0)


def test_the_option_of_one_die_for_everyone():
    stage = seance(phase="movement", pool=0)
    stage.alien("Witch", (40, 40), level=3)
    stage.play(GM, "settings", setting="warp-die", value="shared")
    stage.play(GM, "end-phase", [4])
    assert (stage["Ann"].pool, stage["Witch"].pool) == (6, 7)


def test_each_number_of_dice_shows_its_exact_chances():
    offered = seance(pool=6).offered(ANN, "cast", power="wither", target="Grey")
    known = {"2": "1/4", "3": "1/2", "4": "11/16", "5": "13/16", "6": "57/64"}
    assert {id: chance for id, (chance, _) in offered.items()} == {n: Fraction(f) for n, f in known.items()}
    for count in range(2, 7):
        safe = (count @ (d6 == 6) < 2).probability(True)
        assert offered[str(count)][1] == f"to manifest · {round(100 * safe)}% without Overload"


def test_a_power_needs_charges_to_its_cost_and_is_tried_once_a_phase():
    stage = seance()
    assert "1 charge, failed" in stage.cast(ANN, [3, 4, 1], 3, power="wither", target="Grey")
    assert (stage["Ann"].pool, stage["Grey"].effects) == (5, [])
    assert "Warp 8 → 5" in stage.card()
    assert stage.why_not(ANN, "cast", power="wither") == "Wither has been tried in this phase."


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"power": "dread", "target": "Grey", "dice": 9}, "Ann has only 8 warp dice left."),
        ({"power": "wither", "target": "Grey", "dice": 1}, "This power needs at least 2 dice."),
        ({"power": "dread", "target": "Lurker"}, "Lurker is 108.7″ away, and the range is 24″."),
        ({"power": "mend", "target": "Ann"}, "Ann has no wound to heal."),
    ],
)
def test_a_bad_cast_says_why(given, reason):
    assert seance().why_not(ANN, "cast", **given) == reason


def test_a_cast_in_the_wrong_phase_says_why():
    reason = seance(phase="shooting").refused(ANN, "cast", power="dread")
    assert reason == "That belongs to the psychic phase, and this is the shooting phase."


def test_blessings_and_curses_last_until_the_casters_next_psychic_phase():
    stage = seance()
    stage.cast(ANN, [4], 1, power="veil", target="Ann")
    stage.cast(ANN, [4, 1], 1, power="dread", target="Grey")
    stage.skip_to("aliens", "shooting")
    card = stage.play(GM, "shoot", [3, 4, 3, 4], who="Grey", target="Ann")
    assert "Hit 4+ (BS 4, −1 Dread): 3 4 → 1 hit" in card
    assert "shield 4++: 4 → 1 saved" in card
    stage.skip_to("xcom", "movement")
    assert stage["Grey"].stat(Stat.LD) == 6
    stage.skip_to("xcom", "psychic")
    assert "No longer in effect: Veil (Ann), Dread (Grey)" in stage.card()
    assert (stage["Ann"].effects, stage["Grey"].effects) == ([], [])


def test_witchfire_shoots_and_a_blessing_heals():
    stage = seance(wounds=1)
    stage.cast(ANN, [4, 1, 3, 2, 3], 1, power="spike", target="Grey")
    stage.cast(ANN, [4, 4], 2, power="mend", target="Ann")
    assert (stage["Grey"].wounds, stage["Ann"].wounds) == (2, 2)


def test_a_controlled_alien_is_played_by_its_master_until_the_control_ends():
    stage = seance()
    stage.alien("Other", (40, 10))
    stage.cast(ANN, [4, 4, 4, 6], 3, power="puppet", target="Grey")
    stage.skip_to("xcom", "shooting")
    stage.play(ANN, "shoot", [3, 3], who="Grey", target="Other")
    assert stage["Other"].wounds == 2
    stage.skip_to("xcom", "psychic")
    assert stage["Grey"].side is Side.ALIENS


def test_a_controlled_operative_is_the_gms_until_the_master_falls():
    stage = Stage("aliens", "psychic")
    stage.operative(ANN, "Ann", (10, 10))
    stage.operative(BOB, "Bob", (40, 10))
    stage.alien("Witch", (20, 10), level=1, pool=3, powers=["puppet"], w=1)
    stage.cast(GM, [4, 4, 4, 6], 3, who="Witch", power="puppet", target="Ann")
    stage.skip_to("aliens", "shooting")
    assert "Ann" in stage.offered(GM, "shoot")
    stage.skip_to("xcom", "shooting")
    assert stage.refused(ANN, "shoot") == "Ann is not under your control now."
    assert "Ann is free" in stage.play(BOB, "shoot", [3, 3], target="Witch")


PASS, FAIL = [4, 4], [4, 5]


@pytest.mark.parametrize(
    ("table", "wounds", "pool", "locked"),
    [
        ([1, *PASS], 2, 6, []),
        ([1, *FAIL], 0, 0, []),
        ([2], 2, 6, ["clarity"]),
        ([3, 2], 2, 4, []),
        ([4], 2, 6, []),
        ([5, *PASS], 3, 6, []),
        ([5, *FAIL], 2, 6, []),
        ([6, *PASS], 3, 6, []),
        ([6, *FAIL], 2, 6, []),
    ],
)
def test_the_overload_table_allows_no_save(table, wounds, pool, locked):
    stage = seance(save=2, invulnerable=2)
    stage.cast(ANN, [6, 6, *table], 2, power="clarity", target="Ann")
    ann = stage["Ann"]
    assert (ann.wounds, ann.pool, ann.locked, ann.dead) == (wounds, pool, locked, wounds == 0)
    assert ann.has(Trait.SMASH) is (table == [6, *PASS])


def test_two_sixes_overload_even_a_failed_test_and_one_does_not():
    assert "Overload" in seance().cast(ANN, [6, 6, 1, 4], 3, power="puppet", target="Grey")
    assert "Overload" not in seance().cast(ANN, [6, 5, 1], 3, power="puppet", target="Grey")


def test_a_lock_lasts_until_the_mission_ends():
    stage = seance()
    stage.cast(ANN, [6, 6, 2], 2, power="clarity", target="Ann")
    stage.skip_to("xcom", "psychic")
    assert "locked by a Mind Overload" in stage.why_not(ANN, "cast", power="clarity")
    stage.play(GM, "end-mission")
    assert stage["Ann"].locked == []


def test_the_surge_lasts_until_their_next_own_psychic_phase():
    stage = seance()
    stage.cast(ANN, [6, 6, 6, *PASS], 2, power="clarity", target="Ann")
    stage.skip_to("xcom", "movement")
    assert all(map(stage["Ann"].has, [Trait.FLESHBANE, Trait.ARMOURBANE, Trait.SMASH]))
    assert stage["Ann"].stat(Stat.INVULNERABLE) == 3
    stage.skip_to("xcom", "psychic")
    assert stage["Ann"].stat(Stat.INVULNERABLE) == 0
