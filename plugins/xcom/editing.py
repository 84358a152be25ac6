"""The GM's hand on the sheets."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from bot.api import (
    NAME_LIMIT,
    By,
    Label,
    Number,
    Option,
    Pick,
    Refusal,
    Words,
    check_room,
    move,
    named,
    say,
)
from plugins.xcom.absence import answer_for_all
from plugins.xcom.advances import EdgeName, add_own_edge
from plugins.xcom.armoury import equip, kit_options
from plugins.xcom.dying import set_health
from plugins.xcom.fighters import (
    WOUND_LIMIT,
    Edge,
    Effort,
    Fighter,
    Health,
    Hurt,
    Injury,
    Lasts,
    Stance,
)
from plugins.xcom.injuries import INJURY_LIMIT, heal, injury_name
from plugins.xcom.roster import Anyone, gm_name
from plugins.xcom.squad import christen
from plugins.xcom.squares import name_of
from plugins.xcom.state import Turn
from plugins.xcom.view import Ask, actor, in_mission
from plugins.xcom.weapons import DICE, Weapon

_NUMBERS = {
    "bennies": (0, 20),
    "xp": (0, 999),
    "advances": (0, 999),
    "armour": (0, 30),
    "pace": (1, 20),
    "pack": (0, 999),
}
_FLAGS = ("wild", "rookie", "medkit")
_SQUAD_ONLY = {"bennies", "xp", "advances", "rookie", "medkit", Edge.LUCK, Edge.GREAT_LUCK, Edge.BAD_LUCK}
"""The values and switches that would do nothing for an alien."""


@dataclass(frozen=True, slots=True)
class Value:
    """A number on a sheet."""

    name: Label
    now: int
    allowed: range | tuple[int, ...]
    store: Callable[[Any], None]


def _set_skill(unit: Fighter, skill: str, die: Any) -> None:
    if die:
        unit.skills[skill] = die
    else:
        unit.skills.pop(skill, None)


def _set_used(used: dict[str, int], weapon: str, full: int, left: int) -> None:
    used[weapon] = full - left


def _set_movement(unit: Fighter, left: int) -> None:
    effort = unit.effort
    effort.rooted, effort.crawled, effort.spent = False, 0, unit.speed + effort.run - left


def _values(ask: Ask) -> Iterator[tuple[str, Value]]:
    view, unit = ask.view, actor(ask)
    wounds = range(WOUND_LIMIT * unit.wild + 1)
    yield (
        "wounds",
        Value(say("value-wounds"), unit.wounds, wounds, lambda left: heal(unit, unit.wounds - left)),
    )
    for name, (least, most) in _NUMBERS.items():
        allowed = range(least, most + 1)
        yield name, Value(say(f"value-{name}"), getattr(unit, name), allowed, partial(setattr, unit, name))
    if view.field:
        yield "movement", Value(say("value-movement"), unit.movement, range(21), partial(_set_movement, unit))
    for attribute, die in unit.attributes.items():
        yield attribute, Value(named(attribute), die, DICE, partial(unit.attributes.__setitem__, attribute))
    for id, skill in view.skills.items():
        yield f"k-{id}", Value(skill.name, unit.skills.get(id, 0), (0, *DICE), partial(_set_skill, unit, id))
    for weapon in view.weapons(unit):
        for kind, left, full, used in (
            ("rounds", unit.loaded(weapon), weapon.magazine, unit.fired),
            ("spares", unit.spares(weapon), weapon.spares, unit.reloads),
        ):
            if full:
                label, store = (
                    say(f"value-{kind}", weapon=weapon.name),
                    partial(_set_used, used, weapon.id, full),
                )
                yield f"{kind[0]}-{weapon.id}", Value(label, left, range(full + 1), store)


def _applies(ask: Ask, id: str) -> bool:
    return not (id in _SQUAD_ONLY and actor(ask).alien)


def _value_options(ask: Ask) -> list[Option]:
    return [
        Option(id, value.name, value, str(value.now), rare=True)
        for id, value in _values(ask)
        if _applies(ask, id)
    ]


def _report(turn: Turn, unit: Fighter, line: Label) -> None:
    turn.title(say("sheet-edited", name=gm_name(unit)), unit.audience)
    turn.tell(line, unit.sheet_readers)


@move(by=By.GM, group="sheets")
def edit(
    turn: Turn,
    unit: Anyone,
    value: Annotated[Value, Pick(_value_options)],
    number: Annotated[int, Number(0, 999)],
) -> None:
    allowed = value.allowed
    if number not in allowed:
        choices = (
            f"{allowed[0]}–{allowed[-1]}" if isinstance(allowed, range) else ", ".join(map(str, allowed))
        )
        raise Refusal(say("bad-value", what=value.name, allowed=choices))
    _report(
        turn, turn.game.units[unit], say("value-changed", what=value.name, before=value.now, after=number)
    )
    value.store(number)


@dataclass(frozen=True, slots=True)
class Switch:
    """Something that a unit has or has not."""

    name: Label
    on: bool
    flip: Callable[[Turn], object]


def _flag(holder: object, name: str) -> Switch:
    on = getattr(holder, name)
    return Switch(say(f"switch-{name}"), on, lambda _: setattr(holder, name, not on))


def _item(name: Label, items: list[Any], item: object) -> Switch:
    return Switch(name, item in items, lambda _: items.remove(item) if item in items else items.append(item))


def _become(unit: Fighter, health: Health, turn: Turn) -> None:
    answer_for_all(turn, wounds_too=True, only=unit.id)
    if health is Health.ABLE and not unit.able:
        if turn.game.is_taken(unit.square):
            raise Refusal(say("someone-there", square=name_of(unit.square)))
        unit.wounds = min(unit.wounds, WOUND_LIMIT)
    set_health(turn, unit, health)


def _set_stance(unit: Fighter, stance: Stance, turn: Turn) -> None:
    unit.stance = stance


def _refresh(unit: Fighter, turn: Turn) -> None:
    unit.effort, unit.watch = Effort(started=True, maimed=unit.effort.maimed), None
    turn.game.fight.prepared.pop(unit.id, None)


def _switches(ask: Ask) -> Iterator[tuple[str, Switch]]:
    unit = actor(ask)
    if ask.view.field and unit.able:
        yield "shaken", _flag(unit, "shaken")
        yield "done", _flag(unit.effort, "done")
        yield "fresh", Switch(say("switch-fresh"), False, partial(_refresh, unit))
        for stance in (other for other in Stance if other is not unit.stance):
            yield stance, Switch(named(stance), False, partial(_set_stance, unit, stance))
    if unit.alien:
        yield "holds-fire", _flag(unit, "holds_fire")
    elif ask.view.field:
        for health in Health:
            if health is not unit.health:
                yield health, Switch(named(health), False, partial(_become, unit, health))
    yield from ((name, _flag(unit, name)) for name in _FLAGS)
    yield from ((edge, _item(named(edge), unit.edges, edge)) for edge in Edge)
    yield from ((f"e{n}", _item(name, unit.own_edges, name)) for n, name in enumerate(unit.own_edges))
    yield from (
        (f"i{n}", _item(injury_name(hurt), unit.injuries, hurt)) for n, hurt in enumerate(unit.injuries)
    )


def _switch_options(ask: Ask) -> list[Option]:
    return [
        Option(id, s.name, s, say("switch-on") if s.on else None, rare=True)
        for id, s in _switches(ask)
        if _applies(ask, id)
    ]


@move(by=By.GM, group="sheets")
def toggle(turn: Turn, unit: Anyone, switch: Annotated[Switch, Pick(_switch_options)]) -> None:
    _report(turn, turn.game.units[unit], say("switched", what=switch.name, on=int(not switch.on)))
    switch.flip(turn)


@move(by=By.GM, group="sheets")
def arm(
    turn: Turn, unit: Anyone, weapon: Annotated[Weapon, Pick(partial(kit_options, issued_only=False))]
) -> None:
    equip(turn, turn.game.units[unit], weapon)


@move(by=By.GM, group="sheets")
def give_edge(turn: Turn, unit: Anyone, name: EdgeName) -> None:
    _report(turn, turn.game.units[unit], say("switched", what=name, on=1))
    add_own_edge(turn.game.units[unit], name)


@move(by=By.GM, group="sheets")
def give_injury(turn: Turn, unit: Anyone, hurt: Hurt, lasts: Lasts) -> None:
    fighter, injury = turn.game.units[unit], Injury(hurt=hurt, lasts=lasts)
    check_room(len(fighter.injuries) + 1, INJURY_LIMIT, say("injuries"))
    _report(turn, fighter, say("switched", what=injury_name(injury), on=1))
    fighter.injuries.append(injury)


@move(by=By.GM, group="sheets")
def rename(turn: Turn, unit: Anyone, name: Annotated[str, Words(NAME_LIMIT)]) -> None:
    fighter = turn.game.units[unit]
    turn.title(say("renamed", before=gm_name(fighter), after=name), fighter.audience)
    christen(turn, fighter, name)


@move(by=By.GM, during=in_mission, group="sheets")
def gm_bennies(turn: Turn, number: Annotated[int, Number(0, 99)]) -> None:
    turn.game.fight.bennies = number
    turn.title(say("gm-bennies", count=number), "gm")
