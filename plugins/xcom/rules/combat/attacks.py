"""One attack on one target: whether it can be made, its modifiers, and making it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from bot.api import Modifier, Text, checkpoint, note_shot, note_weapon, say
from plugins.xcom.map.squares import Square, distance, middle
from plugins.xcom.rules.combat.cover import stance_cover, terrain_cover
from plugins.xcom.rules.core.actions import (
    action_modifiers,
    may_snap,
    spend_attack,
    spend_rounds,
    why_cannot_act,
)
from plugins.xcom.rules.core.fog import reveal_presence
from plugins.xcom.rules.core.rerolls import Consequence, roll_for
from plugins.xcom.rules.core.traits import TARGET, TraitRoll, modifiers, successes, trait_roll
from plugins.xcom.rules.health.wounds import damage_of, roll_damage
from plugins.xcom.state.fighters import Attribute, Fighter, Hurt, Sighting, Stance
from plugins.xcom.state.game import Turn
from plugins.xcom.state.options import OverwatchPenalties
from plugins.xcom.state.views import View, gm_view
from plugins.xcom.state.weapons import FISTS, MODE_BONUS, RANGE_PENALTY, Damage, Grip, Kind, Mode, Weapon

ONE_HANDED_STRENGTH = 6


class Timing(StrEnum):
    ORDINARY = auto()
    SNAP = auto()
    OVERWATCH = auto()
    PREPARED = auto()


@dataclass(frozen=True, slots=True)
class Attack:
    unit: Fighter
    target: Fighter
    weapon: Weapon
    mode: Mode = Mode.SINGLE
    timing: Timing = Timing.ORDINARY
    one_handed: bool = False

    @property
    def damage(self) -> Damage:
        return damage_of(self.unit, self.weapon, self.mode)


def why_cannot_use(unit: Fighter, weapon: Weapon, rounds: int) -> Text | None:
    if weapon.grip is Grip.TWO_HANDS and unit.suffers(Hurt.ARM):
        return say("needs-two-hands", weapon=weapon.name)
    if unit.loaded(weapon) < rounds:
        return say("no-ammunition", weapon=weapon.name, needed=rounds, left=unit.loaded(weapon))
    return None


def why_cannot_use_again(unit: Fighter, weapon: Weapon) -> Text | None:
    return say("weapon-used", weapon=weapon.name) if weapon.id in unit.effort.used else None


def why_out_of_range(weapon: Weapon, squares: int) -> Text | None:
    if squares > weapon.longest:
        return say("out-of-range", weapon=weapon.name, distance=squares, longest=weapon.longest)
    return None


def is_too_close(weapon: Weapon, squares: int) -> bool:
    return squares <= 1 and weapon.kind is Kind.GUN and weapon.grip is not Grip.PISTOL


def why_cannot_attack(view: View, attack: Attack) -> Text | None:
    unit, target, weapon = attack.unit, attack.target, attack.weapon
    squares = distance(unit.square, target.square)
    if not view.grid.sees(unit.square, target.square):
        return say("not-in-sight", name=target.name)
    if is_too_close(weapon, squares):
        return say("too-close", name=target.name)
    if squares > 1 and weapon.kind is Kind.MELEE:
        return say("not-adjacent", name=target.name)
    reason = why_out_of_range(weapon, squares) or why_cannot_use(unit, weapon, weapon.rounds(attack.mode))
    if reason or attack.timing in (Timing.OVERWATCH, Timing.PREPARED):
        return reason
    if attack.timing is Timing.SNAP:
        return None if may_snap(unit) else why_cannot_act(unit) or say("only-snap", name=target.name)
    return why_cannot_act(unit) or why_cannot_use_again(unit, weapon)


def guns(view: View, unit: Fighter) -> list[Weapon]:
    return [weapon for weapon in view.weapons(unit) if weapon.kind is Kind.GUN]


def has_submachine_gun(view: View, unit: Fighter) -> bool:
    return any(weapon.grip is Grip.SUBMACHINE for weapon in view.weapons(unit))


def melee_weapons(view: View, unit: Fighter) -> list[Weapon]:
    return [weapon for weapon in view.weapons(unit) if weapon.kind is Kind.MELEE] or [view.armoury[FISTS]]


def choose_attack(
    view: View,
    unit: Fighter,
    target: Fighter,
    weapons: list[Weapon],
    mode: Mode = Mode.SINGLE,
    timing: Timing | None = None,
) -> Attack:
    """With the first of the weapons that will do, in `mode` if it can, and as a snap shot if it must be."""
    checkpoint()
    sudden = unit.is_surprised_by(target)
    attacks = [
        Attack(
            unit,
            target,
            weapon,
            mode if mode in weapon.modes and unit.loaded(weapon) >= weapon.rounds(mode) else Mode.SINGLE,
            timing or (Timing.SNAP if sudden and weapon.kind is Kind.GUN else Timing.ORDINARY),
        )
        for weapon in weapons
    ]
    return next((attack for attack in attacks if not why_cannot_attack(view, attack)), attacks[0])


def handling_modifiers(unit: Fighter, weapon: Weapon, strength: int = 0) -> list[Modifier]:
    """The modifiers that any use of a weapon takes."""
    weak = max(weapon.strength, strength) - unit.die(Attribute.STRENGTH)
    return modifiers(strength=-max(0, weak) // 2, ruling=unit.ruling.modifier if unit.ruling else 0)


def _killing_range(weapon: Weapon, squares: int) -> int:
    return (squares <= 5) + (squares <= 3) if weapon.kind is not Kind.THROWN and squares > 1 else 0


def distance_bonus(weapon: Weapon, squares: int) -> int:
    return RANGE_PENALTY[weapon.band(squares)] + _killing_range(weapon, squares)


def snap_penalty(unit: Fighter, target: Fighter) -> int:
    return -2 if unit.met.get(target.id) is Sighting.SUDDEN else -1


def range_modifiers(unit: Fighter, weapon: Weapon, squares: int) -> list[Modifier]:
    return modifiers(
        range=RANGE_PENALTY[weapon.band(squares)],
        killing_range=_killing_range(weapon, squares),
        eye=-2 if unit.suffers(Hurt.EYE) else 0,
    )


def mode_modifiers(unit: Fighter, weapon: Weapon, mode: Mode, *, one_handed: bool = False) -> list[Modifier]:
    """The modifiers of a fire mode, and of holding the weapon through it."""
    one_handed = one_handed or unit.one_handed or bool(unit.suffers(Hurt.ARM))
    one_handed &= weapon.grip is Grip.SUBMACHINE
    return [
        *modifiers(**{mode.value: -2 if mode is Mode.AUTO else MODE_BONUS[mode]}),
        *modifiers(one_hand=-2 if one_handed and mode in (Mode.BURST, Mode.AUTO) else 0),
        *handling_modifiers(unit, weapon, ONE_HANDED_STRENGTH if one_handed and mode is Mode.AUTO else 0),
    ]


def cover_modifiers(view: View, unit: Fighter, target: Fighter) -> list[Modifier]:
    if unit.ruling and unit.ruling.cover is not None:
        return modifiers(ruled_cover=-unit.ruling.cover)
    if distance(unit.square, target.square) <= 1:
        return []
    terrain, stance = terrain_cover(view.grid, unit.square, target.square), stance_cover(unit.square, target)
    return modifiers(stance=-stance) if stance > terrain else modifiers(cover=-terrain)


def attack_roll(view: View, attack: Attack) -> TraitRoll:
    unit, target, weapon = attack.unit, attack.target, attack.weapon
    squares = distance(unit.square, target.square)
    if weapon.kind is Kind.MELEE:
        extra = modifiers(prone=-2 * (unit.stance is Stance.PRONE)) + handling_modifiers(unit, weapon)
    else:
        extra = mode_modifiers(unit, weapon, attack.mode, one_handed=attack.one_handed)
        extra += range_modifiers(unit, weapon, squares) + cover_modifiers(view, unit, target)
        extra += modifiers(aim=2 * (unit.effort.aimed == target.id))
    if attack.timing is Timing.SNAP:
        extra += modifiers(snap=snap_penalty(unit, target))
    elif attack.timing is Timing.ORDINARY:
        extra += action_modifiers(unit)
    melee = squares <= 1 or weapon.kind is Kind.MELEE
    purpose = say("against-parry", weapon=weapon.name, parry=target.parry) if melee else weapon.name
    roll = trait_roll(view, unit, weapon.skill, extra, purpose)
    count = weapon.rate if attack.mode is Mode.AUTO else 1
    return replace(roll, target=target.parry if melee else TARGET, count=count)


class Hit(Consequence):
    tag = "Hit"
    answers_action = True

    damage: Damage

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        if len(results) > 1:
            return say("verdict-hits", hits=sum(result >= roll.target for result in results))
        return say("verdict-hit", successes=successes(results[0], roll.target))

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        for result in results:
            if count := successes(result, roll.target):
                target = turn.game.units[self.target]
                roll_damage(turn, target, self.damage, raised=count > 1, unasked=self.unasked, is_named=True)


def note_fire(turn: Turn, unit: Fighter, weapon: Weapon, *squares: Square) -> None:
    """For the map on the aliens' card, and for what the squad learns of an alien's weapons."""
    if unit.alien and unit.seen:
        note_weapon(turn, unit.role, weapon.name)
    for square in squares if unit.seen else ():
        note_shot(turn, middle(unit.square), middle(square), by_enemy=unit.alien)


def make_attack(turn: Turn, attack: Attack, *, unasked: bool = False) -> None:
    unit, weapon = attack.unit, attack.weapon
    roll = attack_roll(gm_view(turn.game), attack)
    spared = turn.table.option(OverwatchPenalties) is OverwatchPenalties.NONE
    if attack.timing is Timing.OVERWATCH and spared:
        roll = replace(roll, modifiers=[modifier for modifier in roll.modifiers if modifier.value > 0])
    if attack.timing is Timing.SNAP:
        unit.effort.declared = 1
    if attack.timing in (Timing.ORDINARY, Timing.SNAP):
        spend_attack(unit, weapon)
    spend_rounds(turn, unit, weapon, weapon.rounds(attack.mode))
    if not unit.seen:
        reveal_presence(turn, unit)
    note_fire(turn, unit, weapon, attack.target.square)
    roll_for(turn, unit, roll, Hit(target=attack.target.id, damage=attack.damage, unasked=unasked))


def attack_title(attack: Attack) -> Text:
    blow = attack.weapon.kind is Kind.MELEE and attack.timing is Timing.ORDINARY
    key = "attack-melee" if blow else f"attack-{attack.timing}"
    return say(key, name=attack.unit.name, target=attack.target.name)
