"""What a campaign can draw on: the starter content, with the GM's own laid over it."""

from dataclasses import dataclass
from functools import lru_cache

from plugins.xcom.state.content import Library
from plugins.xcom.state.game import Game
from plugins.xcom.state.weapons import FISTS, Weapon


@dataclass(frozen=True, slots=True)
class CampaignContent:
    """Campaigns share it, so nothing in it may be changed."""

    library: Library
    weapons: dict[str, Weapon]
    known: dict[str, Weapon]
    """The weapons that players may know of."""


@lru_cache(maxsize=256)
def _content(own: tuple[tuple[str, str], ...]) -> CampaignContent:
    library = Library.with_own(dict(own))
    weapons = {id: template.build(id) for id, template in library.weapons.items()}
    carried = {FISTS, *(id for soldier in library.soldiers.values() for id in soldier.weapons)}
    return CampaignContent(
        library, weapons, {id: w for id, w in weapons.items() if w.issued or id in carried}
    )


def content_of(game: Game) -> CampaignContent:
    return _content(tuple(game.own.items()))
