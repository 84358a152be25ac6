"""Every entry, prompt and message that a released version may have stored still reads and plays."""

import gzip
import inspect
import json
import random
import re
import sqlite3
from contextlib import closing, suppress
from typing import get_args

import pytest
from fluent.syntax.ast import Message

from bot.engine.dice import RandomDice
from bot.engine.display import markdown
from bot.engine.display.events import Block
from bot.engine.journal.entry import apply_undo_patch
from bot.engine.journal.record import Record
from bot.engine.journal.upgrading import load
from bot.engine.text.catalogue import Translator, resources
from bot.engine.text.labels import Language, Refusal, Text
from bot.testkit import GM, Scene
from bot.testkit.random_play import _fill
from plugins.psyphase.ruleset import RULES as PSYPHASE
from plugins.ufo.ruleset import RULES as UFO
from plugins.xcom.ruleset import RULES as XCOM
from tests.db.make_fixtures import BACKUP, FIXTURES, MESSAGES, PROMPTS
from tests.db.test_fixtures import unpacked

RULESETS = {rules.name: rules for rules in (UFO, XCOM, PSYPHASE)}
RELEASED = FIXTURES / "0.1.0-long"
NEVER_STORED = re.compile("|".join((FIXTURES / "never-stored.txt").read_text().splitlines()[2:]))
each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def read(name):
    return json.loads(gzip.decompress((RELEASED / name).read_bytes()))


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with closing(sqlite3.connect(unpacked(RELEASED / BACKUP, tmp_path_factory.mktemp("released")))) as file:
        yield file


def entries(database, rules, columns):
    query = f"SELECT {columns} FROM entry JOIN campaign c ON c.id = campaign_id WHERE ruleset = ?"
    return database.execute(query, [rules.name]).fetchall()


def test_every_released_entry_reads_in_both_languages(database):
    kinds = set()
    for rules in RULESETS.values():
        for (record,) in entries(database, rules, "record"):
            blocks = [event.block for event in Record.load(record).events]
            kinds |= {type(block).__name__ for block in blocks}
            for language in Language:
                list(markdown.lines(Translator(rules.catalogue, language), blocks))
    assert kinds == {kind.__name__ for kind in get_args(Block)} - {"Prose", "Trails"}


@each_ruleset
def test_every_state_that_undo_reaches_opens_whole(database, rules):
    query = "SELECT state, undoable FROM campaign WHERE ruleset = ?"
    state, number = database.execute(query, [rules.name]).fetchone()
    patches = {number: rest for number, *rest in entries(database, rules, "number, way_back, below")}
    assert any(undoes for (undoes,) in entries(database, rules, "undoes"))
    while number:
        patch, number = patches[number]
        state = apply_undo_patch(state, patch)
        campaign = load(rules, state)
        rules.board(rules.gm_view(campaign.game))
    assert campaign.table.players == {}


@pytest.mark.parametrize(
    ("rules", "kind", "state"),
    [
        pytest.param(RULESETS[name], kind, state, id=f"{name}-{kind}")
        for name, states in read(PROMPTS).items()
        for kind, state in states.items()
    ],
)
def test_a_released_prompt_can_be_answered(rules, kind, state):
    id = next(id for id, prompt in json.loads(state)["prompts"].items() if prompt["kind"] == kind)
    scene, generator = Scene(rules), random.Random(1)
    scene.campaign = load(rules, state)
    table = scene.campaign.table
    table.gm = GM
    user = table.players_of(scene.campaign.prompts[id].owner or "")[0]
    for _ in range(200):
        with suppress(Refusal):
            answer = generator.choice(rules.answers(scene.campaign.prompts[id].kind))
            draft = _fill(scene.viewer(user), answer, generator, lambda _: None)
            if draft.ask.prompt.id == id:
                scene.commit(draft, RandomDice(generator))
                break
    assert len(scene.records) == 2


@each_ruleset
def test_every_built_in_prompt_sets_its_own_tag(rules):
    assert [kind for kind in rules.prompts.values() if "    tag = " not in inspect.getsource(kind)] == []


def _has_only_attributes(rules, key):
    messages = (entry for file in resources(rules.package, Language.EN) for entry in file.body)
    return any(isinstance(m, Message) and m.id.name == key and m.value is None for m in messages)


@each_ruleset
def test_every_released_message_that_may_be_stored_reads_with_its_released_arguments(rules):
    messages, lost = read(MESSAGES), []
    released = messages["bot"] | messages[rules.package]
    for key, names in released.items():
        if not (NEVER_STORED.fullmatch(key) or _has_only_attributes(rules, key)):
            try:
                for language in Language:
                    Translator(rules.catalogue, language)(Text(key, dict.fromkeys(names, 1)))
            except (LookupError, TypeError):
                lost.append(key)
    assert lost == []
