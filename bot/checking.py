"""`fireteam check`: trying a file as the bot would, on a campaign that is thrown away."""

from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from bot.client.fireteam import RULESETS
from bot.engine.content import library
from bot.engine.content.model import look_up
from bot.engine.content.syntax import FILE_LIMIT, decoded, parsed
from bot.engine.dice import RandomDice
from bot.engine.journal.record import Record
from bot.engine.journal.upgrading import load
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, Refusal
from bot.testkit import GM, Scene
from bot.transfer import read_export


class Unfit(Exception):
    """Its message has a line for each fault."""


def installed() -> dict[str, AnyRuleset]:
    found = (plugin.load().setup.rules for plugin in entry_points(group=RULESETS))
    return {rules.name: rules for rules in found}


def check_file(path: Path, campaign: Path | None = None) -> str:
    """What a good file holds. Content is tried on an empty campaign, or on the one in an export."""
    rulesets, catalogue = installed(), core_catalogue()
    try:
        if path.suffix.casefold() == ".zip":
            export = read_export(path.read_bytes(), rulesets)
            return f"An export of a {export.rules.name} campaign, with {len(export.lines)} entries."
        with path.open("rb") as file:
            text = decoded(file.read(FILE_LIMIT + 1))
        scene = _exported(campaign, rulesets) if campaign else _empty(text, rulesets)
        catalogue = scene.rules.catalogue
        scene.upload(text, RandomDice())
    except Refusal as refusal:
        raise Unfit(Translator(catalogue, Language.EN)(refusal.reason)) from None
    return "; ".join(scene.card(GM).strip().splitlines()[1:])


def check_stored(rulesets: dict[str, AnyRuleset], ruleset: str, state: str, records: Iterable[str]) -> None:
    """Raises if a campaign's state or journal cannot be read. A state from a newer ruleset passes."""
    if ruleset in rulesets:
        with suppress(Refusal):
            load(rulesets[ruleset], state)
    for record in records:
        Record.load(record)


def _empty(text: str, rulesets: dict[str, AnyRuleset]) -> Scene[Any]:
    name = library.ruleset_of(parsed(text))
    if name is None:
        choices = ", ".join(f'ruleset = "{each}"' for each in rulesets)
        raise Unfit(f"Give --campaign, or begin the file with its ruleset, as one of: {choices}.")
    return Scene(look_up(rulesets, name, ["ruleset"]), None, RandomDice())


def _exported(path: Path, rulesets: dict[str, AnyRuleset]) -> Scene[Any]:
    export = read_export(path.read_bytes(), rulesets)
    scene = Scene(export.rules, None, RandomDice())
    scene.campaign = load(export.rules, export.head.state)
    scene.campaign.table.gm = GM
    return scene
