"""Playing it: picks, refusals, standing orders, the GM's tools, limits and the starter content."""

import pytest

from bot.engine.display.events import Line, Offer
from bot.engine.moves.choices import note_of
from bot.engine.moves.declaration import By
from bot.engine.text.labels import Refusal
from bot.engine.typed.reading import read_move
from bot.testkit import GM, Scene, catalogue_faults
from plugins.xcom.map.squares import at, square_name
from plugins.xcom.ruleset import RULES
from plugins.xcom.state.content import SCENARIOS, Library
from plugins.xcom.state.fighters import Health
from plugins.xcom.state.weapons import Heft
from tests.plugins.xcom.arena import ANN, BOB, MISS, Arena


def test_the_catalogues_are_whole():
    assert catalogue_faults(RULES) == []


def test_the_moves_fit_discords_buttons_and_menus():
    assert sum(move.slash for move in RULES.moves.values()) <= 24
    for scene in (Scene(RULES), Arena()):
        for is_gm, buttons in ((False, 4), (True, 8)):
            moves = [
                m
                for m in scene.viewer(GM).available_moves()
                if (m.by is By.GM) == is_gm and m.group != "table"
            ]
            groups = [move.group for move in moves if move.function.__module__.startswith("plugins")]
            assert sum(move.button for move in moves) <= buttons
            assert len(set(groups)) <= 3
            assert max(map(groups.count, groups)) <= 25


def test_the_starter_content():
    issued = [weapon for weapon in Library.built_in().weapons.values() if weapon.issued]
    assert (
        len(Library.built_in().soldiers),
        len(issued),
        len(Library.built_in().aliens),
        len(SCENARIOS),
    ) == (5, 10, 6, 3)
    assert {weapon.heft for weapon in issued} == set(Heft)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_soldier_lands_unburdened_on_every_map(scenario):
    scene = Scene(RULES, scenario)
    for user, template in enumerate(Library.built_in().soldiers, ANN):
        scene.play(user, "join", template=template)
    squad = scene.game.side(alien=False)
    assert len({unit.square for unit in squad}) == len({unit.mark for unit in squad}) == 5
    assert [unit.encumbrance for unit in squad] == [0] * 5
    assert scene.viewer(ANN).status.round == 1


@pytest.mark.parametrize("typed", ["C1", "c1", "С1", "с1"])
def test_a_square_is_typed_in_either_alphabet(typed):
    scene = Arena()
    scene.play(ANN, "move", square=typed)
    assert scene.where("a") == "C1"


@pytest.mark.parametrize(
    ("user", "text", "move", "given"),
    [
        (ANN, "иду на С1", "move", {"square": "C1"}),
        (ANN, "shoot grey 1 burst", "shoot", {"mode": "burst"}),
        (ANN, "стреляю в grey 1 из пистолета", "shoot", {"weapon": "pistol"}),
        (ANN, "crouch", "stance", {"stance": "crouched"}),
        (ANN, "залечь", "stance", {"stance": "prone"}),
        (ANN, "overwatch E1", "overwatch", {"square": "E1"}),
        (ANN, "бросаю Е1", "throw", {"square": "E1"}),
        (GM, "order grey 1 to F1 at Ann", "command", {"square": "F1"}),
        (GM, "grey 1 suppresses A1", "suppress", {"square": "A1"}),
        (ANN, "заявляю 2", "declare", {"count": "2"}),
        (ANN, "check vigor -2", "check", {"modifier": "-2"}),
        (ANN, "check –2 vigor", "check", {"modifier": "-2"}),
        (ANN, "check vigor +2", "check", {"modifier": "2"}),
        (ANN, "check vigor 2", "check", {"modifier": "2"}),
        (GM, "rule-shot Ann +2", "rule-shot", {"modifier": "2"}),
        (GM, "rule-shot Ann cover -4 -2", "rule-shot", {"cover": "cover4", "modifier": "-2"}),
    ],
)
def test_moves_are_typed_in_words(user, text, move, given):
    order = read_move(Arena().viewer(user), text)
    assert order.move.name == move
    assert given.items() <= order.given.items()


