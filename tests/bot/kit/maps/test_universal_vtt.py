import json

import pytest

from bot.engine.text.labels import Refusal
from bot.kit.maps.universal_vtt import Door, read_universal_vtt
from tests.battle_maps import line, universal_vtt


def test_the_origin_is_subtracted_and_what_lies_outside_the_picture_is_dropped():
    read = read_universal_vtt(
        universal_vtt(
            origin=(2, 10),
            walls=[[(0, 12), (5, 12)], [(40, 40), (41, 40)]],
            obstacles=[[(6, 14), (7, 14), (7, 15), (6, 14)]],
            doors=[[(5, 12), (6, 12)], [(50, 1), (51, 1)]],
        )
    )
    assert read.walls == [((0, 2), (3, 2))]
    assert read.obstacles == [((4, 4), (5, 4), (5, 5), (4, 4))]
    assert read.doors == [Door(((3, 2), (4, 2)), is_open=False)]


def test_a_narrow_door_is_widened_and_the_wall_through_it_is_cut():
    read = read_universal_vtt(universal_vtt(walls=[[(1, 2), (6, 2)]], doors=[[(3.3, 2), (3.7, 2)]]))
    assert read.doors[0].line == ((3, 2), (4, 2))
    assert sorted(read.walls) == [((1, 2), (3, 2)), ((4, 2), (6, 2))]


def test_a_crack_is_closed_and_an_archway_is_not():
    walls = [[(1, 2), (2.45, 2)], [(2.55, 2), (4, 2)], [(5, 2), (6, 2)]]
    assert read_universal_vtt(universal_vtt(walls=walls)).walls[3:] == [((2.45, 2), (2.55, 2))]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_other_programs_save_it_reads_the_same(encoding):
    clean = universal_vtt(walls=[[(1, 1), (2, 2)]])
    document = json.loads(clean) | {"objects_line_of_sight": None, "software": "Other"}
    document["image"] = "data:image/png;base64," + document["image"].rstrip("=")
    assert read_universal_vtt(json.dumps(document, indent=2).encode(encoding)) == read_universal_vtt(clean)


def test_a_crop_that_ends_inside_a_square_keeps_that_square():
    assert read_universal_vtt(universal_vtt(size=(8.5, 6.01))).squares == (9, 6)


def changed(**keys):
    return json.dumps(json.loads(universal_vtt()) | keys).encode()


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (lambda: universal_vtt()[:-20], "map-not-json"),
        (lambda: b"[" * 100_000, "map-not-json"),
        (lambda: b"[1]", "map-bad-key"),
        (lambda: changed(line_of_sight=[[{"x": 1, "y": float("nan")}]]), "map-bad-key"),
        (lambda: changed(image="ж"), "map-bad-key"),
        (lambda: changed(resolution={"map_size": {"x": 101, "y": 5}}), "map-bad-size"),
        (lambda: changed(line_of_sight=[[]] * 300_000), "map-too-many-points"),
        (lambda: changed(line_of_sight=[line([(1, 1), (2, 2)])] * 5001), "map-too-many-walls"),
        (lambda: universal_vtt(doors=[[(1, 1), (2, 1)]] * 201), "map-too-many-doors"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, key):
    with pytest.raises(Refusal) as refused:
        read_universal_vtt(data())
    assert refused.value.reason.key == key
