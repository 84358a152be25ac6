"""Deny the Witch."""

import pytest
from icepool import d6

from bot.engine.display.events import Call, Line, Offer
from bot.testkit import GM
from tests.plugins.psyphase.stage import ANN, BOB, CAT, Always, Stage


def coven(**cat):
    """The witch is at x = 30, and her target, Cat, at x = 35."""
    stage = Stage("aliens", "psychic")
    stage.alien("Witch", (30, 10), level=2, pool=9, powers=["dread", "wither", "veil"])
    stage.operative(CAT, "Cat", (35, 10), **cat)
    return stage


def curse(stage, faces, count=None, power="dread", target="Cat"):
    return stage.cast(GM, faces, count or len(faces), who="Witch", power=power, target=target)


def two_psykers():
    stage = coven()
    stage.operative(ANN, "Ann", (20, 10), level=3, pool=5)
    stage.operative(BOB, "Bob", (10, 10), level=1, pool=4)
    return stage


@pytest.mark.parametrize(
    ("traits", "face", "denied"),
    [([], 5, 0), ([], 6, 1), (["adamantium_will"], 5, 1), (["adamantium_will"], 4, 0)],
)
def test_a_target_that_is_no_psyker_has_one_die(traits, face, denied):
    stage = coven(traits=traits)
    curse(stage, [4, face], 1)
    assert len(stage["Cat"].effects) == 1 - denied


def test_a_target_has_its_die_against_every_power_and_a_psyker_has_none():
    stage = coven()
    assert "Cat denies" in curse(stage, [4, 6], 1)
    assert "Cat denies" in curse(stage, [4, 4, 6], 2, "wither")
    assert "denies" not in curse(coven(level=1, pool=0), [4])


def test_all_commit_first_and_then_roll_together():
    stage = two_psykers()
    curse(stage, [4, 5])
    blocks = [event.block for event in stage.records[-1].events]
    assert [block.owner for block in blocks if isinstance(block, Offer)] == ["Ann", "Bob"]
    assert [block.user for block in blocks if isinstance(block, Call)] == [ANN, BOB]
    assert "Waiting for Bob" in stage.deny(ANN, 2)
    assert "Waiting for Bob" in stage.board()
    stage.campaign = stage.rules.document.model_validate_json(stage.campaign.model_dump_json())
    card = stage.deny(BOB, 3, [1, 4, 3, 6, 5, 1])
    assert "Ann denies on 4+ (+1 psyker, +1 higher level): 4 3 → 1 cancelled" in card
    assert "Bob denies on 6+: 6 5 1 → 1 cancelled" in card
    assert "Dread is denied" in card
    assert (stage["Ann"].pool, stage["Bob"].pool, stage.campaign.prompts) == (3, 1, {})


def test_more_dice_than_the_pool_and_another_players_prompt_are_refused():
    stage = two_psykers()
    curse(stage, [4])
    assert stage.why_not(ANN, "deny", dice=6) == "Ann has only 5 warp dice left."
    assert "someone else's" in stage.why_not(CAT, "deny", who=stage.viewer(ANN).inbox()[0].id)


@pytest.mark.parametrize(
    ("x", "need"), [(17, 3), (16.9, 6), (5, 6), (4.9, None), (48, 3), (48.1, 6), (60, 6), (60.1, None)]
)
def test_a_level_8_psyker_in_a_helmet_by_distance_from_caster_or_target(x, need):
    stage = coven(level=1, pool=0)
    stage.operative(ANN, "Ann", (x, 10), level=8, pool=3, traits=["adamantium_will"])
    curse(stage, [4])
    if need is None:
        assert not stage.campaign.prompts
        assert stage["Cat"].effects
    else:
        assert stage.offered(ANN, "deny")["1"][0] == (d6 >= need).probability(True)
        assert f"Ann cancels on {need}+" in question(stage, ANN)


def question(stage, user):
    return stage.read([Line(stage.viewer(user).inbox()[0].question)])


def test_the_gms_ruling_on_a_distance_reaches_an_open_prompt():
    stage = two_psykers()
    curse(stage, [4])
    stage.play(GM, "set-distance", model="Bob", target="Witch", distance="12")
    assert "Bob cancels on 5+" in question(stage, BOB)


def test_an_equal_level_gives_nothing_and_a_natural_one_fails():
    stage = coven(level=2, pool=2)
    assert "cancelling on 5+" in curse(stage, [4])
    stage = coven(level=8, pool=2, denial=5)
    curse(stage, [4, 4])
    assert "1 cancelled" in stage.deny(CAT, 2, [1, 2])


def test_every_charge_must_be_cancelled_not_just_the_cost():
    stage = coven(level=3, pool=5)
    curse(stage, [4, 4, 4])
    assert "Only 2 of 3" in stage.deny(CAT, 3, [6, 6, 1])
    assert stage["Cat"].effects


