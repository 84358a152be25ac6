"""Content files, as a GM would write them."""

import pytest

from bot.engine.content import library
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal
from bot.testkit import GM
from plugins.ufo.ruleset import RULES
from plugins.ufo.state.terms import Stat
from tests.plugins.ufo.scenes import BO, BOTCH, EXAMPLE, STRONG, VEGA, base

RUSSIAN = """
[Enemies."Серый Гость"]
  Name = "Серый гость  "
  Health = "4"
  Stress = 5
  Conditions = ["Concealed", "concealed"]
  Weapon = { Name = "Луч", Damage = 2, Grade = "STRAY" }

[Missions."Тёмный лес"]
  Name = "Тёмный лес"
  "Supply distance" = 1
  Enemies = [{ Template = "серый_гость", Count = 2 }, { template = " Wasp ", hidden = true }]
""".replace("\n", " \r\n")
MOVE = '[moves.x]\nname = "X"\nstat = "mind"\n'
SQUAD = '[squads.flint]\nname = "Flint"\n'
RADAR = '[projects.radar]\nname = "Radar"\ndepartment = "construction"\n'


def download(stage, language=Language.EN):
    return library.as_text(RULES.library(stage.game), Translator(RULES.catalogue, language))


def test_the_manuals_example_is_joined_as_worked_at_and_started(home):
    assert home.upload(EXAMPLE) == ""
    home.play(9, "join", template="Quartermaster", name="Dee")
    assert home.unit("Dee").stats[Stat.EMPATHY] == 2
    assert "+10: Barter" in home.play(9, "special-job-alone", [4, 4], which="Barter")
    assert "Mission: The Silo" in home.gm("start-mission", plan="silo", roster="all")
    assert "Borer 2" in home.board() and "Hidden Lurker" in home.board(GM)


def test_a_russian_file_from_windows_reads_like_a_clean_one(home):
    home.upload(RUSSIAN)
    home.gm("start-mission", plan="темный лес", roster="all")
    assert "Серый гость 2 · Concealed\nHealth ▰▰▰▰ 4" in home.board()
    assert home.game.mission.supply_distance == 1


