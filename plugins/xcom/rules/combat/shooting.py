"""Shooting and striking: the picks, their odds, and the moves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Annotated

from bot.api import (
    Flag,
    Label,
    Odds,
    Option,
    Pick,
    Text,
    checkpoint,
    in_mission,
    joined,
    move,
    named,
    percent,
    say,
    signed,
)
from plugins.xcom.map.squares import distance, square_name
from plugins.xcom.rules.combat.attacks import (
    Attack,
    Timing,
    attack_roll,
    attack_title,
    choose_attack,
    cover_modifiers,
    guns,
    has_submachine_gun,
    make_attack,
    melee_weapons,
    why_cannot_attack,
    why_cannot_use,
    why_cannot_use_again,
)
from plugins.xcom.rules.core.actions import (
    ACTION,
    WHOLE_TURN,
    begin_action,
    has_options,
    in_turn,
    spend_action,
    spend_turn,
    tell_turn_is_open,
)
from plugins.xcom.rules.core.odds import success_chance, wound_chance
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view
from plugins.xcom.state.weapons import Kind, Mode, Weapon


def weapon_option(unit: Fighter, weapon: Weapon, reason: Text | None) -> Option:
    note = say("rounds-left", rounds=unit.loaded(weapon)) if weapon.magazine else None
    return Option(weapon.id, weapon.name, weapon, note=note, why_not=reason)


def gun_options(ask: Ask) -> list[Option]:
    unit = actor(ask)
    return [weapon_option(unit, gun, why_cannot_use(unit, gun, 1)) for gun in guns(ask.view, unit)]


def automatic_guns(rounds: Callable[[Weapon], int]) -> Pick:
    def options(ask: Ask) -> list[Option]:
        unit = actor(ask)
        return [
            weapon_option(
                unit, gun, why_cannot_use(unit, gun, rounds(gun)) or why_cannot_use_again(unit, gun)
            )
            for gun in guns(ask.view, unit)
            if gun.rate > 1
        ]

    return Pick(options, first=True, empty=say("no-automatic"))


def mode_options(ask: Ask) -> Iterator[Option]:
    unit = actor(ask)
    usable = (gun for gun in guns(ask.view, unit) if not why_cannot_use(unit, gun, 1))
    weapon: Weapon | None = ask.args.get("weapon") or next(usable, None)
    yield Option(Mode.SINGLE, named(Mode.SINGLE), Mode.SINGLE)
    if isinstance(weapon, Weapon):
        for mode in weapon.modes[1:]:
            rounds = weapon.rounds(mode)
            note = say("uses-rounds", rounds=rounds)
            yield Option(mode, named(mode), mode, note, why_cannot_use(unit, weapon, rounds))


AnyGun = Annotated[Weapon | None, Pick(gun_options)]
FireMode = Annotated[Mode, Pick(mode_options, first=True)]


def has_gun(ask: Ask) -> Text | None:
    return None if guns(ask.view, actor(ask)) else say("no-gun")


def allowed_first(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda option: option.why_not is not None)


def target_option(view: View, attack: Attack) -> Option:
    unit, target = attack.unit, attack.target
    squares = distance(unit.square, target.square)

    def note() -> Label:
        cover = sum(modifier.value for modifier in cover_modifiers(view, unit, target))
        where: Label = say("target-note", square=square_name(target.square), distance=squares)
        if cover:
            where = joined(where, say("cover-note", cover=signed(cover)))
        return joined(where, say("mod-snap")) if attack.timing is Timing.SNAP else where

    return Option(
        target.id, target.name, note=note, why_not=why_cannot_attack(view, attack), distance=squares
    )


def attack_odds(view: View, attack: Attack) -> Odds:
    """The chance to hit as chosen, and beside it the chances to hit and to wound in each mode."""
    weapon, target = attack.weapon, attack.target
    checkpoint()
    parts = []
    for mode in weapon.modes:
        if mode is attack.mode or attack.unit.loaded(weapon) >= weapon.rounds(mode):
            variant = replace(attack, mode=mode)
            roll, toughness = attack_roll(view, variant), target.toughness(weapon.piercing)
            wound = wound_chance(roll, variant.damage, toughness, shaken=target.shaken)
            hit = percent(success_chance(roll))
            parts.append(say("odds-mode", mode=mode.value, hit=hit, wound=percent(wound)))
    if len(weapon.modes) == 1:
        detail = say("odds-one", weapon=weapon.name, hit=hit, wound=percent(wound))
    else:
        detail = say("odds-modes", weapon=weapon.name, modes=parts)
    return Odds(success_chance(attack_roll(view, attack)), detail)


Plan = Callable[[Ask, Fighter], Attack]


def targets(plan: Plan) -> Pick:
    def options(ask: Ask) -> list[Option]:
        found = (target_option(ask.view, plan(ask, enemy)) for enemy in ask.view.nearest_enemies(actor(ask)))
        return allowed_first(found)

    def by_id(ask: Ask, id: str) -> Option | None:
        enemy = ask.view.units.get(id)
        is_enemy = enemy and enemy.able and enemy.alien != actor(ask).alien
        return target_option(ask.view, plan(ask, enemy)) if enemy and is_enemy else None

    return Pick(options, empty=say("no-enemy-in-sight"), by_id=by_id)


def odds_for(plan: Plan) -> Callable[[Ask], Odds]:
    return lambda ask: attack_odds(ask.view, plan(ask, ask.view.units[ask.args["target"]]))


def shot(
    view: View,
    unit: Fighter,
    target: Fighter,
    weapon: Weapon | None,
    mode: Mode,
    timing: Timing | None = None,
) -> Attack:
    weapons = [weapon] if weapon else guns(view, unit) or melee_weapons(view, unit)
    return choose_attack(view, unit, target, weapons, mode, timing)


def _planned_shot(ask: Ask, target: Fighter) -> Attack:
    attack = shot(ask.view, actor(ask), target, ask.args["weapon"], ask.args["mode"])
    return replace(attack, one_handed=ask.args["one_handed"])


def attack_now(turn: Turn, attack: Attack) -> None:
    begin_action(turn, attack.unit, attack_title(attack))
    make_attack(turn, attack)


@move(
    during=in_mission,
    checks=[*ACTION, has_gun],
    odds=odds_for(_planned_shot),
    group="fight",
    button=True,
    any_unit=True,
)
def shoot(
    turn: Turn,
    me: Fighter,
    *,
    weapon: AnyGun = None,
    mode: FireMode,
    one_handed: Annotated[bool, Flag(lambda ask: has_submachine_gun(ask.view, actor(ask)))] = False,
    target: Annotated[str, targets(_planned_shot)],
) -> None:
    attack = shot(gm_view(turn.game), me, turn.game.units[target], weapon, mode)
    attack_now(turn, replace(attack, one_handed=one_handed))
    tell_turn_is_open(turn, me)


def _can_change_grip(ask: Ask) -> Text | None:
    return None if has_submachine_gun(ask.view, actor(ask)) else say("no-submachine-gun")


@move(during=in_mission, checks=[in_turn, _can_change_grip], group="fight", any_unit=True)
def grip(turn: Turn, me: Fighter) -> None:
    me.one_handed = not me.one_handed
    begin_action(turn, me, say("grips-one-hand" if me.one_handed else "grips-two-hands", name=me.name))


def _planned_blow(ask: Ask, target: Fighter) -> Attack:
    return choose_attack(ask.view, actor(ask), target, melee_weapons(ask.view, actor(ask)))


@move(during=in_mission, checks=ACTION, odds=odds_for(_planned_blow), group="fight", any_unit=True)
def strike(turn: Turn, me: Fighter, target: Annotated[str, targets(_planned_blow)]) -> None:
    view = gm_view(turn.game)
    attack_now(turn, choose_attack(view, me, view.units[target], melee_weapons(view, me)))
    tell_turn_is_open(turn, me)


def _in_sight(ask: Ask) -> list[Option]:
    unit = actor(ask)
    return [
        Option(
            enemy.id, enemy.name, note=square_name(enemy.square), distance=distance(unit.square, enemy.square)
        )
        for enemy in ask.view.enemies_in_sight(unit)
    ]


@move(during=in_mission, checks=WHOLE_TURN, group="fight", any_unit=True)
def aim(
    turn: Turn, me: Fighter, target: Annotated[str, Pick(_in_sight, empty=say("no-enemy-in-sight"))]
) -> None:
    begin_action(turn, me, say("aims", name=me.name, target=turn.game.units[target].name))
    spend_turn(me)
    me.effort.aiming = target


def _reloadable(ask: Ask) -> list[Option]:
    unit = actor(ask)
    spent = (w for w in ask.view.weapons(unit) if w.kind is not Kind.THROWN and unit.loaded(w) < w.magazine)
    return [
        weapon_option(unit, weapon, None if unit.spares(weapon) > 0 else say("no-spares", weapon=weapon.name))
        for weapon in spent
    ]


_RELOADABLE = Pick(_reloadable, first=True, empty=say("all-loaded"))


@move(during=in_mission, checks=[*ACTION, has_options(_RELOADABLE)], group="fight", slash=True, any_unit=True)
def reload(turn: Turn, me: Fighter, weapon: Annotated[Weapon, _RELOADABLE]) -> None:
    begin_action(turn, me, say("reloads", name=me.name, weapon=weapon.name))
    spend_action(me)
    del me.fired[weapon.id]
    me.reloads[weapon.id] = min(weapon.spares, me.reloads.get(weapon.id, 0) + 1)
    turn.remark(say("spares-left", count=me.spares(weapon)), me.sheet_audience)
