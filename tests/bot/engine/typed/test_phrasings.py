"""Moves as players type them, in each ruleset and both languages."""

import pytest

from bot.engine.moves.draft import prepare
from bot.engine.text.labels import Refusal
from bot.engine.typed.reading import find_move, read_move
from bot.screens.screen import clip
from bot.testkit import GM
from tests.plugins.psyphase.stage import Stage
from tests.plugins.ufo.scenes import mission
from tests.plugins.xcom.arena import Arena

PLAYER = 2


def psyphase(phase):
    stage = Stage(phase=phase, bystanders=False)
    stage.operative(PLAYER, "Ann", (10, 10))
    stage.alien("Grey 1", (24, 10))
    stage.alien("Grey 2", (10, 20))
    return stage


@pytest.fixture(scope="module")
def scenes():
    """Reading changes nothing, so the tests share them. Grey 2 is the nearer in xcom and psyphase."""
    return {"ufo": mission(), "xcom": Arena("y..a.....x"), "psyphase": psyphase("shooting")}


def picked(scene, text, name, user=PLAYER):
    """The English label of what a text picks, if it would be played at once."""
    order = read_move(scene.viewer(user), text)
    draft = prepare(scene.viewer(user), order.move, order.given)
    if draft.missing or order.is_doubtful:
        return None
    return min(scene.rules.catalogue.spellings(draft.picked[name].label))


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
@pytest.mark.parametrize(
    "text",
    [
        "I attack the second {}",
        "attack 2",
        "attack #2!",
        "I'll shoot at the 2nd one",
        "ok, I'm going to open fire on {} two",
        "shooting {} number 2",
        "**attack {} 2**",
        "attack {} 2 · 58%",
        "attack ~~{} 1~~ 2",
        "attack 2\nThe rifle kicks. Did it go down?",
        "attack\n{} 2",
        "атакую второго",
        "я стреляю по 2-му",
        "ну, открываю огонь по второй цели",
        "атакую {} номер 2\nГильзы летят в траву.",
    ],
)
def test_a_target_is_named_by_its_number(scenes, ruleset, text):
    kind = "Gleaner" if ruleset == "ufo" else "Grey"
    assert picked(scenes[ruleset], text.format(kind), "target") == f"{kind} 2"


@pytest.mark.parametrize("ruleset", ["xcom", "psyphase"])
@pytest.mark.parametrize(
    "text",
    [
        "attack nearest",
        "Ann shoots the closest grey",
        "fire at the nearest alien",
        "стреляю в ближайшего врага",
    ],
)
def test_nearest_goes_by_distance(scenes, ruleset, text):
    assert picked(scenes[ruleset], text, "target") == "Grey 2"


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
@pytest.mark.parametrize("text", ["attack", "shoot it", "атакую врага", "attack\nI pick one at random."])
def test_a_bare_attack_asks_which_of_several_targets(scenes, ruleset, text):
    assert picked(scenes[ruleset], text, "target") is None


@pytest.mark.parametrize("text", ["attack", "I shoot it.", "атакую", "attack\nIt is now or never."])
def test_a_bare_attack_takes_the_only_target(text):
    field, table = mission(), psyphase("shooting")
    field.play(GM, "remove-enemy", **{field.rules.moves["remove-enemy"].params[0].name: "Gleaner 1"})
    del table.game.models["Grey 1"]
    targets = [picked(scene, text, "target") for scene in (field, Arena(), table)]
    assert targets == ["Gleaner 2", "Grey 1", "Grey 2"]


@pytest.mark.parametrize("text", ["move to cover", "I take cover", "иду в укрытие", "двигаюсь к укрытию"])
def test_cover_is_a_place_to_go(scenes, text):
    table = psyphase("movement")
    table.piece("wall", (14, 12, 4, 1), 1)
    assert picked(scenes["ufo"], text, "cover") == "Stone wall"
    assert picked(Arena("a..#....x"), text, "square") == "C1"
    assert read_move(table.viewer(PLAYER), text).given == {"destination": "A"}


