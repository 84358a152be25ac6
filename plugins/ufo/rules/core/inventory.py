"""Giving a unit a weapon or an item."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Option, Pick, Refusal, check_room, say
from plugins.ufo.display.lines import weapon_line
from plugins.ufo.state.equipment import Item, ItemTemplate, Weapon, WeaponTemplate
from plugins.ufo.state.fighters import Fighter, Operative
from plugins.ufo.state.game import Ask, Turn

MOST_CARRIED = 40


def hand_over(turn: Turn, owner: Fighter, template: WeaponTemplate | ItemTemplate) -> None:
    """Anyone but an operative has one weapon, which this replaces."""
    kit = template.issued(turn.new_id())
    if isinstance(owner, Operative):
        check_room(len(owner.kit) + 1, MOST_CARRIED, say("limit-kit"))
        if isinstance(kit, Item):
            owner.items.append(kit)
    elif isinstance(kit, Item):
        raise Refusal(say("weapons-only", name=owner.name))
    else:
        owner.weapons.clear()
    if isinstance(kit, Weapon):
        owner.weapons.append(kit)


def _templates(ask: Ask) -> Iterator[Option]:
    """An item and a weapon can have the same id."""
    library = ask.view.library
    yield from (Option(f"+{id}", item.name, item) for id, item in library.items.items())
    yield from (
        Option(id, weapon.name, weapon, weapon_line(weapon)) for id, weapon in library.weapons.items()
    )


AnyEquipment = Annotated[WeaponTemplate | ItemTemplate, Pick(_templates)]
