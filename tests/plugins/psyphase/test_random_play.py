"""Seeded battles fought by users who click anything, and then by deadlines alone."""

import random

import pytest

from bot.api import shelve
from bot.engine.dice import RandomDice
from bot.engine.text.labels import Language, Text
from bot.testkit import GM, Scene, play_at_random
from plugins.psyphase.content.library import SCENARIOS, Library
from plugins.psyphase.ruleset import RULES
from plugins.psyphase.state.visibility import visible_view

TEMPLATES = ["seer", "warden", "trooper", "gunner", "breacher"]
USUAL = {"move": 4, "cast": 6, "deny": 6, "shoot": 6, "charge": 8, "run": 1, "pass": 1, "bot-plays": 3}
USUAL |= {"pass-turn": 0.5, "end-phase": 1, "join": 0.1, "end-mission": 0.02, "start-mission": 3}
WEIGHTS = {
    name: USUAL.get(
        name,
        0.15
        if move.function.__module__.startswith("plugins")
        else 0.03 * (move.group in ("table", "schedule")),
    )
    for name, move in RULES.moves.items()
}
SECRET = "Bogey"


def mission(seed):
    """It opens at any phase of the first round, at close quarters, with a stranger in hiding."""
    dice = random.Random(seed)
    scene = Scene(RULES, SCENARIOS[seed % 8 == 0])
    stranger = dice.choice([t for t in Library.built_in().templates.values() if t.origin == "aliens"])
    shelve(scene.game.own, Library(templates={"bogey": stranger.model_copy(update={"name": SECRET})}))
    scene.game.mission.landing = dice.choice([(13, 19.5), (14, 12), (16, 10)]) if seed % 8 else (22, 20)
    for user, template in enumerate(dice.sample(TEMPLATES, dice.randint(1, 3)), 2):
        scene.play(user, "join", template=template)
    scene.play(GM, "spawn", template="bogey", place="28 2" if seed % 8 else "3 3", hidden=True)
    scene.game.own = {}
    scene.game.mission.step = dice.choice([0, 0, 2, 3, 4, 4, 6])
    for model in scene.game.models.values():
        model.wounds = dice.randint(1, min(model.wounds, 2))
    return scene, dice


def mentions(value, names):
    """Whether a label, a block or anything inside one is among `names`."""
    if isinstance(value, str | Text) and value in names:
        return True
    if isinstance(value, dict):
        value = list(value.values())
    elif hasattr(value, "__dataclass_fields__"):
        value = [getattr(value, name) for name in value.__dataclass_fields__]
    return isinstance(value, list | tuple) and any(mentions(part, names) for part in value)


def assert_sound(scene, already_hidden):
    """`already_hidden` were hidden before the latest entry too, so nothing in it may speak of them."""
    game = scene.game
    hidden = [model for model in game.models.values() if model.hidden and model.id in already_hidden]
    public = [event.block for event in scene.records[-1].events if event.to != "gm"]
    assert not mentions(public, [name for model in hidden for name in (model.name, model.id)])
    assert all(0 <= m.wounds <= m.stats["w"] and m.pool >= 0 for m in game.models.values())
    if game.mission:
        width, depth = game.mission.size
        assert all(0 <= m.at[0] <= width and 0 <= m.at[1] <= depth for m in game.models.values())


def assert_no_trace(scene):
    """All that is public stays the same when the hidden models are taken away."""

    def looks(game):
        view = visible_view(game)
        sheets = [RULES.sheet(view, unit.id) for unit in RULES.units(view)]
        return RULES.status(view), RULES.board(view), sheets, RULES.picture(view)

    models = {id: model for id, model in scene.game.models.items() if not model.hidden}
    assert looks(scene.game) == looks(scene.game.model_copy(update={"models": models}))


def hidden_ids(scene):
    return {model.id for model in scene.game.models.values() if model.hidden}


def fight(seed, attempts, deadlines):
    scene, dice = mission(seed)
    hidden = hidden_ids(scene)
    for attempt in play_at_random(scene, seed, attempts, WEIGHTS):
        secret = any(m.hidden and m.kind == SECRET and not m.number for m in scene.game.models.values())
        assert attempt.user == GM or not (secret and SECRET in attempt.seen)
        if attempt.played:
            assert_sound(scene, hidden)
            hidden = hidden_ids(scene)
    assert_no_trace(scene)
    for character in RULES.characters(visible_view(scene.game)):
        scene.campaign.table.orders[character] = {"absent-order": "advance"}
    for _ in range(deadlines):
        view = visible_view(scene.game)
        if view.mission is None or view.ending or not any(model.operative for model in view.standing):
            break
        before = view.step, len(view.castings)
        scene.deadline(RandomDice(dice))
        while scene.campaign.bot_turn.due:
            assert_sound(scene, hidden)
            hidden = hidden_ids(scene)
            scene.bot_turn(RandomDice(dice))
        now = scene.game.mission
        assert now is None or now.ending or (now.step, len(now.castings)) > before
        assert_sound(scene, hidden)
        hidden = hidden_ids(scene)
    scene.board(0, Language.RU)
    return scene


@pytest.mark.parametrize("first", [0, 20])
def test_battles_never_crash_stick_or_leak(first):
    battles = [fight(seed, attempts=12, deadlines=40).game.mission for seed in range(first, first + 20)]
    # The random GM may have taken a few battles' players away.
    assert sum(mission is None or mission.ending is not None for mission in battles) >= 16


def test_long_random_play():
    entries = [len(fight(seed, attempts=200, deadlines=4).records) for seed in range(200, 204)]
    assert sum(entries) > 4 * 40
