import pytest

from bot.api import note_weapon
from bot.engine.dice import RandomDice
from bot.engine.text.labels import Language
from tests.bot.kit.missions.fields import ANN, BOSS, Psyphase, Ufo, Xcom

REACH = 'main = { kind = "reach", place = "exit" }\n'
pytestmark = pytest.mark.parametrize("field", [Ufo, Xcom, Psyphase])


def bestiary(scene):
    blocks = scene.rules.bestiary(scene.game)
    scene.read(blocks, Language.RU)
    return scene.read(blocks)


def test_a_hidden_enemy_is_not_in_the_bestiary(field):
    assert bestiary(field(REACH, enemies=["hidden"])) == ""


def test_seeing_tells_neither_weapons_nor_habits_and_counts_only_the_seen(field):
    text = bestiary(field(REACH, enemies=["", "", "hidden"]))
    assert "Seen: 2 · Defeated: 0" in text
    assert "⚔️" not in text
    assert "Fights as" not in text


def test_a_weapon_is_learnt_when_it_is_used(field):
    scene = field(REACH)
    kind = scene.active[scene.boss].kind
    weapon = scene.rules.facts(scene.game, kind).weapons[0][0]
    scene._enter(lambda turn: note_weapon(turn, kind, weapon), None, RandomDice())
    assert bestiary(scene).count("⚔️") == 1


def test_defeating_one_tells_its_habits_and_the_bestiary_outlasts_the_mission(field):
    scene = field(REACH)
    scene.kill(scene.boss)
    scene.put("exit", ANN)
    assert "Seen: 2 · Defeated: 1" in bestiary(scene)
    assert "Fights as" in bestiary(scene)


def test_taking_one_alive_tells_everything(field):
    scene = field('main = { kind = "capture", target = "boss" }', enemies=[BOSS, ""])
    scene.weaken(scene.boss)
    scene.put("desk", ANN, scene.boss)
    scene.work(ANN, f"main:{scene.boss}")
    assert all(fact in bestiary(scene) for fact in ("studied", "⚔️", "Fights as"))