def test_a_number_is_never_read_as_its_opposite():
    """The circumstances run from −6 to +4."""
    scene = Arena()
    with pytest.raises(Refusal):
        read_move(scene.viewer(ANN), "check +6 vigor")
    assert "no “+6”" in scene.refused(ANN, "check", trait="vigor", modifier="+6")


@pytest.mark.parametrize(
    ("square", "reason"),
    [("C2", "obstacle"), ("H1", "Grey 1 is on H1"), ("Z9", "off the map"), ("H2", "out of reach")],
)
def test_a_bad_square_says_why_and_spends_nothing(square, reason):
    scene = Arena("a......x ..#.....")
    assert reason in scene.refused(ANN, "move", square=square)
    assert (scene.where("a"), scene.a.movement) == ("A1", 6)


def test_the_first_square_offered_is_the_best_cover_with_its_cost_and_what_it_sees():
    scene = Arena("a..2...... .........x ...4......")
    first = scene.draft(ANN, "move").options[0]
    assert (first.id, scene.read([Line(note_of(first))])) == ("C3", "costs 3 · cover −4 · sees #1")


def test_a_path_opens_a_door_for_one_movement():
    scene = Arena("a.+...")
    assert "door on C1 opens" in scene.play(ANN, "move", square="E1")
    assert scene.a.movement == 1


def test_the_board_says_who_is_awaited_when_it_is_not_the_squad():
    scene = Arena()
    scene.end_block()
    assert "⏳ It is the aliens' turn." in scene.board().splitlines()[2]
    assert "End the block" in scene.board(GM)
    scene.play(GM, "end-mission")
    assert scene.board().startswith("The squad is at base until the next mission.")


def test_only_the_gm_is_told_that_no_alien_is_left_to_order():
    scene = Arena()
    scene.end_block()
    scene.harm("x", 9)
    assert "No alien is on the map." in scene.board(GM).splitlines()[2]
    assert "⏳ It is the aliens' turn." in scene.board().splitlines()[2]


def test_the_dead_show_no_tracks_and_a_lost_squad_is_asked_to_join_again():
    scene = Arena()
    scene.harm("a", 40, MISS)
    assert "Bennies" not in scene.board()
    scene.play(GM, "end-mission")
    assert "Press Join" in scene.board()


def test_the_last_action_tells_what_is_left_of_the_turn():
    assert "Movement left: 3. Then press End turn." in Arena().shoot(MISS)
    scene = Arena()
    scene.play(ANN, "declare", count=2)
    assert "End turn" not in scene.shoot(MISS)


def test_a_damage_roll_says_when_piercing_lowered_the_toughness():
    scene = Arena()
    scene.x.armour = 2
    assert "Toughness 6 after AP" in scene.shoot([4, 1, 1, 1])


@pytest.mark.parametrize(
    ("move", "weapon"), [("throw", "frag"), ("suppress", "smg"), ("overwatch", "pistol")]
)
def test_an_aliens_move_offers_only_those_armed_for_it(move, weapon):
    scene = Arena("a.....xy")
    scene.x.weapons, scene.y.weapons = [], []
    scene.play(GM, "arm", unit=scene.y.id, weapon=weapon)
    scene.end_block()
    assert [option.id for option in scene.draft(GM, move).options if not option.why_not] == [scene.y.id]


def test_only_an_alien_beside_a_door_is_offered_for_it():
    scene = Arena("a.x..y. ......+")
    scene.end_block()
    assert [option.id for option in scene.draft(GM, "door").options if not option.why_not] == [scene.y.id]


def test_an_aliens_sheet_has_no_bennies_or_experience_to_edit():
    scene = Arena()
    for unit, offered in ((scene.a, {"bennies", "xp"}), (scene.x, set())):
        assert {o.id for o in scene.draft(GM, "edit", unit=unit.id).options} & {"bennies", "xp"} == offered


def test_bennies_are_buttons_on_the_card():
    scene = Arena()
    scene.a.bennies = 1
    scene.harm("a", 9)
    offers = [event.block.move for event in scene.records[-1].events if isinstance(event.block, Offer)]
    assert offers == ["soak", "take-wounds"]


