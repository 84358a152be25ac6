"""Checking a ruleset's catalogues, since Fluent silently drops a broken message."""

from collections.abc import Iterator
from typing import Any

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.text.catalogue import Translator, resources
from bot.engine.text.labels import Language, Text, key_of, named


def catalogue_faults(rules: AnyRuleset) -> list[str]:
    faults: list[str] = []
    for package in rules.catalogue.packages:
        english, russian = (_messages(package, language, faults) for language in Language)
        faults += (f"{key} is in one language only" for key in english.keys() ^ russian.keys())
        faults += (
            f"{key} takes other arguments in Russian"
            for key in english.keys() & russian.keys()
            if english[key] != russian[key]
        )
    for text, limit in _declared(rules):
        if not rules.catalogue.has(text.key):
            faults.append(f"{text.key} is missing")
        elif any(len(Translator(rules.catalogue, language)(text)) > limit for language in Language):
            faults.append(f"{text.key} is over {limit} characters")
    return faults


def _declared(rules: AnyRuleset) -> Iterator[tuple[Text, int]]:
    """The messages that a ruleset's declarations call for, with the room that Discord gives each."""
    yield rules.label, 100
    yield Text(f"{rules.label.key}.help"), 1000
    yield from ((Text(f"scenario-{scenario}"), 100) for scenario in rules.scenarios)
    for kind in (*rules.options, *rules.orders):
        yield Text(key_of(kind)), 60
        yield from ((named(member), 80) for member in kind)
    for move in rules.moves.values():
        yield move.label, 45
        yield move.help, 100
        yield Text(f"group-{move.group}"), 60
        yield from ((rules.param_label(move, param.name), 45) for param in move.params)


class _Variables(Visitor):
    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_VariableReference(self, node: Any) -> None:
        self.names.add(node.id.name)


def _messages(package: str, language: Language, faults: list[str]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for entry in (entry for resource in resources(package, language) for entry in resource.body):
        if isinstance(entry, ast.Junk):
            faults.append(f"cannot be read ({language}): {entry.content!r:.60}")
        elif isinstance(entry, ast.Message):
            parts = {f".{attribute.id.name}": attribute.value for attribute in entry.attributes}
            for suffix, pattern in ({"": entry.value} | parts).items():
                if entry.id.name + suffix in found:
                    faults.append(f"{entry.id.name}{suffix} is defined twice ({language})")
                variables = _Variables()
                variables.visit(pattern)
                found[entry.id.name + suffix] = variables.names
    return found