def test_players_learn_nothing_of_an_upload(home):
    secrets = RUSSIAN + MOVE.replace('"X"', '"Серый ход"') + "[classes.x]\nname = 'Серый'\noffered = false\n"
    secrets += "weapon = 'rifle'\nitem = 'medkit'\nmove = 'x'\n"
    secrets += "stats = { strength = 0, agility = 0, mind = 0, perception = 0, empathy = 0 }"
    assert home.upload(secrets) == ""
    view = home.viewer(VEGA).view
    shown = repr([view.moves, view.library, list(view.classes())]) + home.board(VEGA)
    assert "Серый" not in shown and "лес" not in shown


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (RUSSIAN.replace("Health", "Helth"), "no key “Helth”. The nearest is “health”"),
        (RUSSIAN.replace("Wasp", "Wosp"), "enemies[2].template: There is no “wosp”. The nearest is “wasp”"),
        (
            RUSSIAN.replace("Count = 2", "Count = 250"),
            "темный-лес.enemies: Enemies on a mission: the limit is 250",
        ),
        (RUSSIAN.replace("Damage = 2", "Damage = 1000"), "weapon.damage: It must be at most 12"),
        (EXAMPLE.replace('"pistol"', '"pistole"'), "classes.quartermaster.weapon: There is no “pistole”"),
        (EXAMPLE.replace(", empathy = 2", ""), "classes.quartermaster.stats.empathy: This is required"),
        (
            MOVE + 'aim = "enemy"\nwhere = "base"',
            "moves.x.aim: A move on an enemy can be made only on missions",
        ),
        (MOVE + 'results.weak.effects = [{ does = "health" }]', "weak.effects[1]: “Health” needs an amount"),
        (MOVE + 'results.weak.effects = [{ does = "health", amount = 7 }]', "from −6 to 6"),
        (MOVE + 'results.weak.effects = [{ does = "expose", amount = 2 }]', "takes no amount"),
        (MOVE + 'results.weak.effects = [{ does = "fire" }]', "aim the move at an enemy"),
        (
            MOVE + 'where = "base"\nresults.weak.effects = [{ does = "gear", amount = 1 }]',
            "on missions alone",
        ),
        (RADAR + "cost = 1\nturns = 6", "projects.radar.cost: The project is under way and paid for"),
        (RADAR + "cost = 40\nturns = 2", "projects.radar.turns: It must be more than"),
        (SQUAD + 'headcount = 20\nleader = "sergeant"', "squads.flint.leader: Sergeant Duda is too junior"),
        (SQUAD + 'headcount = 9\nleader = "sargent"', "The nearest is “sergeant”"),
        (SQUAD.replace("flint", "base") + "headcount = 9", "squads.base: The bot uses this id"),
        ("".join(f"[items.i{n}]\nname = 'x'\n" for n in range(199)), "Items: the limit is 200"),
        (
            "".join(f"[missions.m{n}]\nname = 'x'\nbriefing = '{'ж' * 1800}'\n" for n in range(120)),
            "limit is 400",
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_is_named_and_changes_nothing(home, text, reason):
    before = home.campaign.model_dump_json()
    with pytest.raises(Refusal) as refusal:
        home.upload(text)
    Translator(RULES.catalogue, Language.RU)(refusal.value.reason)
    assert reason in Translator(RULES.catalogue, Language.EN)(refusal.value.reason)
    assert home.campaign.model_dump_json() == before


@pytest.mark.parametrize("language", Language)
def test_a_download_that_comes_back_unchanged_changes_nothing(field, language):
    field.gm("define-weapon", grade="stray", name="Чёрная споровая пушка Мк. II", damage=1)
    field.gm("define-enemy", weapon="knife", name="🦔", health=2, stress=3, loot=5)
    field.gm("set-kit", unit="Vega", kit="Medkit", state="broken")
    field.gm("end-mission", outcome="success")
    field.gm("add-staff", job="major")
    field.gm("form-squad", weapon="rifle", name="Reserve", headcount=40)
    field.gm("assign-leader", squad="Reserve", leader="Major")
    before = field.campaign.model_dump_json()
    field.upload(download(field, language))
    assert field.campaign.model_dump_json() == before


def test_a_campaigns_content_moves_to_another(field):
    field.upload(EXAMPLE)
    field.gm("add-goods", name="Sand", worth=1)
    other = base()
    other.upload(download(field))
    assert "Sand" in other.board() and "The Silo" in other.gm("start-mission", plan="silo", roster="all")


def test_what_is_in_play_keeps_its_own_copy_and_its_progress(field):
    field.upload('[weapons.rifle]\nname = "Musket"\ndamage = 1\n' + RADAR + "cost = 40\nturns = 9")
    assert (field.vega.weapons[0].damage, field.project("radar").left) == (3, 7)
    assert "Musket" in field.play(9, "join", template="assault")


def test_a_squad_on_a_mission_can_come_back_unchanged_but_not_changed(home):
    home.gm("start-mission", roster=["all", "flint"])
    home.upload(download(home))
    with pytest.raises(Refusal, match="content-squad-away"):
        home.upload(SQUAD + "headcount = 9")


def test_kinds_may_share_an_id(home):
    home.upload(
        '[items.rifle]\nname = "Toy"\n[tasks.radar]\nname = "Find it"\n' + MOVE.replace(".x", ".mind")
    )
    assert "Toy" in home.gm("give", unit="Bo", kit="Toy")
    assert "Assault rifle" in home.gm("give", unit="Bo", kit="Assault rifle")
    home.gm("strike-out", thing="Find it")
    assert len(home.base.projects) == 10
    home.gm("award-xp", operative="Bo", reason="x", points=5)
    home.gm("offer-upgrades", upgrades="New move: X")
    assert "still needed by: Bo" in home.refused(GM, "delete-template", template="X")
    home.play(BO, "pick-upgrade", upgrade="New move: X")
    assert (home.bo.moves, home.bo.stats[Stat.MIND]) == (["patch-up", "mind"], 0)


def test_a_move_can_tell_a_botch_from_a_miss(field):
    field.upload(MOVE + 'results.botch.effects = [{ does = "stress", amount = -2 }]')
    field.gm("teach", operative="Vega", which="X")
    field.play(VEGA, "special-alone", BOTCH, which="X")
    field.rounds()
    field.play(VEGA, "special-alone", STRONG, which="X")
    assert field.vega.stress == 4


def test_a_template_is_deleted_once_nothing_needs_it(home):
    home.upload(EXAMPLE)
    assert "still needed by: The Silo" in home.refused(GM, "delete-template", template="Borer")
    for name in ("The Silo", "Borer"):
        assert home.gm("delete-template", template=name) == ""
    assert "Borer" not in download(home)
