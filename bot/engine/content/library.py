"""A campaign's content as a GM handles it: adding a file, and getting text to start from."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import Any, get_args, get_origin

import tomli_w
from pydantic import BaseModel

from bot.engine.content.examples import nested_examples
from bot.engine.content.model import fault, folded
from bot.engine.content.reading import validated
from bot.engine.content.syntax import parsed
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.play.flow import play
from bot.engine.play.turn import Turn
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Label, Refusal, Text, say

Things = Mapping[str, BaseModel]

_MESSAGE = re.compile(r'\.key = "([\w.-]+)"')


def ruleset_of(document: dict[str, Any]) -> str | None:
    """Take out of a file the line that says which ruleset it is for."""
    keys = [key for key in document if folded(key) == "ruleset"]
    return folded(str(document.pop(keys[0]))) if keys else None


def read_file(rules: AnyRuleset, text: str) -> BaseModel:
    document = parsed(text)
    if (name := ruleset_of(document)) not in (None, rules.name):
        raise fault(["ruleset"], say("content-other-ruleset", typed=str(name)[:40], actual=rules.name))
    content = validated(_model(rules), document)
    if all(getattr(content, key) in ({}, []) for key in content.model_fields_set):
        raise Refusal(say("content-empty"))
    return content


def read_thing(rules: AnyRuleset, kind: str, id: str, text: str) -> BaseModel:
    return validated(_model(rules), {kind: {id: parsed(text)}})


def add(turn: Turn[Any], content: BaseModel, only_replacing: str | None = None) -> None:
    """Add content to a campaign. Only the GM is told, since a file is full of secrets.

    A file may replace anything. A form gives `only_replacing`: the id that it was opened on, or "" if none.
    """
    if turn.table.is_archived:
        raise Refusal(say("archived"))
    if only_replacing is not None:
        held = things_in(turn.rules.library(turn.game))
        for kind, things in things_in(content).items():
            for id in things:
                if id != only_replacing and id in held.get(kind, {}):
                    raise Refusal(say("content-id-taken", id=id, name=name_of(id, held[kind][id])))

    def action() -> None:
        turn.title(say("content-added"), "gm")
        for kind, things in things_in(content).items():
            names = [name_of(id, thing) for id, thing in things.items()]
            turn.tell(say("pair", name=kind_label(kind), value=names), "gm")
        turn.rules.add_content(turn, content)

    play(turn, action)


def things_in(content: BaseModel) -> dict[str, Things]:
    """The tables of things by id, for each kind that has any."""
    tables = ((kind, table) for kind, table in content if isinstance(table, dict) and table)
    return {kind: table for kind, table in tables if isinstance(next(iter(table.values())), BaseModel)}


def kinds_of(rules: AnyRuleset) -> dict[str, type[BaseModel]]:
    """The model of each kind of thing that a file can hold."""
    fields = _model(rules).model_fields.items()
    tables = {kind: get_args(f.annotation)[1] for kind, f in fields if get_origin(f.annotation) is dict}
    return {kind: t for kind, t in tables.items() if isinstance(t, type) and issubclass(t, BaseModel)}


def blank(rules: AnyRuleset, kind: str, translate: Translator) -> str:
    """A definition with the required keys to fill in, and the others as comments.

    A list or a table has an example from the starter content.
    """
    model = kinds_of(rules)[kind]
    examples = nested_examples(model, _starter_things(rules).get(kind, []), translate)
    fields = sorted(model.model_fields.items(), key=lambda pair: not pair[1].is_required())
    return "\n".join(
        f"{'' if field.is_required() else '# '}{name} = {examples.get(name, '')}" for name, field in fields
    )


@cache
def _starter_things(rules: AnyRuleset) -> dict[str, list[dict[str, Any]]]:
    things: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for text in samples(rules).values():
        for kind, table in tomllib.loads(text).items():
            if kind in kinds_of(rules):
                things[kind] += table.values()
    return things


def kind_label(kind: str) -> Text:
    return Text(f"kind-{folded(kind)}")


def name_of(id: str, thing: BaseModel) -> Label:
    name: Label = getattr(thing, "name", id)
    return name


def samples(rules: AnyRuleset) -> dict[str, str]:
    """The files of a ruleset's starter content, by name."""
    folders = [files(rules.package) / folder for folder in ("scenarios", "content")]
    paths = (path for folder in folders if folder.is_dir() for path in sorted(folder.iterdir(), key=str))
    return {path.name: path.read_text("utf-8") for path in paths if path.name.endswith(".toml")}


def as_sample(rules: AnyRuleset, text: str, translate: Translator) -> str:
    """A starter file as a GM would have written it, with words in place of messages."""
    worded = _MESSAGE.sub(
        lambda found: f" = {json.dumps(translate(Text(found[1])), ensure_ascii=False)}", text
    )
    return f'ruleset = "{rules.name}"\n\n{worded}'


def as_text(content: BaseModel | Mapping[str, Things], translate: Translator) -> str:
    return tomli_w.dumps(_plain(content, translate), multiline_strings=True)


def _model(rules: AnyRuleset) -> type[BaseModel]:
    if rules.content is None:
        raise Refusal(say("content-unsupported"))
    return rules.content


def _plain(value: Any, translate: Translator) -> Any:
    match value:
        case Text():
            return translate(value)
        case Enum():
            return value.value
        case BaseModel():
            return dict(_changed(value, translate))
        case dict():
            return {_plain(key, translate): _plain(item, translate) for key, item in value.items()}
        case list() | tuple():
            return [_plain(item, translate) for item in value]
        case set() | frozenset():
            return sorted(_plain(item, translate) for item in value)
    return value


def _changed(model: BaseModel, translate: Translator) -> Iterator[tuple[str, Any]]:
    for name, field in type(model).model_fields.items():
        value = getattr(model, name)
        if value is not None and value != field.get_default(call_default_factory=True):
            yield name, _plain(value, translate)
