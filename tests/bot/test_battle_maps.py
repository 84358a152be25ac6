"""Missions made of battle maps, in both rulesets that have a map."""

from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.battle_maps import MapFile, import_map
from bot.checking import installed
from bot.cli import app
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal
from bot.kit.generator.squares import steps_from
from bot.kit.maps.arranging import goal_of
from bot.kit.maps.marks import apply_marks
from bot.kit.rehearsal.results import Results
from bot.kit.rehearsal.runner import play_runs
from bot.kit.rehearsal.setup import of_new_squad
from tests.battle_maps import TWO_ROOMS, is_ground, plain_picture, universal_vtt


@pytest.fixture(params=["xcom", "psyphase"])
def rules(request):
    return installed()[request.param]


def imported(rules, filename="rooms.dd2vtt", data=None, **given):
    file = MapFile(filename, universal_vtt(**TWO_ROOMS) if data is None else data, **given)
    return import_map(rules, rules.content.built_in(), file, Language.EN)


def editor_of(rules, made):
    return rules.map_editor(made.content.missions[made.id])


def marked(rules, *texts):
    """An open field of 12 × 10 squares, and the last marking's warnings."""
    editor = editor_of(rules, imported(rules, "field-12x10.png", plain_picture()))
    for text in texts:
        warnings = apply_marks(editor, rules.content.built_in(), rules.catalogue, text)
    return editor, [warning.key for warning in warnings]


def walk(editor, start):
    return steps_from([start], editor.links().__getitem__)


def words(rules, refused):
    return Translator(rules.catalogue, Language.EN)(refused.value.reason)


def test_everyone_starts_indoors_and_the_objective_lies_beyond_the_door(rules):
    editor = editor_of(rules, imported(rules))
    enemies = [editor.cell_of(force) for force in editor.plan.forces]
    assert all(3 <= x < 15 and 3 <= y < 9 for x, y in [*editor.landing(), *enemies])
    assert enemies and editor.landing()[0][0] < 9 <= goal_of(editor)[0]


def test_an_imported_map_is_played_through_its_door_to_a_debrief(rules):
    made = imported(rules)
    plan = made.content.missions[made.id]
    setattr(plan, plan.forces_key, plan.forces[:1])
    setup = of_new_squad(rules, made.id, 4, content=made.content)
    assert Results(rules, setup, play_runs(rules, setup, [1])).won == 1


def test_a_corridor_one_square_wide_is_open_and_its_walls_are_shut(rules):
    editor, _ = marked(rules, "room A5:L5")
    assert set(walk(editor, (0, 4))) == {(x, 4) for x in range(12)}


@pytest.mark.parametrize(
    ("wall", "door"),
    [
        ("wall A5:L5", "door C5"),
        ("wall A5:L5 north", "door C4 south"),
        ("Стена а5 – L5 снизу", "стереть С5 снизу"),
    ],
)
def test_a_wall_cuts_the_objective_off_until_a_way_is_marked_through_it(rules, wall, door):
    ends = "landing A9:C10; objective J2"
    assert marked(rules, ends, wall)[1] == ["mark-goal-cut-off"]
    assert marked(rules, ends, wall, door)[1] == []


def test_clear_rubs_out_walls_and_labels(rules):
    editor, _ = marked(rules, "room D3:F5 Shed\r\nwall E4", "clear D3:F5")
    assert len(walk(editor, (0, 0))) == 120
    assert list(editor.plan.places) == ["objective"]