@pytest.mark.parametrize(
    ("order", "bennies", "damage", "soaks"),
    [
        ("any", 1, 9, True),
        ("any_keep_one", 1, 9, False),
        ("two", 1, 9, False),
        ("two_keep_one", 2, 13, True),
        ("two_keep_one", 1, 13, False),
        ("never", 3, 13, False),
    ],
)
def test_a_standing_order_answers_the_soak(order, bennies, damage, soaks):
    scene = Arena()
    scene.order("soaking", order)
    scene.a.bennies = bennies
    scene.harm("a", damage, [6, 2, 1] * soaks)
    assert (scene.a.wounds == 0, scene.a.bennies) == (soaks, bennies - soaks)


def test_the_kept_benny_is_spent_to_stay_on_ones_feet():
    scene = Arena()
    scene.order("soaking", "two_keep_one")
    scene.a.bennies, scene.a.wounds = 1, 3
    scene.harm("a", 9, [6, 1, 1])
    assert scene.a.able


def test_a_later_hit_and_the_next_turn_wait_for_the_soak_but_nobody_else_does():
    scene = Arena("ab.....x")
    scene.a.bennies = 1
    scene.end_block()
    scene.harm("a", 9)
    scene.harm("a", 5)
    scene.end_block()
    scene.play(BOB, "move", square="C1")
    assert "still Shaken" in scene.play(ANN, "soak", [4, 1, *MISS])
    assert (scene.a.wounds, scene.a.shaken) == (0, True)


def test_an_order_moves_and_attacks_with_the_odds_of_where_it_ends():
    scene = Arena()
    scene.x.weapons = ["claws"]
    scene.end_block()
    assert scene.odds(GM, "command", unit=scene.x.id, square="B1", target="Ann").chance * 3 == 1
    assert "Claws against Parry 5" in scene.command([1], square="B1", target="a")


def test_the_gm_changes_terrain_but_not_under_someone():
    scene = Arena("a......x ........")
    assert "Someone is on H1" in scene.refused(GM, "terrain", tile="wall", corners=["H1"])
    scene.play(GM, "terrain", tile="wall", corners=["D1", "E2"])
    assert scene.game.fight.rows == ("...##...",) * 2
    assert not scene.x.seen


def test_the_gm_edits_a_sheet_within_its_bounds():
    scene = Arena()
    assert "4, 6, 8, 10, 12" in scene.refused(GM, "edit", unit="Ann", value="vigor", number=7)
    scene.play(GM, "edit", unit="Ann", value="vigor", number=12)
    assert scene.a.toughness() == 8
    scene.harm("a", 40, MISS)
    scene.play(GM, "toggle", unit="Ann", switch="able")
    assert (scene.a.health, scene.a.wounds, scene.game.fight.deaths) == (Health.ABLE, 3, 0)


def test_a_removed_player_leaves_the_map_with_nothing_open():
    scene = Arena("ab.....x")
    scene.a.bennies = 1
    scene.harm("a", 9)
    scene.play(GM, "remove-player", [4, 1], player=ANN)
    assert scene.is_out("a")
    assert scene.campaign.prompts == {}


@pytest.mark.parametrize(
    ("drawn", "reason"),
    [("@" + "." * 100, "100 squares across"), ("@. .", "Row 2"), ("@?", "“?”"), ("..", "one @")],
)
def test_a_bad_map_is_refused(drawn, reason):
    assert reason in Scene(RULES).refused(GM, "draw-mission", name="Test", map=drawn)


def test_a_map_goes_up_to_100_squares_a_side_with_200_units():
    scene = Scene(RULES)
    assert "from 2 to 100" in scene.refused(GM, "open-field", width=101, height=100, name="Test")
    scene.play(GM, "open-field", width=100, height=100, name="Test")
    scene.play(GM, "spawn", template="skulker", square="CV100")
    [alien] = scene.game.units.values()
    for n in range(199):
        scene.game.units[str(n)] = alien.model_copy(
            update={"id": str(n), "square": at(n % 100 + 1, n // 100 + 1)}
        )
    assert "limit is 200" in scene.refused(GM, "spawn", template="skulker", square=square_name(at(50, 50)))
