"""What undo needs: the difference between two JSON documents, as steps that lead back."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

Path = list[str | int]
Step = list[Any]
"""A verb and a path, then: "set" a value; "drop" nothing; "put" an index and a value; "cut" a splice."""


def steps_back(new: Any, old: Any, path: Path | None = None) -> Iterator[Step]:
    path = path or []
    if isinstance(new, dict) and isinstance(old, dict):
        yield from _dict_steps(new, old, path)
    elif isinstance(new, list) and isinstance(old, list):
        yield from _list_steps(new, old, path)
    else:
        yield ["set", path, old]


def _differ(new: Any, old: Any) -> bool:
    """Equality overlooks the order of keys."""
    return new != old or (isinstance(new, dict | list) and to_json(new) != to_json(old))


def _dict_steps(new: dict[str, Any], old: dict[str, Any], path: Path) -> Iterator[Step]:
    if list(new) != list(old):
        if [key for key in new if key in old] != [key for key in old if key in new]:
            yield ["set", path, old]
            return
        yield from (["drop", [*path, key]] for key in new if key not in old)
        yield from (["put", [*path, key], at, old[key]] for at, key in enumerate(old) if key not in new)
    for key, value in old.items():
        if key in new and _differ(new[key], value):
            yield from steps_back(new[key], value, [*path, key])


def _list_steps(new: list[Any], old: list[Any], path: Path) -> Iterator[Step]:
    if len(new) == len(old):
        for at, (now, then) in enumerate(zip(new, old, strict=True)):
            if _differ(now, then):
                yield from steps_back(now, then, [*path, at])
        return
    shorter = min(len(new), len(old))
    head = next((at for at in range(shorter) if _differ(new[at], old[at])), shorter)
    tail = next((at for at in range(shorter - head) if _differ(new[-1 - at], old[-1 - at])), shorter - head)
    yield ["cut", path, head, len(new) - tail, old[head : len(old) - tail]]


def take_back(document: dict[str, Any], steps: list[Step]) -> None:
    for verb, (*parents, last), *rest in steps:
        holder: Any = document
        for key in parents:
            holder = holder[key]
        if verb == "set":
            holder[last] = rest[0]
        elif verb == "drop":
            del holder[last]
        elif verb == "cut":
            holder[last][rest[0] : rest[1]] = rest[2]
        else:
            # Order is part of the state: it is the order of the board.
            later = {key: holder.pop(key) for key in list(holder)[rest[0] :]}
            holder |= {last: rest[1]} | later