@pytest.mark.parametrize("ruleset", ["ufo", "xcom", "psyphase"])
@pytest.mark.parametrize(
    "text",
    [
        "attack 2?",
        "can I attack 2",
        "what if I attack 2",
        "don't attack 2",
        "I won't attack 2",
        "I attacked 2",
        "attack 2 if it moves",
        "attack 2 or 1",
        "attack not 2",
        "attack is broken",
        "pass?",
        "thanks",
        "не атакую 2",
        "атакую 2?",
        "я бы атаковал 2",
        "атаковал второго",
        "можно атаковать 2",
        "attack 7",
        "attack the seventh",
        "attack the second dragon",
        "attack -2",
    ],
)
def test_talk_and_targets_that_are_not_there_are_refused(scenes, ruleset, text):
    with pytest.raises(Refusal):
        read_move(scenes[ruleset].viewer(PLAYER), text)


@pytest.mark.parametrize("text", ["shoot grey two", "shoot the second grey", "shoot 2", "shoot grey 2nd"])
def test_a_number_is_not_bent_to_fit_the_only_target(text):
    with pytest.raises(Refusal):
        read_move(Arena().viewer(PLAYER), text)


@pytest.mark.parametrize("text", ["move 2", "move from grey 2", "иду от grey 2"])
def test_a_length_or_a_retreat_is_no_advance_on_an_alien(text):
    with pytest.raises(Refusal):
        read_move(psyphase("movement").viewer(PLAYER), text)


def test_a_player_cannot_narrate_anothers_move(scenes):
    for text in ("Bo attacks 2", "Bo is back"):
        with pytest.raises(Refusal):
            picked(scenes["ufo"], text, "target")
    assert picked(scenes["ufo"], "Bo attacks 2", "who", GM) == "Bo"


@pytest.mark.parametrize(
    ("ruleset", "text"),
    [("xcom", "wait, is it my turn?"), ("ufo", "act under fire is a gamble"), ("ufo", "information")],
)
def test_what_may_be_a_remark_waits_for_confirmation(scenes, ruleset, text):
    assert read_move(scenes[ruleset].viewer(PLAYER), text).is_doubtful


@pytest.mark.parametrize("text", ["I run to F1", "бегу на F1"])
def test_a_run_costs_an_action_so_it_is_confirmed(scenes, text):
    order = read_move(scenes["xcom"].viewer(PLAYER), text)
    assert (order.given, order.is_doubtful) == ({"run": "1", "square": "F1"}, True)


@pytest.mark.parametrize("story", ['The door opens. "Who is there?"\nNobody.', "||A trap|| or `not`"])
def test_a_scene_keeps_all_its_text(scenes, story):
    for gap in " \n":
        order = read_move(scenes["ufo"].viewer(GM), f"scene{gap}{story}")
        assert (list(order.given.values()), order.is_doubtful) == ([story], False)


def test_prose_on_the_next_line_is_no_part_of_a_name(scenes):
    assert read_move(scenes["ufo"].viewer(9), "join medic Ash\nShe salutes.").given["name"] == "Ash"


@pytest.mark.parametrize("target", ["2", "nearest", "second", "Grey 2 · >99%"])
def test_a_commands_argument_is_read_in_the_same_ways(scenes, target):
    assert scenes["psyphase"].draft(PLAYER, "shoot", target=target).picked["target"].id == "Grey 2"


def test_a_label_with_a_comma_or_cut_short_is_one_argument(scenes):
    table, name = (
        psyphase("shooting"),
        "The grey that came through the roof of the barn on the night of the long storm",
    )
    table.alien(name, (12, 12))
    assert table.draft(PLAYER, "shoot", target=f"{clip(name, 72)} · 33%").picked["target"].id == name
    arena = Arena()
    arena.x.name = "Grey, the elder"
    assert arena.draft(PLAYER, "spray", targets="Grey, the elder · 9%").values["targets"] == arena.x.id


def test_a_move_named_in_a_command_leaves_its_target_to_the_details():
    assert find_move(Arena().viewer(PLAYER), "Shoot").given == {}


@pytest.mark.parametrize("text", ["I " * 1000 + "attack 2", "attack " + "the " * 900 + "2", "", "~~attack~~"])
def test_endless_or_empty_text_is_refused(scenes, text):
    with pytest.raises(Refusal):
        read_move(scenes["ufo"].viewer(PLAYER), text)


def test_i_will_does_not_name_a_character_called_will():
    arena = Arena("ab....x")
    arena.b.name = "Will"
    assert picked(arena, "I will shoot", "who") == "Ann"
