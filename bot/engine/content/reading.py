"""Reading a content file into its model, or saying where and why it cannot be."""

import re
import tomllib
from collections.abc import Mapping
from enum import Enum
from importlib.resources import files
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.engine.content.model import FROM_A_USER, Faults, Place, folded, unknown
from bot.engine.text import Refusal, Text, say

M = TypeVar("M", bound=BaseModel)

FILE_LIMIT = 512 * 1024
NESTING_LIMIT = 12
VALUES_LIMIT = 50_000
LINE_LIMIT = 10_000
"""tomllib takes time in the square of a key's length."""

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
_KINDS |= {
    "list": "list",
    "tuple": "list",
    "set": "list",
    "frozen": "list",
    "dict": "table",
    "model": "table",
}


def read_content(model: type[M], package: str, path: str) -> M:
    """A file of a ruleset's own starter content."""
    return model.model_validate(tomllib.loads((files(package) / path).read_text("utf-8")))


def decoded(data: bytes) -> str:
    check_size(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(say("content-not-utf8")) from None


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise Refusal(say("content-too-big", limit=FILE_LIMIT // 1024))


def parsed(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            raise Refusal(say("content-long-line", line=str(number), limit=LINE_LIMIT))
        if re.match(
            rf"[\s\[]*(?:(?:[\w-]+|\"[^\"]*\"|'[^']*')\s*\.\s*){{{NESTING_LIMIT},}}\S+\s*[=\]]", line
        ):
            raise Refusal(say("content-too-deep", limit=NESTING_LIMIT))
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise Refusal(say("content-too-deep", limit=NESTING_LIMIT)) from None
    except ValueError as error:
        found = re.search(r"at line (\d+), column (\d+)", str(error))
        if found is None:
            raise Refusal(say("content-unfinished")) from None
        key = (
            "content-twice" if re.match("Cannot (overwrite|declare|redefine)|Duplicate", str(error)) else None
        )
        line = lines[int(found[1]) - 1].strip()[:80]
        raise Refusal(say(key or "content-syntax", line=found[1], column=found[2], text=line)) from None
    _check_extent(document)
    return document


def _check_extent(document: dict[str, Any]) -> None:
    level: list[Any] = [document]
    count = 0
    for _ in range(NESTING_LIMIT):
        holders = (value for value in level if isinstance(value, dict | list))
        level = [item for each in holders for item in (each.values() if isinstance(each, dict) else each)]
        count += len(level)
    if count > VALUES_LIMIT:
        raise Refusal(say("content-too-many", limit=VALUES_LIMIT))
    if any(isinstance(value, dict | list) for value in level):
        raise Refusal(say("content-too-deep", limit=NESTING_LIMIT))


def validated(model: type[M], document: Mapping[str, Any]) -> M:
    """A user's document. A model's own validator can raise a `Refusal` made by `fault`."""
    faults: list[tuple[Place, Text]] = []
    tidied = _tidied(model, document, [], faults)
    try:
        if not faults:
            return model.model_validate(tidied, context=FROM_A_USER)
    except ValidationError as error:
        places = {_place(tidied, each): each for each in reversed(error.errors())}
        faults += [(place, _cause(each)) for place, each in reversed(places.items())]
    raise Faults(faults)


def _tidied(kind: Any, value: Any, place: Place, faults: list[tuple[Place, Text]]) -> Any:
    """The value with its keys and choices spelt as `kind` spells them."""
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _tidied(args[0], value, place, faults)
    if origin in (Union, UnionType):
        members = [member for member in args if member is not NoneType]
        return _tidied(members[0], value, place, faults) if len(members) == 1 else value
    if isinstance(value, dict) and (origin is dict or _is(kind, BaseModel)):
        return _tidied_table(kind, value, place, faults)
    if isinstance(value, list) and args and origin is not Literal:
        is_fixed = origin is tuple and ... not in args and len(args) == len(value)
        return [_tidied(args[at * is_fixed], item, [*place, at], faults) for at, item in enumerate(value)]
    if isinstance(value, str) and (origin is Literal or _is(kind, Enum)):
        choices = {folded(str(c)): c for c in args} or {folded(str(c.value)): c.value for c in kind}
        if folded(value) not in choices:
            faults.append((place, unknown("content-unknown-name", value, choices)))
        return choices.get(folded(value), value)
    if isinstance(value, bool) and kind in (int, float):
        faults.append((place, say("content-not-number")))
    return value.strip().replace("−", "-") if isinstance(value, str) and kind in (int, float, bool) else value


def _tidied_table(kind: Any, table: dict[str, Any], place: Place, faults: list[tuple[Place, Text]]) -> Any:
    fields = {folded(name): name for name in kind.model_fields} if _is(kind, BaseModel) else None
    result: dict[str, Any] = {}
    seen = set()
    for key, value in table.items():
        if folded(key) in seen:
            faults.append(([*place, key], say("content-same-key")))
        seen.add(folded(key))
        if fields is None:
            key_kind, value_kind = get_args(kind)
            result[_tidied(key_kind, key, place, faults)] = _tidied(value_kind, value, [*place, key], faults)
        elif name := fields.get(folded(key)):
            result[name] = _tidied(kind.model_fields[name].annotation, value, [*place, name], faults)
        else:
            faults.append((place, unknown("content-unknown-key", key, fields.values())))
    return result


def _is(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and get_origin(kind) is None and issubclass(kind, base)


def _place(document: Any, error: ErrorDetails) -> tuple[str | int, ...]:
    """Without the names of a union's branches, which pydantic adds."""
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
