from io import BytesIO

import pytest
from PIL import Image

from bot.engine.display.drawing import PlaceName
from bot.painter import paint
from bot.testkit import GM, Scene
from plugins.xcom.map.squares import square_name
from plugins.xcom.ruleset import RULES
from tests.plugins.xcom.arena import ANN, CAST

HOUSE = "@..#...... ...+...... ...#......"
FURNISHED = "@..#..#.4. ...+..#.~. ...#..#..."
THIN_WALL = 'walls = ["3,0 3,1", "3,2 3,3"{more}]\ndoors = ["3,1 3,2"]'
BARE = "@......... .......... .........."


def landed(drawn, more="", known="false"):
    scene = Scene(RULES)
    scene.upload(f"""{CAST}
[missions.house]
name = "House"
map = "{drawn}"
plan_known = {known}
aliens = [{{ template = "grey", square = "J3" }}]
{more}""")
    scene.campaign.table.options["aliens-player"] = "gm"
    scene.play(ANN, "join", template="plain", name="Ann")
    scene.play(GM, "start-mission", scenario="house")
    return scene


def drawing(scene, user=ANN):
    return RULES.picture(scene.viewer(user).view)


def brightness(scene, x, y, uploads=None):
    image = Image.open(BytesIO(paint(drawing(scene), uploads))).convert("L")
    return image.getpixel((int((x + 1) * image.width / 12), int((y + 1) * image.width / 12)))


def place_of_ann(scene):
    return square_name(scene.game.side(alien=False)[0].square)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ((HOUSE,), (FURNISHED, 'scenery = [{ look = "tiles", name = "Vault", box = [5, 0, 5, 3] }]')),
        ((BARE, THIN_WALL.format(more="")), (BARE, THIN_WALL.format(more=', "4,0 4,3", "3,1 6,1"'))),
    ],
)
def test_maps_that_differ_only_where_nobody_has_looked_are_the_same_to_the_squad(one, other):
    scenes = landed(*one), landed(*other)
    grids = [scene.viewer(ANN).view.grid for scene in scenes]
    assert (grids[0].rows, grids[0].walls.text) == (grids[1].rows, grids[1].walls.text)
    assert paint(drawing(scenes[0])) == paint(drawing(scenes[1]))
    assert len({scene.refused(ANN, "move", square="J1") for scene in scenes}) == 1
    assert paint(drawing(scenes[0], GM)) != paint(drawing(scenes[1], GM))


def test_a_known_plan_is_shown_whole():
    assert landed(FURNISHED, known="true").viewer(ANN).view.grid.rows[0] == "...#..#.4."


def test_the_unseen_is_dark_and_what_was_seen_earlier_is_dim():
    scene = landed(FURNISHED)
    scene.game.side(alien=False)[0].pace = 12
    assert brightness(scene, 5.3, 2.4) < 20
    scene.play(ANN, "move", square="E2")
    lit = brightness(scene, 5.3, 2.4)
    scene.play(ANN, "move", square="C3")
    assert 40 < brightness(scene, 5.3, 2.4) < 0.75 * lit
    assert brightness(scene, 8.5, 1.5) < 20


def test_an_imported_picture_is_dark_where_nobody_has_looked():
    scene, white = landed(BARE, THIN_WALL.format(more="")), BytesIO()
    scene.game.fight.picture = "white.png"
    Image.new("RGB", (100, 30), "white").save(white, "PNG")
    uploads = {"white.png": white.getvalue()}
    assert brightness(scene, 1.5, 1.5, uploads) > 240 and brightness(scene, 3.5, 0.5, uploads) < 20


@pytest.mark.parametrize("plan", [(FURNISHED,), (BARE, THIN_WALL.format(more=', "6,0 6,3"'))])
def test_a_walk_into_the_dark_stops_at_a_wall_that_was_not_known(plan):
    scene = landed(*plan)
    scene.game.side(alien=False)[0].pace = 12
    scene.play(ANN, "move", square="H2")
    assert place_of_ann(scene) == "F2"


def test_a_room_is_named_once_it_is_seen():
    scene = landed(FURNISHED, 'scenery = [{ name = "Hall", box = [4, 0, 2, 3] }]')

    def names():
        return [mark.name for mark in drawing(scene).marks if isinstance(mark, PlaceName)]

    assert names() == []
    scene.play(ANN, "move", square="E2")
    assert names() == ["Hall"]


def test_a_change_to_unseen_ground_is_told_to_the_gm_alone():
    assert landed(HOUSE).play(GM, "terrain", tile="Wall", corners=["H1"]) == ""
