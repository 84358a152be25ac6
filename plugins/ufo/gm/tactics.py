"""The GM's moves for an enemy, besides plain fire. The bot makes the same ones."""

from collections.abc import Callable, Iterator
from typing import Annotated

from bot.api import By, Number, Option, Pick, Refusal, Text, audience_for, in_mission, move, say
from plugins.ufo.rules.core.checks import unless, why_cannot_move
from plugins.ufo.rules.core.cues import answer_cue
from plugins.ufo.rules.core.pickers import option
from plugins.ufo.rules.mission.attack import NO_TARGETS, ready_weapon
from plugins.ufo.rules.mission.damage import aim, deal_damage, has_attacked
from plugins.ufo.rules.mission.enemies import bring_in, bring_into_view
from plugins.ufo.rules.mission.heavy_blows import MOST_AREA_TARGETS
from plugins.ufo.state.equipment import Tag
from plugins.ufo.state.fighters import MOST_STEPS, Enemy, Fighter, HeavyBlow
from plugins.ufo.state.game import Ask, Turn, current_mission
from plugins.ufo.state.library import Force

HASTY_COVER = 1

_enemy_move = move(by=By.GM, during=in_mission, group="enemy")


def _enemies(can: Callable[[Enemy], object]) -> Pick:
    def able(ask: Ask) -> Iterator[Option]:
        return (option(enemy) for enemy in ask.view.enemies if enemy.able and can(enemy))

    return Pick(able, empty=say("no-shooters"))


def _squad(ask: Ask) -> list[Option]:
    return [option(one) for one in ask.view.our_side if one.deployed and not one.down]


def _show_itself(turn: Turn, enemy: Enemy) -> None:
    answer_cue(turn)
    bring_into_view(turn, enemy)


def can_suppress(enemy: Enemy) -> bool:
    weapon = ready_weapon(enemy)
    return weapon is not None and Tag.AUTOMATIC in weapon.tags


@_enemy_move
def enemy_suppress(
    turn: Turn,
    enemy: Annotated[Enemy, _enemies(can_suppress)],
    target: Annotated[Fighter, Pick(_squad, empty=NO_TARGETS)],
) -> None:
    _show_itself(turn, enemy)
    turn.title(say("suppresses", name=enemy.name, target=target.name))
    shot = aim(enemy, enemy.weapons[0], target, suppressive=True)
    has_attacked(turn, enemy)
    deal_damage(turn, shot)


def can_move(enemy: Enemy) -> bool:
    return not why_cannot_move(enemy)


def _in_cover(ask: Ask) -> list[Option]:
    return [each for each in _squad(ask) if each.value.stance.cover]


@_enemy_move
def enemy_flank(
    turn: Turn,
    enemy: Annotated[Enemy, _enemies(can_move)],
    target: Annotated[Fighter, Pick(_in_cover, empty=say("nobody-in-cover"))],
) -> None:
    _show_itself(turn, enemy)
    turn.title(say("enemy-flanks", name=enemy.name, target=target.name))
    turn.tell(say("flanked", target=target.name))
    enemy.stance.take(0)
    target.stance.take(0)


def can_take_cover(enemy: Enemy) -> bool:
    return can_move(enemy) and enemy.stance.cover < HASTY_COVER


@_enemy_move
def enemy_cover(turn: Turn, enemy: Annotated[Enemy, _enemies(can_take_cover)]) -> None:
    answer_cue(turn)
    turn.title(say("enemy-takes-cover", name=enemy.name), audience_for(enemy))
    enemy.stance.take(HASTY_COVER)


@_enemy_move
def enemy_advance(
    turn: Turn, enemy: Annotated[Enemy, _enemies(can_move)], steps: Annotated[int, Number(0, MOST_STEPS)]
) -> None:
    answer_cue(turn)
    turn.title(
        say("enemy-moves", name=enemy.name, place=say("steps-ahead", steps=steps)), audience_for(enemy)
    )
    enemy.stance.steps = steps
    enemy.stance.take(0)


def can_wind_up(enemy: Enemy) -> bool:
    return bool(ready_weapon(enemy)) and not (enemy.pinned or enemy.out_of_control)


def most_targets(enemy: Enemy) -> int:
    return MOST_AREA_TARGETS if Tag.AREA in enemy.weapons[0].tags else 1


def _why_too_many(enemy: Enemy, targets: list[Fighter]) -> Text | None:
    return unless(len(targets) <= most_targets(enemy), "blow-too-wide", most=most_targets(enemy))


@_enemy_move
def heavy_blow(
    turn: Turn,
    enemy: Annotated[Enemy, _enemies(can_wind_up)],
    targets: Annotated[list[Fighter], Pick(_squad, many=True, empty=NO_TARGETS)],
) -> None:
    """It lands when a round ends in which everybody has had an action to answer it."""
    if reason := _why_too_many(enemy, targets):
        raise Refusal(reason)
    _show_itself(turn, enemy)
    mission = current_mission(turn.game)
    round = mission.round + mission.has_action
    enemy.stance.blow = HeavyBlow(targets={one.id: one.name for one in targets}, round=round)
    turn.title(say("blow-announced", name=enemy.name, weapon=enemy.weapons[0].name))
    turn.tell(say("blow-warning", targets=[one.name for one in targets], round=round))
    turn.tell(say("blow-how-to-answer", dodge=say("move-act-under-fire"), suppress=say("move-suppress")))


@_enemy_move
def enemy_call(turn: Turn, enemy: Annotated[Enemy, _enemies(lambda enemy: enemy.calls)]) -> None:
    _show_itself(turn, enemy)
    turn.title(say("enemy-calls", name=enemy.name))
    template, enemy.calls = enemy.calls, ""
    if template in turn.game.library.enemies:
        bring_in(turn, [Force(template=template, at=enemy.stance.steps)])
        turn.seal()
    else:
        turn.tell(say("nobody-answers"))
