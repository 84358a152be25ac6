"""Handing out weapons and items, taking them away, and changing their state."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

from bot.api import By, Option, Pick, Refusal, audience_for, check_room, move, named, say
from plugins.ufo.lines import kit_line, weapon_line
from plugins.ufo.picks import AnyOperative, Name, Price, options
from plugins.ufo.state.fighters import Fighter, Operative
from plugins.ufo.state.game import Look, Play
from plugins.ufo.state.kit import Item, ItemTemplate, Kit, Load, Use, Weapon, WeaponTemplate

MOST_KIT = 40


class KitState(StrEnum):
    READY = auto()
    EMPTY = auto()
    JAMMED = auto()
    BROKEN = auto()


def hand_over(turn: Play, owner: Fighter, template: WeaponTemplate | ItemTemplate) -> None:
    """Anyone but an operative has one weapon, which this replaces."""
    kit = template.issued(turn.new_id())
    if isinstance(owner, Operative):
        check_room(len(owner.kit) + 1, MOST_KIT, say("limit-kit"))
        if isinstance(kit, Item):
            owner.items.append(kit)
    elif isinstance(kit, Item):
        raise Refusal(say("weapons-only", name=owner.name))
    else:
        owner.weapons.clear()
    if isinstance(kit, Weapon):
        owner.weapons.append(kit)


def _templates(ask: Look) -> Iterator[Option]:
    """An item and a weapon can have the same id."""
    library = ask.view.library
    yield from (Option(f"+{id}", item.name, item) for id, item in library.items.items())
    yield from (
        Option(id, weapon.name, weapon, weapon_line(weapon)) for id, weapon in library.weapons.items()
    )


def _carried(ask: Look) -> list[Option]:
    return options(ask.args["unit"].kit)


AnyUnit = Annotated[Fighter, Pick(lambda ask: options(ask.view.fighters), empty=say("no-operatives"))]
AnyKit = Annotated[WeaponTemplate | ItemTemplate, Pick(_templates)]
Carried = Annotated[Kit, Pick(_carried)]


@move(by=By.GM, group="edit")
def give(turn: Play, unit: AnyUnit, kit: AnyKit) -> None:
    turn.title(say("receives", name=unit.name, thing=kit.name), audience_for(unit))
    hand_over(turn, unit, kit)


@move(by=By.GM, group="edit")
def give_item(turn: Play, operative: AnyOperative, use: Use, name: Name, worth: Price = 0) -> None:
    turn.title(say("receives", name=operative.name, thing=name))
    hand_over(turn, operative, ItemTemplate(name=name, use=use, price=worth))


@move(by=By.GM, group="edit")
def take_away(turn: Play, unit: AnyUnit, kit: Carried) -> None:
    turn.title(say("loses", name=unit.name, thing=kit.name), audience_for(unit))
    unit.weapons = [weapon for weapon in unit.weapons if weapon is not kit]
    if isinstance(unit, Operative):
        unit.items = [item for item in unit.items if item is not kit]


@move(by=By.GM, group="edit")
def set_kit(turn: Play, unit: AnyUnit, kit: Carried, state: KitState) -> None:
    kit.broken = state is KitState.BROKEN
    if isinstance(kit, Weapon):
        kit.load = Load.READY if kit.broken else Load(state.value)
    elif state in (KitState.EMPTY, KitState.JAMMED):
        raise Refusal(say("not-a-weapon", thing=kit.name, state=named(state)))
    turn.title(say("gm-edits"), audience_for(unit))
    turn.tell(say("pair", name=unit.name, value=kit_line(kit)), audience_for(unit))
