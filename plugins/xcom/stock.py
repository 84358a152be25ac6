"""What a campaign can draw on: the starter content, with the GM's own laid over it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from bot.api import read_content
from plugins.xcom.state import Game
from plugins.xcom.templates import Library
from plugins.xcom.weapons import FISTS, Weapon

PACKAGE = "plugins.xcom"
SCENARIOS = ("first-contact", "cold-storage", "crash-site")


@dataclass(frozen=True, slots=True)
class Stock:
    """Campaigns share it, so nothing in it may be changed."""

    library: Library
    weapons: dict[str, Weapon]
    known: dict[str, Weapon]
    """The weapons that players may know of."""


def merged(libraries: Iterable[Library]) -> Library:
    tables: dict[str, Any] = {kind: {} for kind in Library.model_fields}
    for library in libraries:
        for kind, things in library:
            tables[kind] |= things
    return Library.model_construct(**tables)


@cache
def starter() -> Library:
    paths = [f"content/{kind}.toml" for kind in ("skills", "weapons", "soldiers", "aliens")]
    paths += (f"scenarios/{id}.toml" for id in SCENARIOS)
    return merged(read_content(Library, PACKAGE, path) for path in paths)


@lru_cache(maxsize=4096)
def _read(thing: str) -> Library:
    return Library.model_validate_json(thing)


@lru_cache(maxsize=256)
def _stock(own: tuple[str, ...]) -> Stock:
    library = merged([starter(), *map(_read, own)])
    weapons = {id: design.build(id) for id, design in library.weapons.items()}
    carried = {FISTS, *(id for soldier in library.soldiers.values() for id in soldier.weapons)}
    return Stock(library, weapons, {id: w for id, w in weapons.items() if w.issued or id in carried})


def stock_of(game: Game) -> Stock:
    return _stock(tuple(game.own.values()))
