"""Loading a stored campaign. This is where one that an earlier version saved is upgraded."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.state.campaign import FORMAT, Campaign
from bot.engine.text.labels import Refusal, say

_UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For the engine's part of the document: by format, the step that leads to the next.

A format that only gained fields with defaults needs none. The game's own steps are `Ruleset.upgrades`.
"""


def load(rules: AnyRuleset, state: str) -> Campaign[Any]:
    """An unknown field is an error, so that a forgotten upgrade step cannot silently drop data."""
    with suppress(ValidationError):
        campaign = rules.document.model_validate_json(state, extra="forbid")
        if campaign.version == rules.version and campaign.format == FORMAT:
            return campaign
    document = from_json(state)
    if document["format"] > FORMAT or document["version"] > rules.version:
        raise Refusal(say("state-newer"))
    own_steps = (step for number, step in _UPGRADES.items() if number >= document["format"])
    for upgrade in (*own_steps, *rules.upgrades[document["version"] - 1 :]):
        upgrade(document)
    upgraded = to_json(document | {"format": FORMAT, "version": rules.version})
    return rules.document.model_validate_json(upgraded, extra="forbid")


def is_current(rules: AnyRuleset, state: str) -> bool:
    document = from_json(state)
    return bool(document["format"] == FORMAT and document["version"] == rules.version)
