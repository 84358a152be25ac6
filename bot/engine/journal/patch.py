"""Undo patches: the steps that turn a JSON document back into an earlier one."""

from collections.abc import Container, Iterator
from difflib import SequenceMatcher
from typing import Any

from pydantic_core import to_json

Path = list[str | int]
Step = list[Any]
"""["set", path, value], ["drop", path], ["put", path, index, value] or ["cut", path, start, end, items]."""


def undo_steps(new: Any, old: Any, path: Path | None = None) -> Iterator[Step]:
    path = path or []
    if isinstance(new, dict) and isinstance(old, dict):
        yield from _dict_steps(new, old, path)
    elif isinstance(new, list) and isinstance(old, list):
        yield from _list_steps(new, old, path)
    else:
        yield ["set", path, old]


def _differ(new: Any, old: Any) -> bool:
    """Unlike `!=`, this also notices a change in the order of keys."""
    return new != old or (isinstance(new, dict | list) and to_json(new) != to_json(old))


def _dict_steps(new: dict[str, Any], old: dict[str, Any], path: Path) -> Iterator[Step]:
    """A key that has moved is dropped and put back. The keys that kept their order cost nothing."""
    staying: Container[str] = new
    if (keys := list(new)) != list(old):
        runs = SequenceMatcher(None, keys, list(old), autojunk=False).get_matching_blocks()
        staying = {key for run in runs for key in keys[run.a : run.a + run.size]}
        yield from (["drop", [*path, key]] for key in new if key not in staying)
        yield from (["put", [*path, key], at, old[key]] for at, key in enumerate(old) if key not in staying)
    for key, value in old.items():
        if key in staying and _differ(new[key], value):
            yield from undo_steps(new[key], value, [*path, key])


def _list_steps(new: list[Any], old: list[Any], path: Path) -> Iterator[Step]:
    """The steps run from the end of the list, so that no splice shifts the indexes of a later step."""
    shorter = min(len(new), len(old))
    head = next((at for at in range(shorter) if _differ(new[at], old[at])), shorter)
    tail = next((at for at in range(shorter - head) if _differ(new[-1 - at], old[-1 - at])), shorter - head)
    new, old = new[head : len(new) - tail], old[head : len(old) - tail]
    matcher = SequenceMatcher(None, list(map(_identity, new)), list(map(_identity, old)))
    for _, start, end, old_start, old_end in reversed(matcher.get_opcodes()):
        if end - start != old_end - old_start:
            yield ["cut", path, head + start, head + end, old[old_start:old_end]]
            continue
        for at, then in enumerate(old[old_start:old_end], start):
            if _differ(new[at], then):
                yield from undo_steps(new[at], then, [*path, head + at])


def _identity(item: Any) -> bytes:
    """An item with an id is the same item though its other fields change."""
    return to_json(item.get("id", item) if isinstance(item, dict) else item)


def apply_steps(document: dict[str, Any], steps: list[Step]) -> None:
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
            # The key goes back to its old position, since the board lists things in that order.
            later = {key: holder.pop(key) for key in list(holder)[rest[0] :]}
            holder |= {last: rest[1]} | later
