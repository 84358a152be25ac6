"""What the GM, or the bot, has a unit do when its Stress has run out."""

from enum import StrEnum, auto
from typing import Annotated

from bot.api import By, Option, Pick, Text, audience_for, in_mission, move, named, say
from plugins.ufo.rules.core.cues import answer_cue
from plugins.ufo.rules.core.pickers import options
from plugins.ufo.rules.core.tracks import change_gear
from plugins.ufo.rules.mission.attack import ready_weapon, return_fire
from plugins.ufo.rules.mission.damage import aim, deal_damage, has_attacked, shot_at
from plugins.ufo.rules.mission.enemies import bring_into_view
from plugins.ufo.rules.mission.subdue import UNARMED_DICE
from plugins.ufo.state.equipment import Tag
from plugins.ufo.state.fighters import Condition, Enemy, Fighter, Operative
from plugins.ufo.state.game import Ask, Game, Turn, View, current_mission
from plugins.ufo.state.terms import Grade


class Rout(StrEnum):
    """How an enemy leaves the fight without being killed."""

    FLEE = auto()
    SURRENDER = auto()
    LAST_STRIKE = auto()


class Panic(StrEnum):
    """What an operative who is out of control does."""

    STRIKE = auto()
    HIDE = auto()
    BOLT = auto()
    SPRAY = auto()
    FREEZE = auto()


def story_of(how: Rout | Panic, unit: Fighter) -> Text:
    return say(f"{named(how).key}-story", name=unit.name)


def _nearest(holder: Game | View, unit: Fighter) -> Operative | None:
    others = (one for one in holder.team if one is not unit and not one.down)
    return min(others, key=lambda one: abs(one.stance.steps - unit.stance.steps), default=None)


def flee(turn: Turn, enemy: Enemy) -> None:
    turn.tell(story_of(Rout.FLEE, enemy), audience_for(enemy))
    enemy.has_fled, enemy.loot = True, None


def rout(turn: Turn, enemy: Enemy, how: Rout) -> None:
    if how is Rout.FLEE:
        flee(turn, enemy)
        return
    bring_into_view(turn, enemy)
    turn.tell(story_of(how, enemy))
    victim = _nearest(turn.game, enemy) if how is Rout.LAST_STRIKE else None
    if victim and (shot := return_fire([enemy], victim)):
        deal_damage(turn, shot)
    enemy.stance.conditions.append(Condition.STUNNED)


@move(by=By.GM, during=in_mission, group="enemy")
def enemy_breaks(
    turn: Turn,
    enemy: Annotated[
        Enemy,
        Pick(lambda ask: options(one for one in ask.view.enemies if one.able), empty=say("no-shooters")),
    ],
    how: Rout,
) -> None:
    answer_cue(turn)
    turn.title(say("nerve-breaks"), audience_for(enemy) if how is Rout.FLEE else "all")
    rout(turn, enemy, how)


def _best_cover(holder: Game | View) -> int:
    return max((cover.level for cover in current_mission(holder).cover), default=0)


def panics_of(view: View, me: Operative) -> list[Panic]:
    """Those that are possible now, the likeliest first. Only the Insane turn on a comrade."""
    weapon = ready_weapon(me)
    possible = {
        Panic.STRIKE: me.insane and _nearest(view, me),
        Panic.HIDE: not me.pinned and _best_cover(view) > me.stance.cover,
        Panic.BOLT: not (me.pinned or me.stance.cover) and me.stance.steps,
        Panic.SPRAY: weapon and Tag.MELEE not in weapon.tags and view.enemies_in_sight,
        Panic.FREEZE: True,
    }
    return [how for how, is_possible in possible.items() if is_possible]


def panic(turn: Turn, me: Operative, how: Panic) -> None:
    """It costs no action, so that an operative who is helped can still act in this round."""
    game, weapon = turn.game, ready_weapon(me)
    turn.tell(story_of(how, me))
    match how:
        case Panic.HIDE:
            me.stance.take(_best_cover(game))
        case Panic.BOLT:
            me.stance.steps -= 1
        case Panic.SPRAY if weapon:
            shot = aim(me, weapon, game.enemies_in_sight[0])
            has_attacked(turn, me)
            change_gear(me, -1)
            deal_damage(turn, shot_at(me, shot.target, shot.dice, Grade.STRAY))
        case Panic.STRIKE if victim := _nearest(game, me):
            shot = return_fire([me], victim) or shot_at(me, victim, UNARMED_DICE, Grade.DIRECT)
            has_attacked(turn, me)
            deal_damage(turn, shot)


def _out_of_control(ask: Ask) -> list[Option]:
    return options(one for one in ask.view.team if one.out_of_control)


def _panics(ask: Ask) -> list[Option]:
    return [Option(how.value, named(how), how) for how in panics_of(ask.view, ask.args["operative"])]


@move(by=By.GM, during=in_mission, group="enemy")
def play_panic(
    turn: Turn,
    operative: Annotated[Operative, Pick(_out_of_control, empty=say("nobody-out-of-control"))],
    how: Annotated[Panic, Pick(_panics)],
) -> None:
    mission = current_mission(turn.game)
    mission.cues = {id: cue for id, cue in mission.cues.items() if operative.id not in cue.units}
    turn.title(say("pair", name=operative.name, value=say("insane" if operative.insane else "panic")))
    panic(turn, operative, how)
