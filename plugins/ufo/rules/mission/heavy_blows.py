"""A heavy blow is announced, and lands a round later unless it is spoilt or dodged."""

from bot.api import say
from plugins.ufo.rules.mission.damage import Shot, aim, deal_damage, has_attacked
from plugins.ufo.state.equipment import Tag
from plugins.ufo.state.fighters import Enemy, Fighter
from plugins.ufo.state.game import Turn

EXTRA_DICE = 2
"""For a weapon that is not an area one."""
MOST_AREA_TARGETS = 3


def heavy_shot(enemy: Enemy, target: Fighter) -> Shot:
    weapon = enemy.weapons[0]
    return aim(enemy, weapon, target, dice=0 if Tag.AREA in weapon.tags else EXTRA_DICE)


def dodge(turn: Turn, me: Fighter) -> None:
    """A success at acting under fire takes an operative out of the way of every announced blow."""
    for enemy in turn.game.enemies_in_sight:
        if (blow := enemy.heavy_blow) and blow.targets.pop(me.id, None):
            turn.tell(say("blow-dodged", name=me.name, enemy=enemy.name))
            enemy.stance.blow = blow if blow.targets else None


def land_blows(turn: Turn) -> None:
    """As a round ends. It is that enemy's move for the round, and whoever has fallen meanwhile is spared."""
    game = turn.game
    for enemy in game.enemies.values():
        blow = enemy.heavy_blow
        if blow and blow.round > game.round:
            continue
        enemy.stance.blow = None
        if blow and (targets := [one for one in game.our_side if one.id in blow.targets and not one.down]):
            turn.tell(say("blow-lands", name=enemy.name, weapon=enemy.weapons[0].name))
            shots = [heavy_shot(enemy, target) for target in targets]
            has_attacked(turn, enemy)
            enemy.stance.actions = 0
            for shot in shots:
                deal_damage(turn, shot)
