"""What a rehearsal plays, and what it makes of the runs."""

import re
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from bot.checking import installed
from bot.chronicle.rehearsed import chronicle_of_run
from bot.engine.journal.upgrading import load
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal
from bot.kit.rehearsal.picture import picture
from bot.kit.rehearsal.report import as_json, report_lines
from bot.kit.rehearsal.results import Results, confidence_interval
from bot.kit.rehearsal.runner import by_policy, play_runs, start
from bot.kit.rehearsal.sandbox import Sandbox
from bot.kit.rehearsal.setup import built_in_missions, of_campaign, of_new_squad
from bot.painter import paint
from bot.testkit import GM, Scene
from tests.bot.kit.rehearsal.staged import TOO_FAR, VIGIL, Staged, setup_of

RULES = Staged()
RULESETS = installed()
MISSIONS = [(name, mission) for name, rules in RULESETS.items() for mission in built_in_missions(rules)]


def rehearse(setup, runs=2, rules=RULES):
    return Results(rules, setup, play_runs(rules, setup, range(1, runs + 1)))


def staged(name, squad=2):
    return rehearse(setup_of(RULES, VIGIL.replace("Vigil", name), squad))


def figures(results):
    return as_json(results, Translator(results.rules.catalogue, Language.EN))


def words(results, language=Language.EN):
    return "\n".join(map(Translator(results.rules.catalogue, language), report_lines(results)))


@pytest.mark.parametrize(
    ("won", "runs", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (20, 20, 0.8389, 1)]
)
def test_the_margin_is_wilsons_interval(won, runs, low, high):
    assert confidence_interval(won, runs) == pytest.approx((low, high), abs=1e-4)


def test_a_mission_that_cannot_be_lost_is_won_in_every_run():
    results = staged("Vigil")
    expected = {"runs": 2, "won": 2, "lost": 0, "stalled": 0, "rounds": 3, "dead": 0, "harm": {}}
    assert figures(results).items() >= expected.items()
    # Wilson's lower bound for 2 of 2 is 2 / (2 + 1.96²) = 34%.
    assert "**Chance to win: 100%** ± 66%" in words(results) and "3.0 on average, usually 3" in words(results)


def test_a_lost_mission_says_why_and_which_objectives_were_achieved():
    results = rehearse(setup_of(RULES, TOO_FAR))
    expected = {"won": 0, "lost": 2, "rounds": 2, "losses": {"out_of_time": 2}}
    assert figures(results).items() >= (expected | {"objectives": {"mast": 0, "all": 1}}).items()
    assert "100% · Time has run out" in words(results)


def test_harm_is_shared_by_cause_and_a_fall_counts_once_even_if_it_ends_the_mission():
    results = staged("Ambush")
    assert figures(results)["harm"] == {"Sniper": 0.75, "Mine": 0.25}
    assert figures(results)["losses"] == {"squad_down": 2}
    assert [fall.operative for fall in results.runs[0].falls] == list(results.squad)
    assert "75% · Sniper\n25% · Mine" in words(results)


def test_a_run_that_cannot_go_on_is_stalled_and_neither_won_nor_lost():
    results = staged("Stall")
    assert figures(results).items() >= {"won": 0, "lost": 0, "stalled": 2, "stalled_runs": [1, 2]}.items()
    assert "Runs that got stuck, and count as not won: 2" in words(results)


def test_a_fault_in_the_rules_names_its_run_and_seed():
    with pytest.raises(RuntimeError, match="run 1 of the rehearsal with seed 0"):
        staged("Fault")


@pytest.mark.parametrize(("name", "mission"), MISSIONS)
def test_every_built_in_mission_is_played_to_its_end(name, mission):
    rules = RULESETS[name]
    for squad in (1, 5):
        results = rehearse(of_new_squad(rules, mission, squad), 1, rules)
        assert (len(results.squad), results.stalled) == (squad, [])
        assert results.dead <= len(results.falls) <= squad


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_report_picture_and_chronicle_tell_of_the_same_runs_in_both_languages(rules):
    results = rehearse(of_new_squad(rules, "first-contact", 2), 2, rules)
    for language in Language:
        translate = Translator(rules.catalogue, language)
        assert f"{results.chance:.0%}" in words(results, language)
        assert Image.open(BytesIO(paint(picture(results, translate)))).width > 500
    report = results.runs[1].report
    page = chronicle_of_run(rules, results.setup, 2, Language.EN, 0).decode()
    assert re.search("<h1>First [Cc]ontact, rehearsal 2</h1>", page) and f"{report.rounds} round" in page


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_run_depends_on_its_seed_and_number_and_not_on_the_runs_before_it(rules):
    setup = of_new_squad(rules, "first-contact", 3, seed=7)
    runs = play_runs(rules, setup, [1, 2])
    assert play_runs(rules, setup, [2]) == runs[1:]


def table_on_watch():
    scene = Scene(RULES)
    scene.upload(VIGIL + TOO_FAR)
    for user in (2, 3, 4):
        scene.play(user, "join", template="medic")
    scene.play(GM, "start-mission", plan="vigil", roster="all")
    return scene


def test_the_present_position_is_played_on_with_the_real_squad():
    scene = table_on_watch()
    scene.deadline()
    next(iter(scene.game.operatives.values())).health = 1
    setup = of_campaign(RULES, scene.campaign.model_dump_json(), "", 1)
    assert load(RULES, setup.state).game == scene.game
    results = rehearse(setup)
    assert (results.first_round, results.rounds, results.won) == (2, 3, 2)
    assert list(results.squad.values()) == ["P2", "P3", "P4"]


def test_a_planned_mission_can_be_rehearsed_during_another():
    results = rehearse(of_campaign(RULES, table_on_watch().campaign.model_dump_json(), "far", 1))
    assert (results.name, results.lost, len(results.squad)) == ("Too far", 2, 3)


def test_absent_players_and_an_archived_table_make_no_difference():
    scene = table_on_watch()
    before = of_campaign(RULES, scene.campaign.model_dump_json(), "", 1)
    scene.campaign.table.is_archived = True
    scene.campaign.table.players[2].away_until = scene.now + 1
    assert of_campaign(RULES, scene.campaign.model_dump_json(), "", 1) == before


@pytest.mark.parametrize(("mission", "reason"), [("", "no-mission"), ("vigil", "rehearsal-no-squad")])
def test_a_rehearsal_needs_a_mission_and_a_squad(mission, reason):
    with pytest.raises(Refusal) as refusal:
        of_campaign(RULES, Scene(RULES).campaign.model_dump_json(), mission, 1)
    assert refusal.value.reason.key == reason


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_each_ruleset_plays_on_from_the_middle_of_a_fight_or_starts_another(rules):
    setup = of_new_squad(rules, "first-contact", 2)
    sandbox = Sandbox(rules, setup.state, "fight")
    start(sandbox, setup)
    sandbox.enter(partial(by_policy, unit=next(iter(rules.characters(rules.public_view(sandbox.game))))))
    for mission in ("", "first-contact"):
        results = rehearse(of_campaign(rules, sandbox.campaign.model_dump_json(), mission, 1), 1, rules)
        assert (len(results.squad), results.stalled) == (2, [])
