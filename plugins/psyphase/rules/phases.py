"""Whose move it is, and the passing of phases."""

from collections.abc import Iterator

from bot.api import Conduct, Label, Text, checkpoint, is_gm_playing, named, play_unit, say
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.rules.actions import controlled_by, controller_of, in_play, in_turn_of
from plugins.psyphase.rules.combat.collisions import drop_unsupported
from plugins.psyphase.rules.combat.shooting import possible_shots
from plugins.psyphase.rules.melee import fight_all
from plugins.psyphase.rules.missions import is_decided
from plugins.psyphase.rules.morale import regroup
from plugins.psyphase.rules.movement.charging import LONGEST_CHARGE, can_charge, why_cannot_charge
from plugins.psyphase.rules.movement.moving import why_cannot_act_on_foot, why_cannot_move
from plugins.psyphase.rules.panic import run_panic
from plugins.psyphase.rules.psychic.casting import can_cast, could_cast
from plugins.psyphase.rules.psychic.denial import settle_denials
from plugins.psyphase.rules.psychic.warp_dice import fill_pools
from plugins.psyphase.rules.tabletop.alertness import keep_watch
from plugins.psyphase.rules.tabletop.placing import drop_melees_and_rulings
from plugins.psyphase.rules.tabletop.spotting import spot_hidden
from plugins.psyphase.rules.wording import announce_phase, in_lines
from plugins.psyphase.state.game import Game, Turn
from plugins.psyphase.state.model import Condition, Model
from plugins.psyphase.state.sequence import ROUND, TURN, Phase, end_of_turn, round_at, side_at
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import full_view, visible_view


def is_awaited(view: View, model: Model) -> bool:
    """Whether the phase waits for this model to act or pass."""
    if not model.standing or model.side is not view.side or model.passed_until > view.step:
        return False
    match view.phase:
        case Phase.MOVEMENT:
            return not why_cannot_move(view, model) or (view.lull and not model.acted)
        case Phase.PSYCHIC:
            return can_cast(view, model)
        case Phase.SHOOTING:
            return not why_cannot_act_on_foot(view, model) or any(possible_shots(view, model))
        case Phase.ASSAULT:
            return can_charge(view, model)


def _awaited_with_players(view: View) -> Iterator[tuple[Model, Model]]:
    """Each of X-COM's models that the phase waits for, with the operative whose player plays it."""
    for model in view.standing if view.side is Side.XCOM else ():
        if is_awaited(view, model) and (player := controller_of(view, model)):
            yield model, player


def awaited(view: View) -> list[str]:
    return [] if in_play(view) else list(dict.fromkeys(each.id for _, each in _awaited_with_players(view)))


def able(view: View) -> list[str]:
    """The operatives who could still act in a later phase of this turn."""
    if in_turn_of(Side.XCOM)(view) or view.phase is Phase.ASSAULT:
        return []
    squad = (model for model in view.standing if model.operative and model.side is Side.XCOM)
    return [
        model.id for model in squad if max(model.passed_until, model.absent_until) < end_of_turn(view.step)
    ]


def is_aliens_turn(game: Game) -> bool:
    """Play stands still once the mission is decided, and while no operative is on the table."""
    mission = game.mission
    if mission is None or mission.ending or side_at(mission.step) is Side.XCOM:
        return False
    return any(model.operative and model.standing for model in game.models.values())


def aliens_due(game: Game) -> Iterator[Model]:
    """The aliens that the bot has to play in this phase.

    All are due to move and to shoot, able or not, so that a wait for the bot does not betray a hidden one.
    """
    view = full_view(game)
    models = (model for model in game.models.values() if model.has_turn_at(view.step))
    if view.phase in (Phase.MOVEMENT, Phase.SHOOTING):
        return models
    if view.phase is Phase.PSYCHIC:
        # A controlled operative casts nothing, or the table would be asked to deny a second time.
        psykers = (model for model in models if model.pool and not (model.hidden or model.operative))
        return (model for model in psykers if can_cast(view, model))
    able = (model for model in models if not (model.hidden or why_cannot_charge(view, model)))
    return (model for model in able if view.within(model, LONGEST_CHARGE, view.opponents(model)))


def _is_bot_playing(turn: Turn) -> bool:
    mission = turn.game.ongoing
    plan = mission.memory.plan
    return bool(plan and plan.approved and plan.round == round_at(mission.step))


def _waits_for_aliens(turn: Turn, view: View) -> bool:
    """A GM who plays by hand is not waited for on a hidden alien's account, unless no other is left."""
    aliens = [model for model in view.standing if model.side is Side.ALIENS]
    is_untouched = view.phase is Phase.MOVEMENT and all(model.has_turn_at(view.step) for model in aliens)
    if _is_bot_playing(turn) or (is_untouched and not (aliens and is_gm_playing(turn))):
        return any(aliens_due(turn.game))
    return any(is_awaited(view, model) for model in aliens)


def _play_by_orders(turn: Turn, model: Model, player: Model) -> None:
    play_unit(turn, model.id, Conduct.of(turn, player.id))


