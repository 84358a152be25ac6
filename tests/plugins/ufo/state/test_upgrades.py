"""Campaigns stored by earlier versions of the ruleset."""

import json

from bot.engine.journal.upgrading import load
from plugins.ufo.ruleset import RULES


def test_the_first_versions_unused_sortie_fields_are_dropped_and_the_rest_is_kept(field):
    stored = json.loads(field.campaign.model_dump_json()) | {"version": 1}
    sortie = {"gear": 2, "has_hurt": [field.bo.id], "has_rolled_freely": True}
    stored["game"]["operatives"][field.vega.id]["sortie"] = sortie
    field.vega.sortie.gear = 2
    assert load(RULES, json.dumps(stored)).game == field.game


def test_the_order_to_fight_becomes_the_order_to_advance_with_supplies(field):
    stored = json.loads(field.campaign.model_dump_json()) | {"version": 3}
    stored["table"]["orders"] = {"a": {"mission-order": "fight"}, "b": {"mission-order": "hold"}}
    assert load(RULES, json.dumps(stored)).table.orders == {
        "a": {"absent-order": "advance", "absent-spending": "supplies"},
        "b": {"absent-order": "hold"},
    }
