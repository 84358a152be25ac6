"""A GM's own files."""

import re
from pathlib import Path

import pytest

from bot.engine.display.events import Line
from bot.engine.text.labels import Language, Refusal
from bot.testkit import GM, Scene
from plugins.xcom.ruleset import RULES
from tests.plugins.xcom.arena import ANN, Arena

PAGE = (Path(__file__).parents[4] / "docs" / "xcom-content.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def uploaded(text):
    scene = Scene(RULES)
    scene.upload(text)
    return scene


def test_the_manuals_example_is_played_and_its_secrets_are_kept():
    scene = uploaded(EXAMPLE)
    assert scene.card() == ""
    scene.play(ANN, "join", template="rifleman")
    assert "Something croaks" in scene.play(GM, "start-mission", scenario="the cellar")
    assert not re.search("toad|Bile", f"{RULES.public_view(scene.game)} {scene.board()}")
    (toad,) = scene.game.side(alien=True)
    sheet = scene.read(RULES.sheet(RULES.gm_view(scene.game), toad.id))
    # 2, half of Vigor d10, and 2 of armour.
    assert "Toughness 9" in sheet and "Spitting d8" in sheet and "2d6+1" in sheet


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "  \r\n"),
        ("\n", "\n\t"),
        ('"toad"', '" TOAD "'),
        ("short_range", "Short-Range"),
        ("vigor = 10", 'Vigor = "1к10"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(clean, typed):
    played = [uploaded(text) for text in (EXAMPLE, EXAMPLE.replace(clean, typed))]
    for scene in played:
        scene.play(GM, "start-mission", scenario="the cellar")
    first, second = (scene.game.model_copy(update={"own": {}}) for scene in played)
    assert clean in EXAMPLE and first == second


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ('square = "D1"', 'square = "B2"', ["missions.cellar.aliens", "B2"]),
        ('square = "D1"', 'square = "A4"', ["The squad lands on A4"]),
        ('template = "toad"', 'template = "taod"', ["missions.cellar.aliens", "toad"]),
        ('weapons = ["bile"]', 'weapons = ["bille"]', ["aliens.toad.weapons", "bile”"]),
        ("2d6+1", "2d7", ["weapons.bile.damage", "is not damage"]),
        ("magazine = 3", "", ["weapons.bile.magazine", "needs this"]),
        ("magazine = 3", "magazine = 3\nradius = 2", ["weapons.bile.radius", "thrown, launcher"]),
        (", vigor = 10", "", ["aliens.toad.attributes.vigor"]),
        ("###+##", "###+#", ["missions.cellar.map"]),
        ("@@@...", "......", ["missions.cellar.map", "@"]),
    ],
)
def test_a_fault_is_named_with_its_place_and_nothing_changes(right, wrong, told):
    scene = Scene(RULES)
    before = scene.campaign.model_dump_json()
    with pytest.raises(Refusal) as under_template:
        scene.upload(EXAMPLE.replace(right, wrong))
    reason = scene.read([Line(under_template.value.reason)])
    assert [part for part in told if part not in reason] == [], reason
    assert scene.read([Line(under_template.value.reason)], Language.RU) != reason
    assert scene.campaign.model_dump_json() == before


def test_a_weapon_in_play_changes_when_the_mission_ends():
    scene = Arena()
    scene.upload('[weapons.rifle]\nname = "Musket"\nshort_range = 5\ndamage = "3d6"\nmagazine = 1')
    assert scene.game.armoury["rifle"].damage == (8, 8)
    scene.play(GM, "end-mission")
    assert scene.game.armoury["rifle"].damage == (6, 6, 6)
    assert scene.a.loaded(scene.game.armoury["rifle"]) == 1