def settle(turn: Turn) -> None:
    while mission := turn.game.mission:
        checkpoint()
        settle_denials(turn)
        drop_unsupported(turn)
        spot_hidden(turn)
        if is_decided(turn):
            return
        view = visible_view(turn.game)
        if mission.castings or not any(model.operative for model in view.standing):
            return
        if view.side is Side.ALIENS and _waits_for_aliens(turn, view):
            _wait_for_aliens(turn)
            return
        absent = []
        for model, player in _awaited_with_players(view):
            if player.absent_until <= view.step:
                announce_phase(turn)
                return
            absent.append((model, player))
        if absent:
            _play_by_orders(turn, *absent[0])
        elif mission.lull and mission.round_entry == turn.number:
            return
        else:
            next_phase(turn)


def _wait_for_aliens(turn: Turn) -> None:
    """The bot's own card names no phase, since one that only a hidden alien acts in would betray it."""
    if _is_bot_playing(turn):
        return
    # The GM may have moved someone, or the terrain, since the turn began.
    keep_watch(turn.game)
    announce_phase(turn)
    if (turn.moments and is_gm_playing(turn)) or turn.game.ongoing.denial_entry == turn.number:
        turn.call_gm()


def next_phase(turn: Turn) -> None:
    settle_denials(turn, now=True)
    view, mission = visible_view(turn.game), turn.game.ongoing
    if view.phase is Phase.ASSAULT:
        fight_all(turn)
    else:
        run_panic(turn)
    keep_watch(turn.game)
    mission.step += 1
    mission.lull = False
    if mission.step % ROUND == 0:
        _new_round(turn)
    burdened = [model for model in view.standing if model.conditions or model.effects or model.reloading]
    for ended in in_lines([thing for model in burdened for thing in _ending(model, mission.step)]):
        turn.detail(say("worn-off", things=ended))
    for model in turn.game.models.values():
        _refresh(model, mission.step)
    turn.begin()
    if not is_decided(turn):
        _open_phase(turn)


def _new_round(turn: Turn) -> None:
    mission = turn.game.ongoing
    mission.lull, mission.round_entry = mission.round_entry == turn.number, turn.number
    for model in [model for model in turn.game.models.values() if model.dead and not model.operative]:
        drop_melees_and_rulings(turn.game, model)
        del turn.game.models[model.id]


def _ending(model: Model, step: int) -> list[Text]:
    things: list[Label] = [named(condition) for condition, until in model.conditions.items() if until <= step]
    things += [effect.name for effect in model.effects if effect.until <= step]
    things += [say("reload") for until in model.reloading.values() if until <= step]
    return [say("thing-on", thing=thing, name=model.name) for thing in things]


def _refresh(model: Model, step: int) -> None:
    """Setting a pydantic field is slow, and most models have nothing to clear."""
    if model.acted:
        model.acted = False
    if model.hurt or model.bewitched or model.pool or model.tried:
        model.hurt, model.bewitched, model.pool, model.tried = 0, False, 0, []
        model.witnesses = {}
    if model.conditions or model.effects or model.reloading:
        model.conditions = {condition: until for condition, until in model.conditions.items() if until > step}
        model.effects = [effect for effect in model.effects if effect.until > step]
        model.reloading = {weapon: until for weapon, until in model.reloading.items() if until > step}
    if step % TURN == 0:
        model.deeds, model.travelled = [], 0
        if model.side is side_at(step):
            model.came_from = None


def _open_phase(turn: Turn) -> None:
    view = visible_view(turn.game)
    if view.lull:
        announce_phase(turn)
        turn.tell(say("lull"))
    side = view.side
    active = [model for model in full_view(turn.game).standing if model.side is side]
    if view.phase is Phase.MOVEMENT:
        for model in active:
            if Condition.FALLING_BACK in model.conditions:
                if not model.hidden:
                    announce_phase(turn)
                regroup(turn, model)
    elif view.phase is Phase.PSYCHIC and any(
        not model.hidden and model.passed_until <= view.step and could_cast(view, model) for model in active
    ):
        announce_phase(turn)
        fill_pools(turn)


def absent(turn: Turn, character: str) -> None:
    """One missed deadline puts them on standing orders for the rest of the turn."""
    view = visible_view(turn.game)
    view.models[character].absent_until = end_of_turn(view.step)
    for model in controlled_by(view, character):
        now = visible_view(turn.game)
        if now.mission and now.step == view.step and is_awaited(now, model):
            _play_by_orders(turn, model, view.models[character])


def has_gm_waited(turn: Turn) -> bool:
    """A GM who plays by hand, and was waiting for the players' dice until this deadline, is not absent."""
    mission = turn.game.mission
    return bool(mission and mission.denial_entry == turn.number) and not _is_bot_playing(turn)


def deadline(turn: Turn) -> None:
    view = visible_view(turn.game)
    if not in_play(view) and any(model.operative for model in view.standing):
        next_phase(turn)
