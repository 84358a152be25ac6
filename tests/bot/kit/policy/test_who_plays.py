from bot.engine.display.events import Call
from bot.engine.play.timers import next_due
from bot.kit.policy.playing import current_plan
from bot.kit.policy.review import PlanReview
from bot.testkit import GM
from tests.bot.kit.policy.scenes import ROOK, RULES, VEGA, corridor, give_intent, operative, pass_round


def plan_of(scene):
    return current_plan(RULES.policy, scene.game)


def pinged(scene):
    return [event.block.user for event in scene.records[-1].events if isinstance(event.block, Call)]


def test_the_aliens_turn_is_owed_at_once_and_is_an_entry_of_its_own():
    scene = corridor((4, "guard"))
    assert "Grub" not in scene.play(VEGA, "wait")
    assert next_due(scene.campaign) == scene.now
    assert scene.bot_turn([6]).strip().startswith("The aliens' turn")
    assert (operative(scene).health, scene.game.block, next_due(scene.campaign)) == (2, 2, None)


def test_it_pauses_for_a_players_decision_and_then_resumes():
    scene = corridor((3, "guard"), (4, "guard"))
    operative(scene).shields = 1
    assert "Grub B shoots" not in pass_round(scene, [6])
    assert pinged(scene) == [VEGA] and not scene.campaign.bot_turn.due
    scene.play(VEGA, "shield")
    card = scene.bot_turn([6])
    assert card.strip().startswith("The aliens' turn, continued") and "Grub A shoots" not in card
    assert (operative(scene).health, scene.game.block) == (2, 2)


def test_it_does_not_wait_for_an_away_players_decision_nor_play_on_with_nobody_present():
    scene = corridor((3, "guard"), (4, "guard"))
    operative(scene).shields = 1
    scene.play(VEGA, "away", until="3 days", dice=[1])
    scene.bot_turn([6, 6])
    assert (operative(scene).health, scene.game.block, scene.campaign.bot_turn.due) == (1, 2, 0)


def test_with_nobody_able_to_act_the_bot_stops_after_a_few_turns():
    scene = corridor(20)
    scene.play(VEGA, "wait")
    operative(scene).health = 0
    for _ in range(4):
        card = scene.bot_turn()
    assert not scene.campaign.bot_turn.due and "the aliens wait" in card


def test_in_review_the_gm_is_pinged_and_nothing_moves_until_they_accept():
    scene = corridor((4, "brute"), 20, played_by="review")
    assert "Grub" not in pass_round(scene).replace("Grub A raises the alarm", "")
    assert pinged(scene) == [GM] and scene.game.units["a"].at == 4 and not scene.campaign.bot_turn.due
    ends = {id: each.to for id, each in plan_of(scene).turns.items() if each.to}
    scene.play(GM, "accept-plan", [1])
    assert ends["a"] == (2, 0) and all((scene.game.units[id].at, 0) == to for id, to in ends.items())
    assert scene.game.block == 2 and not scene.campaign.prompts and scene.game.memory.plan is None


def test_the_plan_is_played_as_shown_though_something_better_has_come_up():
    scene = corridor((2, "guard"), played_by="review", players=(VEGA, ROOK))
    operative(scene).health = 2
    scene.play(ROOK, "wait")
    pass_round(scene)
    operative(scene, ROOK).health = 1
    assert "Grub A shoots Vega" in scene.play(GM, "accept-plan", [1])


def test_a_planned_shot_at_one_who_has_fallen_is_chosen_again():
    scene = corridor((2, "guard"), (3, "guard"), played_by="review", players=(VEGA, ROOK))
    operative(scene).health = 1
    scene.play(ROOK, "wait")
    pass_round(scene)
    assert {each.target for each in plan_of(scene).turns.values()} == {operative(scene).id}
    assert "Grub B shoots Rook" in scene.play(GM, "accept-plan", [6, 1])


def test_the_gm_changes_one_unit_and_a_click_on_the_older_plan_is_refused():
    scene = corridor((3, "guard"), (4, "guard"), played_by="review")
    pass_round(scene)
    shown = plan_of(scene).edition
    assert scene.play(GM, "change-plan", cue="a", choice="nothing") == ""
    assert "The plan has changed" in scene.refused(GM, "bot-plays", edition=shown)
    card = scene.play(GM, "bot-plays", [1], edition=plan_of(scene).edition)
    assert "Grub B shoots" in card and "Grub A shoots" not in card


def test_an_intent_given_during_review_changes_the_plan():
    scene = corridor((4, "brute"), played_by="review")
    pass_round(scene)
    give_intent(scene, "Grub A", "withdraw")
    assert plan_of(scene).turns["a"].to == (6, 0)
    assert len(scene.viewer(GM).prompts(PlanReview)) == 1


def test_at_a_deadline_the_bot_plays_whoever_was_to():
    for played_by in ("review", "gm"):
        scene = corridor((4, "guard"), played_by=played_by)
        scene.play(VEGA, "wait")
        assert bool(scene.campaign.bot_turn.due) == (played_by == "review")
        if played_by == "review":
            scene.bot_turn()
        scene.deadline()
        assert scene.game.block == 1
        assert "Grub A shoots Vega" in scene.bot_turn([1])


def test_a_gm_who_goes_away_during_review_leaves_this_turn_and_the_next_to_the_bot():
    scene = corridor((4, "guard"), played_by="review")
    pass_round(scene)
    scene.play(GM, "away", until="3 days")
    assert "Grub A shoots Vega" in scene.bot_turn([1])
    assert "Grub A shoots Vega" in pass_round(scene, [1])
    scene.play(GM, "back")
    pass_round(scene)
    assert pinged(scene) == [GM]


def test_a_gm_who_plays_the_aliens_can_leave_the_rest_to_the_bot():
    scene = corridor((3, "guard"), (4, "guard"), played_by="gm")
    assert "nothing to play" in scene.refused(GM, "bot-plays")
    scene.play(VEGA, "wait")
    scene.play(GM, "wait", who="a")
    card = scene.play(GM, "bot-plays", [1])
    assert "Grub B shoots" in card and "Grub A shoots" not in card
    scene.play(VEGA, "wait")
    assert not scene.campaign.bot_turn.due
