"""What a campaign can draw on: the starter content, with the GM's own laid over it."""

from dataclasses import dataclass
from functools import cache, lru_cache

from bot.api import laid_over, merged, read_content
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


@cache
def starter() -> Library:
    paths = [f"content/{kind}.toml" for kind in ("skills", "weapons", "soldiers", "aliens")]
    paths += (f"scenarios/{id}.toml" for id in SCENARIOS)
    return merged(*(read_content(Library, PACKAGE, path) for path in paths))


@lru_cache(maxsize=256)
def _stock(own: tuple[tuple[str, str], ...]) -> Stock:
    library = laid_over(starter(), dict(own))
    weapons = {id: design.build(id) for id, design in library.weapons.items()}
    carried = {FISTS, *(id for soldier in library.soldiers.values() for id in soldier.weapons)}
    return Stock(library, weapons, {id: w for id, w in weapons.items() if w.issued or id in carried})


def stock_of(game: Game) -> Stock:
    return _stock(tuple(game.own.items()))
