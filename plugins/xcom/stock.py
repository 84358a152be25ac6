"""What a campaign can draw on: the starter content, with the GM's own laid over it."""

from dataclasses import dataclass
from functools import lru_cache

from plugins.xcom.state import Game
from plugins.xcom.templates import Library
from plugins.xcom.weapons import FISTS, Weapon


@dataclass(frozen=True, slots=True)
class Stock:
    """Campaigns share it, so nothing in it may be changed."""

    library: Library
    weapons: dict[str, Weapon]
    known: dict[str, Weapon]
    """The weapons that players may know of."""


@lru_cache(maxsize=256)
def _stock(own: tuple[tuple[str, str], ...]) -> Stock:
    library = Library.with_own(dict(own))
    weapons = {id: design.build(id) for id, design in library.weapons.items()}
    carried = {FISTS, *(id for soldier in library.soldiers.values() for id in soldier.weapons)}
    return Stock(library, weapons, {id: w for id, w in weapons.items() if w.issued or id in carried})


def stock_of(game: Game) -> Stock:
    return _stock(tuple(game.own.items()))
