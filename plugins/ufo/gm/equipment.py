"""Handing out weapons and items, taking them away, and changing their state."""

from enum import StrEnum, auto
from typing import Annotated

from bot.api import By, Option, Pick, Refusal, audience_for, move, named, say
from plugins.ufo.display.lines import equipment_line
from plugins.ufo.rules.core.inventory import AnyEquipment, hand_over
from plugins.ufo.rules.core.pickers import AnyOperative, Name, Price, options
from plugins.ufo.state.equipment import Equipment, ItemTemplate, Load, Use, Weapon
from plugins.ufo.state.fighters import Fighter, Operative
from plugins.ufo.state.game import Ask, Turn


class KitState(StrEnum):
    READY = auto()
    EMPTY = auto()
    JAMMED = auto()
    BROKEN = auto()


def _carried(ask: Ask) -> list[Option]:
    return options(ask.args["unit"].kit)


AnyUnit = Annotated[Fighter, Pick(lambda ask: options(ask.view.fighters), empty=say("no-operatives"))]
Carried = Annotated[Equipment, Pick(_carried)]


@move(by=By.GM, group="edit")
def give(turn: Turn, unit: AnyUnit, kit: AnyEquipment) -> None:
    turn.title(say("receives", name=unit.name, thing=kit.name), audience_for(unit))
    hand_over(turn, unit, kit)


@move(by=By.GM, group="edit")
def give_item(turn: Turn, operative: AnyOperative, use: Use, name: Name, worth: Price = 0) -> None:
    turn.title(say("receives", name=operative.name, thing=name))
    hand_over(turn, operative, ItemTemplate(name=name, use=use, price=worth))


@move(by=By.GM, group="edit")
def take_away(turn: Turn, unit: AnyUnit, kit: Carried) -> None:
    turn.title(say("loses", name=unit.name, thing=kit.name), audience_for(unit))
    unit.weapons = [weapon for weapon in unit.weapons if weapon is not kit]
    if isinstance(unit, Operative):
        unit.items = [item for item in unit.items if item is not kit]


@move(by=By.GM, group="edit")
def set_kit(turn: Turn, unit: AnyUnit, kit: Carried, state: KitState) -> None:
    kit.broken = state is KitState.BROKEN
    if isinstance(kit, Weapon):
        kit.load = Load.READY if kit.broken else Load(state.value)
    elif state in (KitState.EMPTY, KitState.JAMMED):
        raise Refusal(say("not-a-weapon", thing=kit.name, state=named(state)))
    turn.title(say("gm-edits"), audience_for(unit))
    turn.tell(say("pair", name=unit.name, value=equipment_line(kit)), audience_for(unit))
