"""Reading a content file into its model, or saying where and why it cannot be."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from enum import Enum
from importlib.resources import files
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.engine.content.model import FROM_A_USER, Faults, KeyPath, folded, unknown
from bot.engine.text.labels import Text, say

M = TypeVar("M", bound=BaseModel)

_BOUNDS = {
    "greater_than_equal": ("content-at-least", "ge"),
    "greater_than": ("content-above", "gt"),
    "less_than_equal": ("content-at-most", "le"),
    "less_than": ("content-below", "lt"),
    "too_long": ("content-too-long", "max_length"),
    "string_too_long": ("content-too-long", "max_length"),
    "too_short": ("content-too-short", "min_length"),
    "string_too_short": ("content-too-short", "min_length"),
    "id": ("content-bad-id", "limit"),
}
_KINDS = {"int": "whole", "float": "number", "finite": "number", "bool": "flag", "string": "text"}
_KINDS |= dict.fromkeys(("list", "tuple", "set", "frozen"), "list") | {"dict": "table", "model": "table"}


def read_content(model: type[M], package: str, path: str) -> M:
    """A file of a ruleset's own starter content."""
    return model.model_validate(tomllib.loads((files(package) / path).read_text("utf-8")))


def validated(model: type[M], document: Mapping[str, Any]) -> M:
    """Validate a user's document, collecting every fault. A model's validator may raise `fault`."""
    faults: list[tuple[KeyPath, Text]] = []
    respelt = _respelt(model, document, [], faults)
    try:
        content = model.model_validate(respelt, context=FROM_A_USER)
    except ValidationError as error:
        told = {tuple(place) for place, _ in faults}
        # A mistyped key has its fault already, so it is not called missing or unfit as well.
        misspelt = {(*place, str(why.args.get("typed"))) for place, why in faults}
        meant = {(*place, str(why.args.get("nearest"))) for place, why in faults}
        places = {_place(respelt, each): each for each in reversed(error.errors())}
        faults += [
            (place, _cause(each))
            for place, each in reversed(places.items())
            if place not in told and place not in (meant if each["type"] == "missing" else misspelt)
        ]
    except Faults as refusal:
        faults += refusal.faults
    if faults:
        raise Faults(faults)
    return content


def _respelt(kind: Any, value: Any, place: KeyPath, faults: list[tuple[KeyPath, Text]]) -> Any:
    """The value with its keys and choices spelt as `kind` spells them."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _respelt(args[0], value, place, faults)
    if origin in (Union, UnionType):
        members = [member for member in args if member is not NoneType]
        return _respelt(members[0], value, place, faults) if len(members) == 1 else value
    if isinstance(value, dict) and (origin is dict or _is(kind, BaseModel)):
        return _respelt_table(kind, value, place, faults)
    if isinstance(value, list) and args and origin is not Literal:
        is_fixed = origin is tuple and ... not in args and len(args) == len(value)
        return [_respelt(args[at * is_fixed], item, [*place, at], faults) for at, item in enumerate(value)]
    if isinstance(value, str) and (origin is Literal or _is(kind, Enum)):
        choices = {folded(str(c)): c for c in args} or {folded(str(c.value)): c.value for c in kind}
        if folded(value) not in choices:
            faults.append((place, unknown("content-unknown-name", value, choices)))
        return choices.get(folded(value), value)
    if isinstance(value, bool) and kind in (int, float):
        faults.append((place, say("content-not-number")))
    if isinstance(value, str) and kind is int and value.strip().endswith(".000"):
        faults.append((place, say("content-not-whole")))
    return value.strip().replace("−", "-") if isinstance(value, str) and kind in (int, float, bool) else value


def _respelt_table(
    kind: Any, table: dict[str, Any], place: KeyPath, faults: list[tuple[KeyPath, Text]]
) -> Any:
    fields = {folded(name): name for name in kind.model_fields} if _is(kind, BaseModel) else None
    result: dict[str, Any] = {}
    for key, value in _joined(table, place, faults):
        if fields is None:
            key_kind, value_kind = get_args(kind)
            result[_respelt(key_kind, key, place, faults)] = _respelt(
                value_kind, value, [*place, key], faults
            )
        elif name := fields.get(folded(key)):
            result[name] = _respelt(kind.model_fields[name].annotation, value, [*place, name], faults)
        else:
            faults.append((place, unknown("content-unknown-key", key, fields.values())))
    return result


def _joined(
    table: dict[str, Any], place: KeyPath, faults: list[tuple[KeyPath, Text]]
) -> Iterable[tuple[str, Any]]:
    """`[Items.a]` and `[items.b]` are one table."""
    found: dict[str, tuple[str, Any]] = {}
    for key, value in table.items():
        first, earlier = found.setdefault(folded(key), (key, value))
        if first == key:
            continue
        if isinstance(earlier, dict) and isinstance(value, dict) and earlier.keys().isdisjoint(value):
            earlier.update(value)
        else:
            faults.append(([*place, key], say("content-same-key")))
    return found.values()


def _is(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and get_origin(kind) is None and issubclass(kind, base)


def _place(document: Any, error: ErrorDetails) -> tuple[str | int, ...]:
    """The error's path in the document, without the names of union members that pydantic adds."""
    place = []
    for part in error["loc"]:
        keys = range(len(document)) if isinstance(document, list) else document
        if isinstance(document, dict | list) and part in keys:
            document = document[part]  # type: ignore[index]
        elif error["type"] != "missing" or part != error["loc"][-1]:
            continue
        place.append(part)
    return tuple(place)


def _cause(error: ErrorDetails) -> Text:
    kind = error["type"]
    if kind in _BOUNDS:
        key, bound = _BOUNDS[kind]
        return say(key, limit=f"{error['ctx'][bound]:g}".replace("-", "−"))
    if kind == "missing":
        return say("content-missing")
    if kind in ("literal_error", "enum"):
        return say("content-one-of", choices=re.sub(" or ", ", ", str(error["ctx"]["expected"])))
    if wanted := _KINDS.get(kind.partition("_")[0]):
        return say(f"content-not-{wanted}")
    return say("content-unfit", typed=str(error["input"])[:60])
