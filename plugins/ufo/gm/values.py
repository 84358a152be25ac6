"""Changing any number, condition or name."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from bot.api import (
    Audience,
    By,
    Label,
    Number,
    Option,
    Pick,
    Setter,
    Switch,
    Value,
    audience_for,
    free_name,
    in_mission,
    move,
    named,
    say,
    values_of,
)
from plugins.ufo.display.wording import number_text
from plugins.ufo.gm.equipment import AnyUnit
from plugins.ufo.rules.core.pickers import Name, ShortName
from plugins.ufo.rules.core.tracks import boost, die, set_health, set_stress
from plugins.ufo.state.fighters import Condition, Dying, Enemy, Fighter, Operative, Suppression, Ward
from plugins.ufo.state.game import Ask, Turn, current_mission

Amount = Annotated[int, Number(-99, 99999)]


def change(turn: Turn, owner: Label, what: Value, number: int, to: Audience = "all") -> None:
    turn.title(say("gm-edits"), to)
    before, after = number_text(what.now), number_text(number)
    turn.tell(say("value-changed", name=owner, what=what.name, before=before, after=after), to)
    what.set(turn, number)


def _set_health(turn: Turn, unit: Fighter, health: int) -> None:
    set_health(turn, unit, health)
    if isinstance(unit, Operative):
        unit.dead = unit.dead and unit.health == 0
        if not unit.deployed and unit.health == unit.max_health:
            unit.stay, unit.dying, unit.was_critical = None, None, False


def _set_cover(turn: Turn, unit: Fighter, cover: int) -> None:
    unit.stance.cover, unit.stance.dug_in = cover, unit.stance.dug_in and cover > 0


def _resize(track: str, turn: Turn, unit: Fighter, maximum: int) -> None:
    """A full track stays full."""
    now = getattr(unit, track)
    setattr(unit, track, maximum if now == getattr(unit, f"max_{track}") else min(now, maximum))
    setattr(unit, f"max_{track}", maximum)


_SETTERS: dict[str, Setter] = {
    "health": _set_health,
    "stress": set_stress,
    "cover": _set_cover,
    "max_health": partial(_resize, "health"),
    "max_stress": partial(_resize, "stress"),
}


def _unit_values(ask: Ask) -> list[Option]:
    unit = ask.args["unit"]
    return [value.option() for value in values_of(unit, _SETTERS, in_mission=unit.deployed)]


@move(by=By.GM, group="edit", slash=True, name="set")
def set_value(turn: Turn, unit: AnyUnit, what: Annotated[Value, Pick(_unit_values)], value: Amount) -> None:
    change(turn, unit.name, what, value, audience_for(unit))


def _flip_suppression(unit: Fighter, pinned: bool, on: bool, turn: Turn) -> None:
    unit.stance.suppression = None if on else Suppression(pinned=pinned, until=turn.game.round + 1)
    unit.stance.blow = unit.stance.blow if on else None


def _flip_mortality(unit: Operative, dead: bool, on: bool, turn: Turn) -> None:
    if on:
        unit.dying, unit.dead = None, False
    elif dead:
        die(turn, unit)
    else:
        set_health(turn, unit, 0)
        unit.dying = Dying()
    unit.was_critical = True


def _conditions(unit: Fighter) -> Iterator[Switch]:
    if unit.deployed:
        yield from Switch.each(Condition, unit.stance.conditions)
        for id, pinned in (("suppressed", False), ("pinned", True)):
            on = unit.stance.suppression is not None and unit.pinned == pinned
            yield Switch(id, say(id), on, partial(_flip_suppression, unit, pinned, on))
    if isinstance(unit, Operative):
        if unit.deployed and not unit.dead:
            on = unit.dying is not None
            yield Switch("dying", say("critical"), on, partial(_flip_mortality, unit, False, on))
        yield Switch("dead", say("dead"), unit.dead, partial(_flip_mortality, unit, True, unit.dead))


@move(by=By.GM, group="edit")
def set_condition(
    turn: Turn,
    unit: AnyUnit,
    condition: Annotated[Switch, Pick(lambda ask: map(Switch.option, _conditions(ask.args["unit"])))],
) -> None:
    turn.title(say("gm-edits"), audience_for(unit))
    key = "condition-off" if condition.on else "condition-on"
    turn.tell(say(key, name=unit.name, what=condition.name), audience_for(unit))
    condition.flip(turn)


@move(by=By.GM, during=in_mission, group="edit")
def give_ward(
    turn: Turn,
    unit: AnyUnit,
    ward: Ward,
    amount: Annotated[int, Number(1, 9)] = 1,
    rounds: Annotated[int, Number(1, 99)] = 3,
) -> None:
    boost(unit, ward, amount, rounds)
    turn.title(say("gm-edits"), audience_for(unit))
    line = say("sheet-boost", ward=named(ward), amount=f"+{amount}", rounds=rounds)
    turn.tell(say("pair", name=unit.name, value=line), audience_for(unit))


@move(by=By.GM, group="edit")
def rename(turn: Turn, unit: AnyUnit, name: ShortName) -> None:
    rivals = (
        one
        for one in turn.game.fighters
        if one is not unit and audience_for(one) in ("all", audience_for(unit))
    )
    wanted = name if not unit.hidden else say("hidden-name", name=name)
    before, unit.name = unit.name, free_name(turn, wanted, [one.name for one in rivals])
    if isinstance(unit, Enemy):
        unit.kind = name
    turn.title(say("renamed", before=before, after=unit.name), audience_for(unit))


def _mission_values(ask: Ask) -> list[Option]:
    return [value.option() for value in values_of(current_mission(ask.view))]


@move(by=By.GM, during=in_mission, group="edit")
def set_mission(turn: Turn, what: Annotated[Value, Pick(_mission_values)], value: Amount) -> None:
    change(turn, current_mission(turn.game).name, what, value)


@move(by=By.GM, during=in_mission, group="edit")
def rename_mission(turn: Turn, name: Name) -> None:
    mission = current_mission(turn.game)
    turn.title(say("renamed", before=mission.name, after=name))
    mission.name = name
