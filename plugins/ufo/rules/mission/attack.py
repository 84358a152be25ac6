"""Attack, the area attack and suppressive fire."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from bot.api import Modifier, Odds, Option, Pick, Table, Text, in_mission, move, named, percent, say
from plugins.ufo.display.lines import weapon_line
from plugins.ufo.rules.core.checks import has_action, unless
from plugins.ufo.rules.core.pickers import option, teammates
from plugins.ufo.rules.core.rolls import Insight, band_odds, chances, modifiers, roll_with
from plugins.ufo.rules.core.tracks import change_gear
from plugins.ufo.rules.mission.damage import (
    Shot,
    aim,
    chance_to_fell,
    deal_damage,
    has_attacked,
    has_fired_back,
)
from plugins.ufo.rules.mission.reload import roll_reload
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.state.equipment import Load, Tag, Weapon
from plugins.ufo.state.fighters import Condition, Enemy, Fighter, Operative
from plugins.ufo.state.game import Ask, Turn, actor
from plugins.ufo.state.terms import Band, Stat


def why_cannot_fire(owner: Fighter, weapon: Weapon) -> Text | None:
    if weapon.broken:
        return say("weapon-broken", weapon=weapon.name)
    if weapon.load is not Load.READY:
        return say("weapon-not-ready", weapon=weapon.name, load=named(weapon.load))
    if isinstance(owner, Operative) and Tag.MELEE not in weapon.tags:
        return unless(owner.sortie.gear > 0, "no-gear")
    return None


def ready_weapon(owner: Fighter) -> Weapon | None:
    return next((weapon for weapon in owner.weapons if not why_cannot_fire(owner, weapon)), None)


def spend_shot(me: Operative, weapon: Weapon) -> None:
    if Tag.MELEE not in weapon.tags:
        change_gear(me, -me.sortie.odd_shot)
        me.sortie.odd_shot = not me.sortie.odd_shot


def return_fire(targets: Sequence[Fighter], attacker: Fighter) -> Shot | None:
    """The best-armed of the targets answers. An operative fires on a comrade only when out of control."""
    hostile = (t for t in targets if isinstance(t, Enemy) or (isinstance(t, Operative) and t.out_of_control))
    shots = [aim(t, weapon, attacker) for t in hostile if not t.down and (weapon := ready_weapon(t))]
    return max(shots, key=lambda shot: shot.force, default=None)


def target_bonuses(targets: Sequence[Fighter]) -> list[Modifier]:
    exposed = any(target.has(Condition.VULNERABLE) for target in targets)
    return [Modifier(say("bonus-vulnerable"), 1)] if exposed else []


def exchange(
    turn: Turn, attacker: Fighter, shots: Sequence[Shot], bonuses: Sequence[Modifier], *, attack: bool = True
) -> None:
    answer = return_fire([shot.target for shot in shots], attacker)
    band = roll_with(
        turn, attacker, bonuses, "attack-result" if answer else "unanswered-result", attack=attack
    )
    has_attacked(turn, attacker)
    if band is Band.STRONG:
        answer = None
    if answer and answer.source:
        has_fired_back(turn, answer.source)
    for shot in shots if band.success else ():
        deal_damage(turn, shot)
    if answer:
        deal_damage(turn, answer)


def shot_odds(shot: Shot, bonuses: Sequence[Modifier], table: Table) -> Odds:
    strong, success = chances(bonuses)
    fells = percent(success * chance_to_fell(shot, table))
    detail = say("odds-attack", clean=percent(strong), fells=fells, dice=shot.dice, grade=named(shot.grade))
    return Odds(success, detail)


def attack_bonuses(
    me: Operative, targets: Sequence[Fighter], insight: bool, attack: bool = True
) -> list[Modifier]:
    return [*modifiers(me, Stat.STRENGTH, insight, attack=attack), *target_bonuses(targets)]


def warn_of_friends(odds: Odds, attacker: Fighter, targets: Sequence[Fighter]) -> Odds:
    friends = [one.name for one in targets if isinstance(one, Enemy) == isinstance(attacker, Enemy)]
    return replace(odds, warning=say("friends-hit", names=friends)) if friends else odds


def _odds(*, suppressive: bool) -> Callable[[Ask], Odds]:
    def odds(ask: Ask) -> Odds:
        me, target = actor(ask), ask.args["target"]
        shot = aim(me, ask.args["weapon"], target, suppressive=suppressive)
        bonuses = attack_bonuses(me, [target], ask.args["insight"], not suppressive)
        return warn_of_friends(shot_odds(shot, bonuses, ask.table), me, [target])

    return odds


def _area_odds(ask: Ask) -> Odds:
    me, targets = actor(ask), ask.args["targets"]
    return warn_of_friends(band_odds(attack_bonuses(me, targets, ask.args["insight"])), me, targets)


def _weapons(tag: Tag | None = None) -> Pick:
    def carried(ask: Ask) -> Iterator[Option]:
        me = actor(ask)
        for weapon in me.weapons:
            if tag is None or tag in weapon.tags:
                yield option(weapon, why_cannot_fire(me, weapon), weapon_line(weapon))

    return Pick(carried, first=True, empty=say("no-such-weapon", tag=named(tag)) if tag else say("no-weapon"))


def enemy_targets(ask: Ask) -> list[Option]:
    """Fallen enemies stay listed, so that a click on an old button is told that the target is down."""
    return [_as_target(enemy) for enemy in sorted(ask.view.enemies, key=lambda enemy: enemy.down)]


def _as_target(enemy: Enemy) -> Option:
    """There is no map, so "nearest" means the first on the board that is standing and within reach."""
    listed = option(enemy, unless(not enemy.gone, "target-down", name=enemy.name), rare=enemy.down)
    is_near = not (enemy.down or enemy.has(Condition.OUT_OF_REACH))
    return replace(listed, distance=0) if is_near else listed


def _targets(ask: Ask) -> list[Option]:
    allies = (*teammates(ask), *(squad for squad in ask.view.squads if squad.deployed and not squad.gone))
    return [*enemy_targets(ask), *(option(ally, note=say("an-ally"), rare=True) for ally in allies)]


NO_TARGETS = say("no-targets")
Target = Annotated[Fighter, Pick(_targets, empty=NO_TARGETS)]


@move(during=in_mission, checks=[has_action], odds=_odds(suppressive=False), group="combat", button=True)
def attack(
    turn: Turn, me: Operative, weapon: Annotated[Weapon, _weapons()], target: Target, insight: Insight = False
) -> None:
    turn.title(
        say("attacks", name=me.name, target=target.name, weapon=weapon.name),
        gist=say("attacks-gist", name=me.name, target=target.name),
    )
    _attack(turn, me, weapon, [target], insight)


@move(during=in_mission, checks=[has_action], odds=_area_odds, group="combat")
def area_attack(
    turn: Turn,
    me: Operative,
    weapon: Annotated[Weapon, _weapons(Tag.AREA)],
    targets: Annotated[list[Fighter], Pick(_targets, many=True, empty=NO_TARGETS)],
    insight: Insight = False,
) -> None:
    turn.title(say("attacks-area", name=me.name, weapon=weapon.name))
    _attack(turn, me, weapon, targets, insight)


def _attack(turn: Turn, me: Operative, weapon: Weapon, targets: Sequence[Fighter], insight: bool) -> None:
    spend_action(turn, me)
    spend_shot(me, weapon)
    exchange(turn, me, [aim(me, weapon, target) for target in targets], attack_bonuses(me, targets, insight))


@move(during=in_mission, checks=[has_action], odds=_odds(suppressive=True), group="combat")
def suppress(
    turn: Turn,
    me: Operative,
    weapon: Annotated[Weapon, _weapons(Tag.AUTOMATIC)],
    target: Target,
    insight: Insight = False,
) -> None:
    turn.title(say("suppresses", name=me.name, target=target.name))
    spend_action(turn, me)
    change_gear(me, -1)
    shot = aim(me, weapon, target, suppressive=True)
    exchange(turn, me, [shot], attack_bonuses(me, [target], insight, attack=False), attack=False)
    weapon.load = Load.EMPTY
    if me.able:
        roll_reload(turn, me, weapon)
