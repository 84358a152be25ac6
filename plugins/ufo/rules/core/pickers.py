"""The pickers and parameter types that many moves share."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Protocol

from bot.api import NAME_LIMIT, Label, Number, Option, Pick, Text, Words, say
from plugins.ufo.state.equipment import MOST_PRICE, WeaponTemplate
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Label: ...


def option(
    thing: Named, why_not: Text | None = None, note: Label | None = None, rare: bool = False
) -> Option:
    return Option(thing.id, thing.name, thing, note, why_not, rare)


def options(things: Iterable[Named]) -> list[Option]:
    return [option(thing) for thing in things]


def teammates(ask: Ask) -> Iterator[Operative]:
    return (one for one in ask.view.present if one.id != ask.actor)


def _weapons(ask: Ask) -> list[Option]:
    return [Option(id, weapon.name, weapon) for id, weapon in ask.view.library.weapons.items()]


AnyWeapon = Annotated[WeaponTemplate, Pick(_weapons)]
AnyOperative = Annotated[Operative, Pick(lambda ask: options(ask.view.living), empty=say("no-operatives"))]
Price = Annotated[int, Number(0, MOST_PRICE)]
ShortName = Annotated[str, Words(NAME_LIMIT)]
Name = Annotated[str, Words(60)]
Remark = Annotated[str, Words(200)]
Narration = Annotated[str, Words(1000, long=True)]
