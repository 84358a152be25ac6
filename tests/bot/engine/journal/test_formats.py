"""Stored campaigns and journal records say which format they are in, and lose nothing unnoticed."""

import json

import pytest

from bot.engine.display.events import Call, Event, Heading, Line, Roll, Title
from bot.engine.journal.record import Record
from bot.engine.journal.upgrading import load
from bot.engine.text.labels import Refusal, say
from bot.testkit import Scene
from plugins.xcom.ruleset import RULES

RECORD = Record([Event(Title(say("joins"))), Event(Line("a"), "gm"), Event(Heading("b"), 7)], (3, 4), True)


def test_each_event_is_stored_under_its_tag():
    stored = json.loads(RECORD.dump())
    assert (stored["format"], [event["tag"] for event in stored["events"]]) == (
        2,
        ["title", "line", "heading"],
    )
    assert Record.load(RECORD.dump()) == RECORD


def test_a_record_of_format_1_is_read_by_its_fields():
    stored = '{"events":[{"block":{"dice":"6","total":6}},{"block":{"user":5},"to":"gm"}],"dice":[6]}'
    assert Record.load(stored) == Record([Event(Roll("6", total=6)), Event(Call(5), "gm")], (6,))


@pytest.mark.parametrize(
    ("old", "new"),
    [('"format":2', '"format":3'), ('"line":"a"', '"line":"a","more":1'), ('"sealed"', '"seal"'), ("{", "[")],
)
def test_a_record_that_would_lose_something_is_not_read(old, new):
    with pytest.raises(ValueError):
        Record.load(RECORD.dump().replace(old, new, 1))


@pytest.fixture
def document():
    return json.loads(Scene(RULES, "first-contact").campaign.model_dump_json())


@pytest.mark.parametrize("path", [[], ["table"], ["table", "schedule"], ["game"], ["game", "mission"]])
def test_an_unknown_field_in_a_campaign_is_an_error_rather_than_dropped(document, path):
    holder = document
    for key in path:
        holder = holder[key]
    holder["renamed"] = 1
    with pytest.raises(ValueError, match="renamed"):
        load(RULES, json.dumps(document))


@pytest.mark.parametrize("number", ["format", "version"])
def test_a_campaign_from_a_later_version_is_refused(document, number):
    with pytest.raises(Refusal, match="state-newer"):
        load(RULES, json.dumps(document | {number: document[number] + 1}))


def test_the_order_and_spacing_of_a_campaigns_fields_do_not_matter(document):
    shuffled = json.dumps(dict(reversed(document.items())), indent=2)
    assert load(RULES, shuffled) == load(RULES, json.dumps(document))
