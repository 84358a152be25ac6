import pytest

from tests.bot.kit.missions.fields import ANN, BOSS, GM, Psyphase, Xcom

MAIN = 'main = { kind = "survive", rounds = 5 }\n'
SIDE = 'side = { kind = "reach", place = "desk", optional = true, by_round = 1 }'


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ('"round", round = 2', lambda scene: scene.end_round()),
        ('"enter", place = "exit"', lambda scene: scene.put("exit", ANN)),
        ('"death"', lambda scene: scene.kill(scene.enemies[1])),
        ('"death", group = "boss"', lambda scene: scene.kill(scene.boss)),
        ('"objective", objective = "side"', lambda scene: scene.put("desk", ANN)),
        ('"failure", objective = "side"', lambda scene: scene.end_round()),
    ],
)
def test_a_trigger_fires_once_when_its_cause_comes(field, when, cause):
    scene = field(MAIN + SIDE, f'{{ when = {when}, narrate = "Sirens." }}')
    assert "Sirens" not in scene.card(GM) + scene.board(ANN) + scene.follow()
    assert "Sirens" in cause(scene)
    assert scene.records[-1].sealed
    assert "Sirens" not in scene.follow()


@pytest.mark.parametrize("field", [Xcom, Psyphase])
def test_a_door_fires_its_trigger_when_it_opens(field):
    scene = field(MAIN, '{ when = "door", place = "door", narrate = "Sirens." }')
    assert "Sirens" not in scene.card() + scene.follow()
    assert "Sirens" in scene.open_door()


def test_a_revealed_group_is_sighted(field):
    triggers = '{ when = "round", round = 2, reveal = "boss" }, '
    triggers += '{ when = "sighting", group = "boss", narrate = "There it is." }'
    scene = field(MAIN, triggers, enemies=[f"{BOSS}, hidden", ""])
    assert scene.active[scene.boss].hidden
    assert "There it is" not in scene.card()
    assert "There it is" in scene.end_round()
    assert not scene.active[scene.boss].hidden


def test_reinforcements_stay_off_the_field_until_their_trigger(field):
    scene = field(MAIN, '{ when = "round", round = 2, reinforce = "boss" }')
    assert len(scene.enemies) == 1
    assert "Joining the fight" in scene.end_round()
    assert len(scene.enemies) == 2


def test_hidden_reinforcements_are_told_to_the_gm_alone(field):
    scene = field(MAIN, '{ when = "round", round = 2, reinforce = "boss" }', enemies=[f"{BOSS}, hidden", ""])
    assert scene.end_round() == field(MAIN, enemies=[""]).end_round()
    assert "unseen" in scene.card(GM)


def test_a_trigger_adds_an_objective_that_was_not_known(field):
    scene = field(
        'main = { kind = "reach", place = "desk" }\nout = { kind = "extract", place = "exit" }',
        '{ when = "objective", objective = "main", add_objective = "out" }',
    )
    assert "Exit" not in scene.card() + scene.board(ANN)
    assert "New objective. 🎯 Get out: Exit" in scene.put("desk", ANN)
    assert scene.outcome is None


def test_a_trigger_changes_terrain(field):
    scene = field(MAIN, f'{{ when = "round", round = 2, terrain = {{ door = "{field.new_terrain}" }} }}')

    def ground():
        return scene.game.mission.model_dump(include={"rows", "pieces", "cover"})

    before = ground()
    assert field.terrain_news in scene.end_round()
    assert ground() != before


def test_a_wall_that_appears_pushes_an_operative_aside():
    scene = Xcom(MAIN, '{ when = "enter", place = "desk", terrain = { desk = "#" } }')
    scene.put("desk", ANN)
    assert scene.game.fight.grid.is_open(scene.unit(ANN).square)
