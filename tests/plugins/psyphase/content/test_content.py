"""A GM's own files."""

import re
from pathlib import Path

import pytest

from bot.engine.display.events import Line
from bot.engine.text.labels import Language, Refusal
from bot.testkit import GM, Scene
from plugins.psyphase.ruleset import RULES
from tests.plugins.psyphase.stage import ANN, BOB, Always

PAGE = (Path(__file__).parents[4] / "docs" / "psyphase-content.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def uploaded(text):
    scene = Scene(RULES)
    scene.upload(text)
    return scene


def offered(scene, user, move, **given):
    return [scene.read([Line(option.label)]) for option in scene.draft(user, move, **given).options]


def refusal(scene, text):
    before = scene.campaign.model_dump_json()
    with pytest.raises(Refusal) as caught:
        scene.upload(text)
    assert scene.campaign.model_dump_json() == before
    scene.read([Line(caught.value.reason)], Language.RU)
    return scene.read([Line(caught.value.reason)])


def test_the_manuals_example_is_offered_and_played_and_its_secrets_are_kept():
    scene = uploaded(EXAMPLE)
    assert scene.card() == ""
    assert offered(scene, GM, "start-mission") == [
        "First contact",
        "The pumping station",
        "The grain elevator",
        "The cellar",
    ]
    scene.play(ANN, "join", template="trooper")
    assert "Something hums" in scene.play(GM, "start-mission", scenario="the cellar")
    view = RULES.public_view(scene.game)
    assert not re.search("queen|Sting|Numb", f"{view} {view.library()} {scene.board()}")
    assert "Contact! Hive queen 2" in scene.play(GM, "open-or-shut", piece="B")
    assert "Numb: malediction · cost 1, 18″ · −1 WS, −2 I" in sheet(scene, "Hive queen")


def sheet(scene, name):
    view = RULES.gm_view(scene.game)
    sheets = (scene.read(RULES.sheet(view, id)) for id in view.models)
    return next(text for text in sheets if name in text.splitlines()[0])


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace("\n", "  \r\n"),
        lambda text: text.replace("\n", "\n\t"),
        lambda text: text.replace('"queen"', '" QUEEN "').replace('"sting"', '"Sting"'),
        lambda text: (
            text.replace("[missions.", "[Missions.").replace("ws =", "WS =").replace('"wall"', '"Wall"')
        ),
        lambda text: text.replace('letter = "B"', 'letter = "b "').replace('["B"]', '[" b"]'),
        lambda text: text.replace("[12, 21]", '"12,0; 21"').replace("[24, 24]", '"24 x 24"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(retyped):
    assert retyped(EXAMPLE) != EXAMPLE
    assert uploaded(retyped(EXAMPLE)).game == uploaded(EXAMPLE).game


def test_russian_names_and_ids():
    scene = uploaded("""
        [weapons."Тяжёлый бластер"]
        name = "Тяжёлый бластер"
        kind = "Rapid Fire"
        range = 24
        strength = 6

        [templates."ветеран"]
        name = "Ветеран"
        origin = "XCOM"
        stats = { BS = 5, T = 4, W = 2, Ld = 9 }
        weapons = ["тяжелый-бластер"]

        [missions."Поле"]
        name = "Поле"
        size = "24х24"
        landing = "12 20"
        pieces = [{ letter = "ж", name = "Стог", surface = "difficult", box = [4, 4, 2, 2] }]
        models = [{ template = "Skulker", at = "12,5 4" }]
    """)
    scene.play(ANN, "join", template="ветеран")
    scene.play(GM, "start-mission", scenario="поле")
    assert "Стог Ж" in offered(scene, GM, "damage-terrain")
    scene.play(ANN, "pass")
    assert "Skulker 1 is killed" in scene.play(ANN, "shoot", [2, 2, 1], target="skulker")


@pytest.mark.parametrize(
    ("right", "wrong", "place", "cause"),
    [
        ("strength = 4", "strenght = 4", "weapons.sting", "The nearest is “strength”"),
        ("range = 12\n", "", "weapons.sting.range", "needs a range"),
        ('"assault"', '"melee"', "weapons.sting.range", "melee weapon cannot"),
        ("shots = 2", "shots = 2000", "weapons.sting.shots", "at most 10"),
        ("shots = 2", "blast = 2\ntemplate = true", "weapons.sting.blast", "not both"),
        ("ws = -1", "w = -1", "powers.numb.stats", "cannot change w"),
        ("ws = -1", "invulnerable = -1", "powers.numb.stats.invulnerable", "from 2 to 6"),
        ("cost = 1", "cost = 1\nstrength = 5", "powers.numb.shots", "both shots and strength"),
        ('["sting"]', '["stings"]', "templates.queen.weapons[1]", "The nearest is “sting”"),
        ('["numb"]', '["dread", "nub"]', "templates.queen.powers[2]", "The nearest is “numb”"),
        (", level = 2", "", "templates.queen.stats.level", "at least 1"),
        ("t = 5, ", "", "templates.queen.stats.t", "at least 1"),
        ("save = 4", 'save = "4+"', "templates.queen.stats.save", "whole number"),
        ("radius = 1.2", "radius = nan", "templates.queen.radius", "must be"),
        ('"skulker"', '"sculker"', "missions.cellar.models[1].template", "The nearest is “skulker”"),
        ("[4, 13]", "[4, 10.6]", "missions.cellar.models[1].at", "inside a wall: Wall A"),
        ("[4, 13]", "[4, 25]", "missions.cellar.models[1].at", "off the table"),
        ("[4, 13]", '"by the door"', "missions.cellar.models[1].at", "must be a list"),
        ("[4, 13]", "[4]", "missions.cellar.models[1].at", "required"),
        ("[4, 13]", "[12, 5]", "missions.cellar.models[2].at", "model 1 in this list"),
        ('"queen", at', '"mule", at', "missions.cellar.models[2].hidden", "Only an alien"),
        ("[12, 21]", "[5, 10]", "missions.cellar.landing", "inside a wall"),
        ("[24, 24]", "[24, 1000]", "missions.cellar.size[2]", "at most 120"),
        (
            'letter = "C"',
            'letter = "a"',
            "missions.cellar.pieces[1].letter",
            "Another piece has the letter A",
        ),
        ('letter = "C"', 'letter = "|"', "missions.cellar.pieces[3].letter", "letters or digits"),
        ('["B"]', '["D"]', "missions.cellar.pieces[2].opens[1]", "There is no “D”"),
        ("device = true, ", "", "missions.cellar.pieces[2].opens", "device = true"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_cause(right, wrong, place, cause):
    reason = refusal(Scene(RULES, "first-contact"), EXAMPLE.replace(right, wrong, 1))
    assert reason.startswith(place) and cause in reason


CARBINE = '[weapons.carbine]\nname = "Carbine II"\nkind = "assault"\nrange = 30\nstrength = 9'


def test_models_in_play_keep_their_weapons_until_the_gm_hands_out_the_new():
    scene = Scene(RULES, "first-contact")
    scene.play(ANN, "join", template="trooper")
    scene.upload(CARBINE)
    scene.play(BOB, "join", template="warden")
    assert "Carbine: Rapid Fire, 24″, S 4" in sheet(scene, "P2")
    assert "Carbine II: Assault, 30″, S 9" in sheet(scene, "P3")
    assert "loses: Carbine" in scene.play(GM, "equip", model="P2", item="Carbine")
    assert "gains: Carbine II" in scene.play(GM, "equip", model="P2", item="Carbine II")
    scene.play(GM, "end-mission")
    assert [weapon.strength for weapon in scene.game.weapons.values()] == [3, 9]


def test_play_does_not_change_the_library():
    scene = uploaded(EXAMPLE)
    before = RULES.library(scene.game).model_dump_json()
    for mission in ("cellar", "first-contact"):
        scene.play(GM, "start-mission", scenario=mission)
        scene.play(GM, "damage-terrain", piece="B", harm="rubble")
        scene.play(GM, "set-value", model=next(iter(scene.game.models)), setting="t", value=9)
        scene.play(GM, "equip", model=next(iter(scene.game.models)), item="fearless")
        scene.play(GM, "end-mission")
    assert RULES.library(scene.game).model_dump_json() == before


def test_a_profile_can_be_kept_from_the_players():
    scene = uploaded(
        '[templates.spy]\nname = "Spy"\norigin = "xcom"\nrecruit = false\nstats = {t=3, w=1, ld=7}'
    )
    assert offered(scene, ANN, "join") == ["Trooper", "Gunner", "Breacher", "Seer", "Warden"]


def test_a_campaign_holds_200_of_a_kind():
    def weapons(numbers):
        return "\n".join(CARBINE.replace("carbine", f"gun{number}") for number in numbers)

    assert refusal(uploaded(weapons(range(192))), weapons([192])) == "Weapons: the limit is 200."


def test_200_models_fight_on_a_table_of_100_inches():
    models = (
        f'{{ template = "skulker", at = [{2 + n % 40 * 2.4:.1f}, {2 + n // 40 * 2}] }},' for n in range(200)
    )
    scene = uploaded(
        '[missions.horde]\nname = "Horde"\nsize = [100, 100]\nlanding = [50, 30]\nmodels = [\n'
        + "\n".join(models)
        + "]"
    )
    scene.play(ANN, "join", template="trooper")
    scene.play(GM, "start-mission", scenario="horde")
    assert scene.refused(GM, "spawn", template="skulker", place="5 50") == "Models: the limit is 200."
    scene.play(ANN, "pass-turn")
    assert scene.play(GM, "aliens-act", Always(1)).count(" moves ") > 150
    assert scene.viewer(0).status.round == 2
