"""What a unit could do from one square: each action with its worth and its reason."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations

from bot.api import Aims, Label, Step, Worth, objective, percent, say, step
from plugins.xcom.ai.estimates import (
    SHAKEN_WORTH,
    Arm,
    Defence,
    Shot,
    Shots,
    arms_of,
    effect_of,
    shots_at,
    sightline,
)
from plugins.xcom.ai.ground import STRIDE, Ground
from plugins.xcom.map.paths import way_down
from plugins.xcom.map.squares import MEDIUM, Square, between, distance, square_name
from plugins.xcom.map.terrain import Tile
from plugins.xcom.rules.combat import suppression
from plugins.xcom.rules.combat.attacks import Attack, Timing, attack_roll, guns, snap_penalty, why_cannot_use
from plugins.xcom.rules.combat.cover import blast_cover, cover
from plugins.xcom.rules.combat.grenades import lob_roll, throw, why_cannot_lob
from plugins.xcom.rules.combat.overwatch import overwatch
from plugins.xcom.rules.combat.shooting import aim, reload, shoot, strike
from plugins.xcom.rules.core.actions import may_snap, why_cannot_act
from plugins.xcom.rules.core.odds import chance_of, success_chance
from plugins.xcom.rules.core.traits import RAISE, TARGET
from plugins.xcom.rules.health.healing import first_aid_roll, stabilise
from plugins.xcom.rules.health.wounds import damage_of
from plugins.xcom.rules.movement.walking import doors_in_reach
from plugins.xcom.state.fighters import Attribute, Fighter, Health
from plugins.xcom.state.weapons import Kind, Weapon

_MOST_TARGETS = 5
_WANTED = 1.4
"""Multiplies the harm to an enemy that an objective names."""
_NEAR_MISS = 0.3
"""The share of a grenade's harm that it does when it deviates."""
_GRENADES_WORTH = 0.9
"""Of all that a unit has left of one kind."""
_WALKS_INTO_IT = (0.55, 0.2)
"""The chance that overwatch fires: with the squad about to appear, and otherwise."""


@dataclass(slots=True)
class Action:
    kind: str
    step: Step
    worth: Worth
    reason: Callable[[], Label]
    target: str = ""
    aim: Square = 0
    weapon: Weapon | None = None
    """Given if the unit may move after it, with what this weapon leaves of its movement."""
    spends: bool = False


