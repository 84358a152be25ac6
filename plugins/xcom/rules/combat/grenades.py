"""Grenades and launchers: the lob, its deviation and the blast."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from bot.api import Odds, Option, Pick, Roll, Text, audience_for, in_mission, move, say
from plugins.xcom.map.squares import Square, at, between, distance, offset, place, square_name
from plugins.xcom.map.terrain import Grid, Tile
from plugins.xcom.rules.combat.attacks import (
    handling_modifiers,
    note_fire,
    range_modifiers,
    why_cannot_use,
    why_cannot_use_again,
    why_out_of_range,
)
from plugins.xcom.rules.combat.cover import blast_cover, is_sealed_off
from plugins.xcom.rules.combat.shooting import weapon_option
from plugins.xcom.rules.combat.targeting import caught_note, friendly_fire, squares_to_aim_at, under_template
from plugins.xcom.rules.core.actions import (
    ACTION,
    action_modifiers,
    begin_action,
    has_options,
    spend_attack,
    spend_rounds,
    tell_turn_is_open,
)
from plugins.xcom.rules.core.fog import reveal_presence
from plugins.xcom.rules.core.odds import success_chance
from plugins.xcom.rules.core.rerolls import Consequence, roll_for
from plugins.xcom.rules.core.traits import TraitRoll, modifiers, successes, trait_roll
from plugins.xcom.rules.health.wounds import damage_of, roll_damage
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Blast, Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view
from plugins.xcom.state.weapons import Kind, Weapon

_BLASTS_SHOWN = 4
_HOURS = range(1, 13)
_HOURS_SHOWN = 4


def obstacle_before(grid: Grid, thrower: Square, square: Square) -> Square | None:
    """The cover that a square lies behind: the highest obstacle on the line and next to the square."""
    near = (s for s in between(thrower, square) if grid.cover_at(s) and distance(s, square) <= 1)
    return max(near, key=grid.cover_at, default=None)


def why_cannot_lob(view: View, unit: Fighter, weapon: Weapon, square: Square) -> Text | None:
    grid = view.grid
    if grid.tiles[square] == Tile.WALL:
        return say("square-blocked", square=square_name(square))
    if grid.is_screened(unit.square, square):
        return say("no-lob", square=square_name(square))
    if not grid.sees(unit.square, square):
        obstacle = obstacle_before(grid, unit.square, square)
        walls = [s for s in between(unit.square, square) if s in grid.opaque]
        if obstacle is None or not walls or any(distance(wall, square) > 1 for wall in walls):
            return say("no-lob", square=square_name(square))
    return why_out_of_range(weapon, distance(unit.square, square))


def lob_roll(
    view: View, unit: Fighter, weapon: Weapon, square: Square, *, prepared: bool = False
) -> TraitRoll:
    obstacle = obstacle_before(view.grid, unit.square, square)
    aimed = view.units.get(unit.effort.aimed)
    extra = range_modifiers(unit, weapon, distance(unit.square, square)) + handling_modifiers(unit, weapon)
    extra += modifiers(
        lob=-2 if obstacle else 0, aim=2 if aimed and aimed.seen and aimed.square == square else 0
    )
    roll = trait_roll(
        view, unit, weapon.skill, extra + ([] if prepared else action_modifiers(unit)), weapon.name
    )
    if obstacle is None:
        return roll
    number = view.grid.cover_at(obstacle)
    return replace(roll, target=number, purpose=say("lob-roll", weapon=weapon.name, number=number))


def _landing(grid: Grid, square: Square, squares: int, hour: int) -> tuple[Square, str]:
    """Where a grenade comes down, and what stopped it short, if anything. Twelve o'clock is the map's top."""
    column, row = place(square)
    across, down = math.sin(hour * math.pi / 6), -math.cos(hour * math.pi / 6)
    # A length on the grid is the longer side and half the shorter.
    scale = max(abs(across), abs(down)) + min(abs(across), abs(down)) / 2
    for flown in range(1, squares + 1):
        x, y = column + round(across * flown / scale), row + round(down * flown / scale)
        if not (1 <= x <= grid.width and 1 <= y <= grid.height):
            return square, "edge"
        if at(x, y) in grid.opaque:
            return square, "wall" if grid.tiles[at(x, y)] == Tile.WALL else "door"
        if grid.is_screened(square, at(x, y)):
            return square, "door" if grid.walls.ways(square, at(x, y)) else "wall"
        square = at(x, y)
    return square, ""


def _is_behind(origin: Square, obstacle: Square, square: Square) -> bool:
    (ahead_x, ahead_y), (x, y) = offset(origin, obstacle), offset(obstacle, square)
    return ahead_x * x + ahead_y * y >= 0


def _deviate(turn: Turn, unit: Fighter, weapon: Weapon, origin: Square, square: Square) -> Square:
    grid, thrown = turn.game.fight.grid, distance(origin, square)
    sides = 6 if weapon.kind is Kind.THROWN else 10
    face = turn.dice.roll(sides)
    times = weapon.band(thrown) + 1
    squares, shown = min(face * times, thrown // 2), f"d{sides}[{face}]" + f"×{times}" * (times > 1)
    landings = {hour: _landing(grid, square, squares, hour) for hour in _HOURS}
    if obstacle := obstacle_before(grid, origin, square):
        landings = {hour: end for hour, end in landings.items() if not _is_behind(origin, obstacle, end[0])}
        if not landings:
            turn.show(
                Roll(shown, outcome=say("falls-short"), purpose=say("deviation"), gist=""), audience_for(unit)
            )
            line = [origin, *between(origin, square)]
            return next(s for s in reversed(line[: line.index(obstacle)]) if s == origin or grid.is_open(s))
    hours = [turn.dice.roll(12)]
    while hours[-1] not in landings:
        hours.append(turn.dice.roll(12))
    faces: Sequence[object] = hours if len(hours) <= _HOURS_SHOWN else [hours[0], "…", hours[-1]]
    shown += f" d12[{', '.join(map(str, faces))}]"
    outcome = say("deviates", squares=squares, hour=hours[-1])
    landing, stopped_by = landings[hours[-1]]
    if stopped_by:
        outcome = say("deviation-stopped", course=outcome, by=stopped_by)
    turn.show(Roll(shown, outcome=outcome, purpose=say("deviation"), gist=""), audience_for(unit))
    return landing


def mark_blast(turn: Turn, square: Square, radius: int) -> None:
    mission = turn.game.fight
    mission.blasts.append(Blast(square=square, radius=radius, block=mission.block))
    del mission.blasts[:-_BLASTS_SHOWN]


class Lob(Consequence):
    tag = "Lob"
    answers_action = True
    final = True

    weapon: str
    origin: Square
    square: Square

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict-hit", successes=successes(results[0], roll.target))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        view, count = gm_view(turn.game), successes(results[0], roll.target)
        weapon = view.armoury[self.weapon]
        centre = self.square if count else _deviate(turn, unit, weapon, self.origin, self.square)
        reveal_presence(turn, unit)
        turn.tell(say("explodes", square=square_name(centre)))
        mark_blast(turn, centre, weapon.radius)
        for victim in under_template(view, centre, weapon.radius):
            bare = weapon.thermobaric and not is_sealed_off(view.grid, centre, weapon.radius, victim.square)
            armour = 0 if bare else blast_cover(view.grid, centre, victim)
            damage = damage_of(unit, weapon)
            roll_damage(turn, victim, damage, raised=count > 1, cover=armour, unasked=self.unasked)


def lob(turn: Turn, unit: Fighter, weapon: Weapon, square: Square, *, prepared: bool = False) -> None:
    roll = lob_roll(gm_view(turn.game), unit, weapon, square, prepared=prepared)
    if not prepared:
        spend_attack(unit, weapon)
    spend_rounds(turn, unit, weapon, 1)
    roll_for(turn, unit, roll, Lob(weapon=weapon.id, origin=unit.square, square=square, unasked=prepared))


def _area_weapons(ask: Ask) -> list[Option]:
    unit = actor(ask)
    weapons = (weapon for weapon in ask.view.weapons(unit) if weapon.radius)
    return [
        weapon_option(unit, w, why_cannot_use(unit, w, 1) or why_cannot_use_again(unit, w)) for w in weapons
    ]


_GRENADES = Pick(_area_weapons, first=True, empty=say("no-grenades"))


def _why_not(ask: Ask, square: Square) -> Text | None:
    return why_cannot_lob(ask.view, actor(ask), ask.args["weapon"], square)


def _odds(ask: Ask) -> Odds:
    unit, weapon, square = actor(ask), ask.args["weapon"], ask.args["square"]
    chance = success_chance(lob_roll(ask.view, unit, weapon, square))
    victims = under_template(ask.view, square, weapon.radius)
    return Odds(chance, caught_note(unit, victims), friendly_fire(unit, victims))


@move(
    during=in_mission,
    checks=[*ACTION, has_options(_GRENADES)],
    odds=_odds,
    group="fight",
    slash=True,
    any_unit=True,
)
def throw(
    turn: Turn,
    me: Fighter,
    weapon: Annotated[Weapon, _GRENADES],
    square: Annotated[Square, squares_to_aim_at(_why_not)],
) -> None:
    key = "throws" if weapon.kind is Kind.THROWN else "launches"
    begin_action(turn, me, say(key, name=me.name, square=square_name(square)))
    note_fire(turn, me, weapon, square)
    lob(turn, me, weapon, square)
    tell_turn_is_open(turn, me)
