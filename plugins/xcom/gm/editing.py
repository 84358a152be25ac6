"""The GM's hand on the sheets."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from bot.api import (
    NAME_LIMIT,
    By,
    Label,
    Number,
    Option,
    Pick,
    Refusal,
    Switch,
    Value,
    Words,
    at_base,
    audience_for,
    check_room,
    in_mission,
    move,
    named,
    say,
    switches_of,
    values_of,
)
from plugins.xcom.gm.pickers import Anyone
from plugins.xcom.map.squares import square_name
from plugins.xcom.rules.base.advances import EdgeName, add_own_edge
from plugins.xcom.rules.base.armoury import equip, kit_options
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.rules.health.dying import set_health
from plugins.xcom.rules.health.injuries import INJURY_LIMIT, heal, injury_name
from plugins.xcom.rules.mission.defaults import take_defaults
from plugins.xcom.rules.mission.squad import set_name
from plugins.xcom.state.fighters import (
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
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, actor
from plugins.xcom.state.weapons import DICE, Weapon

_OPERATIVES_EDGES = (Edge.LUCK, Edge.GREAT_LUCK, Edge.BAD_LUCK)
"""They would do nothing for an alien, who has no bennies."""
_ON_BUTTONS = ("wounds", "bennies", "movement")


def _set_wounds(turn: Turn, unit: Fighter, wounds: int) -> None:
    heal(unit, unit.wounds - wounds)


def _set_skill(unit: Fighter, skill: str, turn: Turn, die: int) -> None:
    if die:
        unit.skills[skill] = die
    else:
        unit.skills.pop(skill, None)


def _set_used(used: dict[str, int], weapon: str, full: int, turn: Turn, left: int) -> None:
    used[weapon] = full - left


def _set_movement(unit: Fighter, turn: Turn, left: int) -> None:
    effort = unit.effort
    effort.rooted, effort.crawled, effort.spent = False, 0, unit.speed + effort.run - left


def _values(ask: Ask) -> Iterator[Value]:
    view, unit = ask.view, actor(ask)
    yield from values_of(unit, {"wounds": _set_wounds}, in_mission=bool(view.mission))
    if view.mission:
        yield Value("movement", say("value-movement"), unit.movement, range(21), partial(_set_movement, unit))
    for id, skill in view.skills.items():
        yield Value(f"k-{id}", skill.name, unit.skills.get(id, 0), (0, *DICE), partial(_set_skill, unit, id))
    for weapon in view.weapons(unit):
        for kind, left, full, used in (
            ("rounds", unit.loaded(weapon), weapon.magazine, unit.fired),
            ("spares", unit.spares(weapon), weapon.spares, unit.reloads),
        ):
            if full:
                name = say(f"value-{kind}", weapon=weapon.name)
                write = partial(_set_used, used, weapon.id, full)
                yield Value(f"{kind[0]}-{weapon.id}", name, left, range(full + 1), write)


def _value_options(ask: Ask) -> list[Option]:
    return [value.option(rare=value.id not in _ON_BUTTONS) for value in _values(ask)]


def _report(turn: Turn, unit: Fighter, line: Label) -> None:
    turn.title(say("sheet-edited", name=gm_name(unit)), audience_for(unit))
    turn.tell(line, unit.sheet_audience)


@move(by=By.GM, group="sheets")
def edit(
    turn: Turn,
    unit: Anyone,
    value: Annotated[Value, Pick(_value_options)],
    number: Annotated[int, Number(0, 999)],
) -> None:
    _report(
        turn, turn.game.units[unit], say("value-changed", what=value.name, before=value.now, after=number)
    )
    value.set(turn, number)


def _change_health(unit: Fighter, health: Health, turn: Turn) -> None:
    take_defaults(turn, wounds_too=True, only=unit.id)
    if health is Health.ABLE and not unit.able:
        if turn.game.is_taken(unit.square):
            raise Refusal(say("someone-there", square=square_name(unit.square)))
        unit.wounds = min(unit.wounds, WOUND_LIMIT)
    set_health(turn, unit, health)


def _set_stance(unit: Fighter, stance: Stance, turn: Turn) -> None:
    unit.stance = stance


def _give_turn_back(unit: Fighter, turn: Turn) -> None:
    unit.effort, unit.watch = Effort(started=True, maimed=unit.effort.maimed), None
    turn.game.fight.prepared.pop(unit.id, None)


def _switches(ask: Ask) -> Iterator[Switch]:
    unit, fighting = actor(ask), bool(ask.view.mission)
    yield from switches_of(unit, in_mission=fighting)
    if fighting and unit.able:
        yield Switch("fresh", say("switch-fresh"), False, partial(_give_turn_back, unit))
        for stance in (other for other in Stance if other is not unit.stance):
            yield Switch(stance, named(stance), False, partial(_set_stance, unit, stance))
    if fighting and not unit.alien:
        for health in (other for other in Health if other is not unit.health):
            yield Switch(health, named(health), False, partial(_change_health, unit, health))
    for edge in Switch.each(Edge, unit.edges):
        if not (unit.alien and edge.id in _OPERATIVES_EDGES):
            yield edge
    for index, name in enumerate(unit.own_edges):
        yield Switch.in_list(unit.own_edges, name, f"e{index}", name)
    for index, injury in enumerate(unit.injuries):
        yield Switch.in_list(unit.injuries, injury, f"i{index}", injury_name(injury))


def _switch_options(ask: Ask) -> list[Option]:
    return [switch.option(rare=True) for switch in _switches(ask)]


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
    turn.title(say("renamed", before=gm_name(fighter), after=name), audience_for(fighter))
    set_name(turn, fighter, name)


@move(by=By.GM, during=in_mission, group="sheets")
def gm_bennies(turn: Turn, number: Annotated[int, Number(0, 99)]) -> None:
    turn.game.fight.bennies = number
    turn.title(say("gm-bennies", count=number), "gm")


@move(by=By.GM, during=at_base, group="missions", button=True)
def award(turn: Turn, unit: Anyone, xp: Annotated[int, Number(1, 20)]) -> None:
    operative = turn.game.units[unit]
    turn.title(say("awarded", name=operative.name, xp=xp))
    operative.xp += xp