class Actions:
    """With `every`, it lists poor actions too, for a player who is building a turn."""

    def __init__(self, ground: Ground, aims: Aims, *, every: bool) -> None:
        self.ground, self.aims, self.every = ground, aims, every
        self.view, self.grid, self.unit = ground.view, ground.grid, ground.unit
        self.can_act = not why_cannot_act(self.unit)
        spared = () if every else aims.spare
        wanted = [e for e in ground.enemies if not (e.id in spared and (e.shaken or e.wounds))]
        self.targets = (wanted if every else wanted[:_MOST_TARGETS]) * self.can_act

    @cached_property
    def _arms(self) -> tuple[Arm, ...]:
        return arms_of(self.view, self.unit)

    def _standing_on(self, square: Square) -> Fighter:
        unit = self.unit
        if square == unit.square:
            return unit
        return unit.model_copy(
            update={"square": square, "effort": unit.effort.model_copy(update={"aimed": ""})}
        )

    def shots(self, enemy: Fighter, *, moved: bool) -> Shots:
        """An enemy who has surprised the unit can be shot only by a snap shot."""
        unit, arms = self.unit, self._arms
        modifier = 2 * (unit.effort.aimed == enemy.id and not moved)
        if not unit.is_surprised_by(enemy):
            modifier += unit.effort.action_penalty
        elif may_snap(unit):
            modifier += snap_penalty(unit, enemy)
        else:
            arms = tuple(arm for arm in arms if arm.weapon.kind is Kind.MELEE)
            modifier += unit.effort.action_penalty
        return shots_at(arms, Defence.of(enemy), modifier)

    def attack(self, square: Square, enemy: Fighter, shot: Shot) -> Action:
        arm, (harm, control) = shot
        weapon, is_blow = arm.weapon, arm.weapon.kind is Kind.MELEE

        def reason() -> Label:
            timing = Timing.SNAP if self.unit.is_surprised_by(enemy) and not is_blow else Timing.ORDINARY
            roll = attack_roll(self.view, Attack(self._standing_on(square), enemy, weapon, arm.mode, timing))
            key, chance = "plan-strike" if is_blow else "plan-shoot", percent(success_chance(roll))
            return say(key, target=enemy.name, weapon=weapon.name, mode=arm.mode.value, chance=chance)

        if is_blow:
            move = step(strike, target=enemy.id)
        else:
            move = step(shoot, weapon=weapon.id, mode=arm.mode.value, target=enemy.id)
        harm *= _WANTED if enemy.id in self.aims.attack else 1
        worth = Worth(harm=harm, control=control, cost=arm.cost)
        return Action(move.move, move, worth, reason, enemy.id, weapon=weapon)

    def area_attacks(self, square: Square) -> Iterator[Action]:
        """Grenades and suppression that catch no friend."""
        unit = self.unit
        for weapon in self.view.weapons(unit) if self.targets else ():
            if weapon.id in unit.effort.used:
                continue
            if weapon.radius and (self.every or self.ground.brief.may_spend):
                found = [] if why_cannot_use(unit, weapon, 1) else self._centres(weapon.radius, square)
                yield from filter(None, (self._grenade(square, weapon, centre) for centre in found))
            elif weapon.rate > 1 and not why_cannot_use(unit, weapon, weapon.suppression_rounds):
                found = self._centres(MEDIUM, square, least=1 if self.every else 2)
                yield from filter(None, (self._suppression(square, weapon, centre) for centre in found))

    def _caught(self, centre: Square, radius: int) -> list[Fighter]:
        return [enemy for enemy in self.targets if distance(centre, enemy.square) <= radius]

    def _centres(self, radius: int, square: Square, least: int = 1) -> list[Square]:
        """On an enemy or between two. Those that catch the most come first."""
        centres = [enemy.square for enemy in self.targets]
        for one, other in combinations(list(centres), 2):
            if 1 < distance(one, other) <= 2 * radius:
                line = between(one, other)
                centres.append(line[len(line) // 2] if line else one)
        own = [square, *self._bystanders]
        safe = (c for c in dict.fromkeys(centres) if all(distance(c, friend) > radius for friend in own))
        counts = {centre: len(self._caught(centre, radius)) for centre in safe}
        ranked = sorted((c for c in counts if counts[c] >= least), key=lambda centre: -counts[centre])
        return ranked if self.every else ranked[:2]

    @cached_property
    def _bystanders(self) -> list[Square]:
        """Where friends stand or lie, and the enemies who are wanted alive."""
        unit, spared = self.unit, self.aims.spare
        others = (u for u in self.view.units.values() if u.id != unit.id and u.health is not Health.DEAD)
        return [u.square for u in others if u.alien == unit.alien or u.id in spared]

    def _grenade(self, square: Square, weapon: Weapon, centre: Square) -> Action | None:
        view, unit = self.view, self._standing_on(square)
        if why_cannot_lob(view, unit, weapon, centre):
            return None
        roll, damage = lob_roll(view, unit, weapon, centre), damage_of(unit, weapon, named=False)
        needed, caught = roll.target - roll.bonus, self._caught(centre, weapon.radius)
        chance = chance_of(roll.die, roll.wild, needed)
        harm = control = 0.0
        for enemy in caught:
            defence = Defence.of(enemy, 0 if weapon.thermobaric else blast_cover(view.grid, centre, enemy))
            effect = effect_of(roll.die, 1, roll.wild, needed, damage, defence)
            harm, control = harm + effect.harm, control + effect.control
        with_misses = 1 + _NEAR_MISS * (1 - chance) / max(chance, _NEAR_MISS)
        scatter = weapon.radius + distance(square, centre) // 2
        in_danger = sum(distance(centre, friend) <= scatter for friend in (square, *self._bystanders))
        harm = harm * with_misses - in_danger * (1 - chance) * _NEAR_MISS / 3
        cost = (
            _GRENADES_WORTH / (unit.loaded(weapon) + unit.spares(weapon)) + (weapon.kind is Kind.LAUNCHER) / 2
        )
        return Action(
            "grenade",
            step(throw, weapon=weapon.id, square=square_name(centre)),
            Worth(harm=harm, control=control * with_misses, cost=cost),
            lambda: _area_reason("plan-grenade", weapon, centre, caught, percent(success_chance(roll))),
            caught[0].id,
            centre,
            spends=True,
        )

    def _suppression(self, square: Square, weapon: Weapon, centre: Square) -> Action | None:
        squares, is_clear, _ = sightline(self.grid, square, centre)
        if not is_clear or squares > weapon.longest:
            return None
        unit, caught = self._standing_on(square), self._caught(centre, MEDIUM)
        roll, damage = (
            suppression.suppression_roll(self.view, unit, weapon, centre),
            damage_of(unit, weapon, named=False),
        )
        hits, raises = (chance_of(roll.die, roll.wild, n - roll.bonus) for n in (TARGET, TARGET + RAISE))
        harm = control = 0.0
        for enemy in caught:
            bonus = cover(self.grid, square, enemy) + enemy.wound_penalty
            # The squad does not know an alien's Spirit.
            holds = partial(chance_of, 6 if enemy.alien else enemy.die(Attribute.SPIRIT), enemy.wild)
            hit = effect_of(roll.die, 1, False, 1, damage, Defence.of(enemy))
            for penalty, chance in ((0, 1 - hits), (2, hits - raises), (4, raises)):
                control += chance * (1 - holds(TARGET + penalty - bonus)) * SHAKEN_WORTH * (not enemy.shaken)
                harm += chance * (1 - holds(suppression.STRUCK + 1 + penalty - bonus)) * hit.harm
        return Action(
            "suppress",
            step(suppression.suppress, weapon=weapon.id, square=square_name(centre)),
            Worth(harm=harm, control=control, cost=weapon.suppression_rounds / weapon.magazine / 2),
            lambda: _area_reason("plan-suppress", weapon, centre, caught, percent(success_chance(roll))),
            caught[0].id,
            centre,
        )

    def waits(self) -> Iterator[Action]:
        """Overwatch and aiming, which take the whole turn."""
        unit, effort = self.unit, self.unit.effort
        if not self.can_act or effort.actions or effort.moved:
            return
        yield from self._overwatch()
        for enemy in self.targets:
            squares, is_clear, shelter = sightline(self.grid, unit.square, enemy.square)
            if is_clear and squares > 1 and (self.every or not effort.aimed):
                for shot in shots_at(self._arms, Defence.of(enemy), 2)[squares, shelter][:1]:
                    # The target may move or fall before the shot, which replaces another.
                    worth, reason = (
                        Worth(ambush=shot.effect.harm / 3),
                        partial(say, "plan-aim", target=enemy.name),
                    )
                    yield Action("aim", step(aim, target=enemy.id), worth, reason, enemy.id)

    def _overwatch(self) -> Iterator[Action]:
        """On the square where the nearest enemy will come into view, or else on the nearest door."""
        ground, here = self.ground, self.unit.square
        if ground.to_enemy:
            way = way_down(self.grid, ground.to_enemy, here, 3 * STRIDE)
        else:
            doors = (door for door in self.grid.doors_from(here) if distance(here, door) <= 2 * STRIDE)
            way = sorted(doors, key=partial(distance, here), reverse=True) * (self.unit.alien or self.every)
        seen = [square for square in way if distance(here, square) > 1 and self.grid.sees(here, square)]
        if not seen:
            return
        square, enemy = seen[-1], next(iter(ground.enemies), None)
        is_near = bool(ground.to_enemy and ground.to_enemy[square] <= STRIDE)
        # One who is in sight can fire without moving, and aliens are in no hurry to come to the squad.
        is_likely = is_near and self.unit.alien and not (enemy and self.unit.faces(enemy))
        chance = _WALKS_INTO_IT[not is_likely] * (not (enemy and enemy.watch))
        target = Defence.of(enemy or self.unit)._replace(shaken=False)
        for arm, effect in shots_at(self._arms, target, 0)[distance(here, square), 0][:1]:
            name, is_door = square_name(square), square in self.grid.door_at
            yield Action(
                "overwatch",
                step(overwatch, weapon=arm.weapon.id, mode=arm.mode.value, square=name),
                Worth(ambush=chance * (effect.harm + effect.control / 2)),
                partial(say, "plan-watch-door" if is_door else "plan-watch", square=name),
                aim=square,
            )

    def reloads(self) -> Iterator[Action]:
        unit = self.unit
        for weapon in self.view.weapons(unit) if self.can_act and unit.fired else ():
            spent = 1 - unit.loaded(weapon) / (weapon.magazine or 1)
            is_low = spent > 0.6 or (self.every and spent)
            if is_low and weapon.magazine and weapon.kind is not Kind.THROWN and unit.spares(weapon) > 0:
                is_main = [weapon] == guns(self.view, unit)[:1]
                worth = Worth(harm=spent**3 * (0.25 if is_main else 0.08))
                reason = partial(say, "plan-reload", weapon=weapon.name)
                yield Action("reload", step(reload, weapon=weapon.id), worth, reason)

    def patients(self) -> list[Fighter]:
        """The friends who are Bleeding Out."""
        units = self.view.units.values() if self.can_act and not self.unit.alien else ()
        return [unit for unit in units if unit.health is Health.BLEEDING]

    def first_aid(self, patient: Fighter) -> Action:
        chance = success_chance(first_aid_roll(self.view, self.unit))
        reason = partial(say, "plan-stabilise", target=patient.name, chance=percent(chance))
        return Action("help", step(stabilise, target=patient.id), Worth(support=float(chance)), reason)

    def task(self) -> Iterator[Action]:
        """Work on an objective that is within reach of where the unit stands."""
        if self.aims.task and self.can_act:
            worth = Worth(goal=2, support=0.3)
            yield Action(
                "objective", step(objective, task=self.aims.task), worth, partial(say, "plan-objective")
            )

    def door_to_shut(self) -> Square | None:
        """An open door beside the unit, through which every enemy that sees it does so."""
        unit, grid = self.unit, self.grid
        may_shut = unit.movement and (self.every or (unit.alien and not unit.effort.moved))
        if not (may_shut and unit.square in grid.doorways):
            return None
        doors = (door for door in doors_in_reach(self.view, unit) if grid.tiles[door] == Tile.OPEN_DOOR)
        lines = [
            grid.doors_between(unit.square, each.square) for each in self.ground.enemies if unit.faces(each)
        ]
        return next((door for door in doors if lines and all(door in line for line in lines)), None)


def _area_reason(key: str, weapon: Weapon, centre: Square, caught: list[Fighter], chance: str) -> Label:
    names = [enemy.name for enemy in caught]
    return say(key, weapon=weapon.name, square=square_name(centre), targets=names, chance=chance)
