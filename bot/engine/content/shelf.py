"""A GM's own content as a game keeps it, and laid over the ruleset's starter content."""

from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from bot.engine.content.reading import M
from bot.engine.play.turn import check_room
from bot.engine.text.labels import say

Shelf = dict[str, str]
"""Things by `kind/id`. Each is JSON text, so that loading the game for a click need not parse it."""

KILOBYTE_LIMIT = 512


def merged(first: M, *later: M) -> M:
    """Content whose fields are all tables by id. A later thing replaces the earlier one with its id."""
    tables: dict[str, Any] = {kind: dict(things) for kind, things in first}
    for content in later:
        for kind, things in content:
            tables[kind] |= things
    return first.model_copy(update=tables)


def shelve(shelf: Shelf, content: BaseModel) -> None:
    for kind, things in content:
        for id, thing in things.items():
            alone = type(content)().model_copy(update={kind: {id: thing}})
            shelf[f"{kind}/{id}"] = alone.model_dump_json(exclude_defaults=True)
    size = sum(len(text.encode()) for text in shelf.values())
    check_room(size // 1024, KILOBYTE_LIMIT, say("content-kilobytes"))


def laid_over(starter: M, shelf: Shelf) -> M:
    """Its things are shared between campaigns, so whatever goes into play must be copied."""
    return merged(starter, *(_read(type(starter), text) for text in shelf.values()))


@lru_cache(maxsize=4096)
def _read(model: type[M], text: str) -> M:
    return model.model_validate_json(text)
