"""What is true of every generated map."""

from random import Random

import pytest

from bot.engine.text.labels import Refusal
from bot.kit.generator.content import Area, AreaShape, Height, Location, Prop, Room
from bot.kit.generator.laying_out import lay_out
from bot.kit.generator.placing import Placer
from bot.kit.generator.sketch import FieldSize, Wish, generate
from bot.kit.generator.squares import Box, around, beside, steps_from
from plugins.psyphase.ruleset import RULES as PSYPHASE
from plugins.xcom.ruleset import RULES as XCOM

LOCATIONS = XCOM.content.built_in().locations


def layouts(id):
    return [lay_out(LOCATIONS[id], side, Random(seed)) for seed in range(4) for side in (17, 20, 26)]


def reached(layout, without=None):
    links = layout.links()
    return steps_from(layout.landing, lambda cell: (each for each in links[cell] if each != without))


def test_there_are_six_kinds_of_place():
    assert set(LOCATIONS) == {"farm", "street", "warehouse", "crash-site", "ship", "base"}


@pytest.mark.parametrize("id", LOCATIONS)
def test_every_open_square_can_be_walked_to(id):
    for layout in layouts(id):
        assert reached(layout).keys() == layout.links().keys()


@pytest.mark.parametrize("id", [id for id in LOCATIONS if id != "base"])
def test_no_one_door_is_the_only_way_into_a_building(id):
    for layout in layouts(id):
        indoors = {cell for zone in layout.zones if zone.is_indoors for cell in zone.cells}
        outer = [door for door in layout.doors if sum(cell in indoors for cell in beside(door)) == 1]
        assert len(outer) >= 2
        for door in outer:
            assert set(filter(layout.is_open, indoors)) <= reached(layout, door).keys()


@pytest.mark.parametrize("id", LOCATIONS)
def test_cover_is_never_more_than_four_squares_away(id):
    for layout in layouts(id):
        for cell in layout.links():
            assert any(layout.holds(each) and not layout.is_open(each) for each in around(cell, 4))


def test_any_location_that_a_gm_could_write_gives_a_mission_that_passes_the_check():
    for seed in range(60):
        rng = Random(seed)
        size = rng.randint(1, 6), rng.randint(1, 6)
        props = {
            "thing": Prop(name="Thing", height=rng.choice(list(Height)), size=size, in_rows=seed % 5 == 0)
        }
        areas = [
            Area(
                shape=rng.choice(list(AreaShape)),
                name="Area",
                size=(rng.randint(1, 30), rng.randint(1, 30)) if seed % 2 else (rng.randint(1, 9), 7),
                rooms=[Room(name="Room", share=rng.randint(1, 20)) for _ in range(rng.randint(0, 9))],
                props=["thing"],
                windows=rng.randint(0, 6),
            )
            for _ in range(rng.randint(0, 12))
        ]
        location = Location(
            name="Any", landing="Gate", props=props, outdoors=["thing"], areas=areas, spacing=1
        )
        rules, wish = (XCOM, PSYPHASE)[seed % 3 == 0], Wish(seed, "any", size=rng.choice(list(FieldSize)))
        library = rules.content.built_in().model_copy(update={"locations": {"any": location}})
        layout, sketch = generate(library, wish)
        assert {at for _, at in sketch.places.values()} | {p.at for p in sketch.posts} <= reached(
            layout
        ).keys()
        library.accept(rules.as_content("new", rules.write_mission(layout, sketch, library)), rules.catalogue)


def links_of(*boxes):
    cells = [cell for box in boxes for cell in box.cells]
    return {cell: [other for other in beside(cell) if other in cells] for cell in cells}


def test_with_no_landing_the_squad_takes_the_south_end_of_the_largest_part():
    placer = Placer(links_of(Box(0, 0, 3, 20), Box(10, 25, 4, 4)), Random(1))
    assert len(placer.landing) == 6 and all(x < 3 and y >= 17 for x, y in placer.landing)
    goal = placer.spot(15)
    posts = [placer.post(goal) for _ in range(4)]
    assert len({goal, *posts}) == 5 and all(x < 3 and y < 12 for x, y in posts)


def test_a_map_with_no_room_is_refused():
    with pytest.raises(Refusal):
        Placer(links_of(Box(0, 0, 2, 2)), Random(1))