def test_nobody_is_asked_when_it_cannot_be_stopped():
    stage = coven(level=3, pool=2)
    assert "Too many charges" in curse(stage, [4, 4, 4])
    assert (stage.campaign.prompts, stage["Cat"].pool) == ({}, 2)


def test_each_is_shown_the_chance_with_the_dice_already_committed():
    stage = two_psykers()
    curse(stage, [4, 5])
    stage.deny(ANN, 2)
    for count, (chance, _) in stage.offered(BOB, "deny").items():
        cancelled = 1 @ (d6 >= 6) + 2 @ (d6 >= 4) + int(count) @ (d6 >= 6)
        assert chance == (cancelled >= 2).probability(True)


@pytest.mark.parametrize(
    ("order", "target", "spent"),
    [
        ("three", "Cat", 3),
        ("all_if_target", "Cat", 0),
        ("all_if_target", "Ann", 5),
        ("all", "Cat", 5),
        ("never", "Ann", 0),
    ],
)
def test_a_standing_order_can_answer_at_once(order, target, spent):
    stage = coven()
    stage.operative(ANN, "Ann", (20, 10), level=3, pool=5)
    stage.play(ANN, "orders", setting="denial-dice", value=order)
    stage.play(ANN, "orders", setting="denial-time", value="at_once")
    curse(stage, Always(4), 1, target=target)
    assert (stage["Ann"].pool, stage.campaign.prompts) == (5 - spent, {})


def test_the_deadline_answers_for_the_absent_and_leaves_the_gm_the_next_phase():
    stage = two_psykers()
    curse(stage, [4])
    stage.deny(ANN, 0)
    assert "Bob denies on 6+: 1 1 6" in stage.deadline([1, 1, 1, 6])
    assert stage.now_playing == (1, "aliens", "shooting")


def test_the_phase_waits_for_the_answers_but_the_gm_can_end_it():
    stage = two_psykers()
    stage["Witch"].pool, stage["Lurker"].pool = 1, 0
    curse(stage, [4])
    assert stage.now_playing == (1, "aliens", "psychic")
    assert "Dread is denied" in stage.play(GM, "end-phase", Always(6))


def test_two_powers_can_wait_at_once_and_a_spent_psyker_is_asked_no_more():
    stage = coven(level=3, pool=3)
    curse(stage, [4])
    curse(stage, [4, 4], power="wither")
    first = stage.viewer(CAT).inbox()[0].id
    stage.commit(stage.draft(CAT, "deny", who=first, dice=3), [6, 1, 1])
    assert ([effect.stats for effect in stage["Cat"].effects], stage.campaign.prompts) == (
        [{"s": -1, "t": -1}],
        {},
    )


def test_a_power_lapses_when_its_caster_is_removed():
    stage = two_psykers()
    curse(stage, [4])
    stage.play(GM, "remove-model", model="Witch")
    assert (stage.campaign.prompts, stage.mission.castings, stage["Cat"].effects) == ({}, [], [])


@pytest.mark.parametrize("asked", [False, True])
def test_aliens_deny_by_the_same_rules_and_friends_do_not(asked):
    stage = Stage("xcom", "psychic")
    stage.operative(ANN, "Ann", (10, 10), level=1, pool=3, powers=["veil"])
    stage.operative(BOB, "Bob", (12, 10), level=5, pool=5)
    stage.alien("Witch", (20, 10), level=2, pool=4)
    if asked:
        stage.play(GM, "settings", setting="alien-denial", value="gm")
        stage.cast(ANN, [4], 1, power="veil", target="Bob")
        card = stage.deny(GM, 2, [3, 4])
    else:
        card = stage.cast(ANN, [4, 3, 4], 1, power="veil", target="Bob")
    assert "Witch denies on 4+ (+1 psyker, +1 higher level): 3 4" in card
    assert (stage["Bob"].effects, stage["Bob"].pool, stage["Witch"].pool) == ([], 5, 2)


def test_a_horde_of_psykers_puts_five_powers_to_the_table_at_a_time():
    stage = coven(level=3, pool=9)
    for number in range(6):
        stage.alien(f"Witch {number}", (30, 12 + 2 * number), level=1, pool=2, powers=["dread"])
    stage["Witch"].powers, stage["Lurker"].pool = ["dread"], 0
    stage.bot_plays(Always(4))
    assert len(stage.viewer(CAT).inbox()) == 5
    for _ in range(5):
        stage.commit(stage.draft(CAT, "deny", who=stage.viewer(CAT).inbox()[0].id, dice=0), Always(4))
    stage.bot_turn(Always(4))
    assert len(stage.viewer(CAT).inbox()) == 2