def test_automatic_forces_follow_the_objective_until_the_gm_places_one(rules):
    editor, _ = marked(rules, "landing K9:L10\nobjective B2 Reactor")
    x, y = editor.cell_of(editor.plan.forces[0])
    assert x < 6 and y < 5 and editor.plan.places["objective"].name == "Reactor"
    editor, _ = marked(rules, "alien E2:F2 Lancer", "objective B2")
    assert [(each.template, editor.cell_of(each)) for each in editor.plan.forces] == [
        ("lancer", (4, 1)),
        ("lancer", (5, 1)),
    ]
    assert len(marked(rules, "alien E2", "forces")[0].plan.forces) > 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wal A1", "wal A1: There is no “wal”. The nearest is “wall”."),
        ("wall", "a square or a range"),
        ("wall A1:M1", "M1 is off the map, which runs from A1 to L10"),
        ("cover A1 3", "one of: 2, 4, 6"),
        ("label A1", "needs its words"),
        ("alien A1 lanser", "The nearest is “lancer”"),
        ("wall A1:L10", "cover the landing"),
        ("alien A1:L2", "at most 20"),
        ("rough A1 B2", "“B2” means nothing here"),
        ("forces;" * 101, "from 1 to 100 marks"),
    ],
    ids=range(10),
)
def test_a_bad_mark_is_refused_with_its_cause(rules, text, cause):
    with pytest.raises(Refusal) as refused:
        marked(rules, text)
    assert cause in words(rules, refused)


@pytest.mark.parametrize(
    ("filename", "size", "id"),
    [
        ("Old_farm [12x10].JPG", "", "old-farm"),
        ("ферма.png", "12 х 10", "ферма"),
        ("first-contact.png", "12 10", "first-contact-2"),
    ],
)
def test_a_plain_picture_gets_its_size_and_a_free_id(rules, filename, size, id):
    made = imported(rules, filename, plain_picture(format="JPEG"), size=size)
    assert (made.id, editor_of(rules, made).squares) == (id, (12, 10))


@pytest.mark.parametrize(
    ("filename", "data", "cause"),
    [
        ("farm.png", plain_picture(), "needs its size in squares"),
        ("farm-1920x1080.png", plain_picture(), "from 2 to 100"),
        ("farm-12x10.png", plain_picture()[:60], "not damaged"),
        ("hut.uvtt", universal_vtt(size=(3, 3)), "no room for a fight"),
    ],
    ids=range(4),
)
def test_a_map_that_cannot_be_played_is_refused(rules, filename, data, cause):
    with pytest.raises(Refusal) as refused:
        imported(rules, filename, data)
    assert cause in words(rules, refused)


def test_a_picture_of_too_many_pixels_is_refused(rules):
    file = BytesIO()
    Image.new("1", (9000, 9000)).save(file, "PNG")
    with pytest.raises(Refusal) as refused:
        imported(rules, "big-20x20.png", file.getvalue())
    assert "80 megapixels" in words(rules, refused)


def preview(*arguments):
    return CliRunner().invoke(app, ["preview", *map(str, arguments)])


def test_preview_draws_a_built_in_mission_a_content_file_and_a_universal_vtt_file(rules, tmp_path):
    (vtt := tmp_path / "rooms.DF2VTT").write_bytes(universal_vtt(**TWO_ROOMS, format="WEBP"))
    field = 'map = "@... ...."' if rules.name == "xcom" else "size = [12, 12]\nlanding = [3, 3]"
    (toml := tmp_path / "mine.toml").write_text(f'[missions.mine]\nname = "Mine"\n{field}')
    for mission in ("first-contact", toml, vtt):
        assert preview(rules.name, mission, tmp_path / "out.png").exit_code == 0
        assert is_ground((tmp_path / "out.png").read_bytes()) == (mission == vtt)


def test_preview_says_why_it_draws_nothing(tmp_path):
    (damaged := tmp_path / "rooms.uvtt").write_bytes(universal_vtt()[:-9])
    assert "damaged or cut short" in preview("xcom", damaged, tmp_path / "out.png").output
    assert "no map to draw" in preview("ufo", "first-contact", tmp_path / "out.png").output
    assert "ends in .png" in preview("xcom", "first-contact", damaged).output
    assert list(tmp_path.iterdir()) == [damaged]
