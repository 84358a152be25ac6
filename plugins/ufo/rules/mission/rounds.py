"""Rounds: who has yet to act, and all that runs out when one ends."""

from bot.api import By, Text, in_mission, move, say
from plugins.ufo.rules.core.checks import in_the_scene, unless
from plugins.ufo.rules.core.cues import cue_round_end
from plugins.ufo.rules.core.pickers import AnyOperative
from plugins.ufo.rules.core.rulings import archive_old_rulings
from plugins.ufo.rules.core.tracks import die
from plugins.ufo.rules.mission.heavy_blows import land_blows
from plugins.ufo.state.equipment import Load
from plugins.ufo.state.fighters import MOST_ACTIONS, Fighter, Operative, Squad
from plugins.ufo.state.game import Ask, Game, Turn, View, actor, current_mission, public_view


def spend_action(turn: Turn, fighter: Fighter) -> None:
    fighter.stance.actions = max(0, fighter.stance.actions - 1)
    current_mission(turn.game).has_action = True


def grant_action(fighter: Fighter, count: int = 1) -> None:
    fighter.stance.actions = max(0, min(fighter.stance.actions + count, MOST_ACTIONS))


def squads_to_order(view: View, leader: str) -> list[Squad]:
    led = (squad for squad in view.squads if squad.leader == leader and squad.deployed)
    return [squad for squad in led if squad.stance.actions and not squad.down]


def awaited(view: View) -> list[str]:
    return [one.id for one in view.team if one.able and (one.stance.actions or squads_to_order(view, one.id))]


def is_over(game: Game) -> bool:
    """With no operative able to act, a squad fights on as long as the bot or the GM makes its moves."""
    mission = current_mission(game)
    has_squad = any(squad.deployed and squad.able for squad in game.squads.values())
    has_begun = mission.has_action or (has_squad and not (mission.cues or mission.ending))
    return has_begun and not awaited(public_view(game))


def _has_anything_left(ask: Ask) -> Text | None:
    me = actor(ask)
    return unless(me.stance.actions or squads_to_order(ask.view, me.id), "has-acted", name=me.name)


@move(during=in_mission, checks=[in_the_scene, _has_anything_left], group="combat", button=True, timely=True)
def pass_(turn: Turn, me: Operative) -> None:
    turn.title(say("passes", name=me.name), rank="quiet")
    end_actions(turn, me)


def end_actions(turn: Turn, me: Operative) -> None:
    for fighter in (me, *squads_to_order(public_view(turn.game), me.id)):
        fighter.stance.actions = 0
    current_mission(turn.game).has_action = True


@move(by=By.GM, during=in_mission, group="run")
def extra_action(turn: Turn, operative: AnyOperative) -> None:
    turn.title(say("extra-action-given", name=operative.name))
    grant_action(operative)


@move(by=By.GM, during=in_mission, group="run", button=True, timely=True)
def end_round(turn: Turn) -> None:
    game, mission = turn.game, current_mission(turn.game)
    turn.title(say("round-over", round=mission.round), rank="spare")
    land_blows(turn)
    cue_round_end(turn)
    for fighter in game.fighters:
        _refresh(fighter, mission.round)
    for operative in game.team:
        operative.sortie.has_helped = operative.sortie.has_jammed = False
        _run_death_clock(turn, operative)
    mission.round += 1
    mission.has_action = False
    archive_old_rulings(turn)
    turn.begin()


def _refresh(fighter: Fighter, round: int) -> None:
    stance = fighter.stance
    stance.actions = 1
    for boost in stance.boosts:
        boost.rounds -= 1
    stance.boosts = [boost for boost in stance.boosts if boost.rounds > 0]
    if stance.suppression and round >= stance.suppression.until:
        stance.suppression.pinned = False
        if stance.suppression.has_attacked:
            stance.suppression = None
    for weapon in fighter.weapons:
        if weapon.load is Load.LOADING:
            weapon.load = Load.READY


def _run_death_clock(turn: Turn, operative: Operative) -> None:
    dying = operative.dying
    if dying is None:
        return
    if dying.stable_in is not None:
        dying.stable_in -= 1
        if dying.stable_in <= 0:
            operative.dying = None
            turn.tell(say("is-stable", name=operative.name))
            return
    if not dying.fresh and (dying.stable_in is None or dying.clock_runs):
        dying.rounds -= 1
        if dying.rounds <= 0:
            die(turn, operative)
    dying.fresh = False
