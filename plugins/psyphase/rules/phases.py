"""Whose move it is, and the passing of phases."""

from collections.abc import Iterable, Iterator

from bot.api import Label, Text, checkpoint, named, say
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.rules.actions import controlled_by, controller_of, in_play, in_turn_of
from plugins.psyphase.rules.combat.shooting import possible_shots
from plugins.psyphase.rules.instinct import act
from plugins.psyphase.rules.melee import fight_all
from plugins.psyphase.rules.missions import is_decided
from plugins.psyphase.rules.morale import regroup
from plugins.psyphase.rules.movement.charging import can_charge
from plugins.psyphase.rules.movement.moving import why_cannot_act_on_foot, why_cannot_move
from plugins.psyphase.rules.panic import run_panic
from plugins.psyphase.rules.psychic.casting import WAITING_LIMIT, can_cast, could_cast
from plugins.psyphase.rules.psychic.denial import settle_denials
from plugins.psyphase.rules.psychic.warp_dice import fill_pools
from plugins.psyphase.rules.tabletop.placing import drop_melees_and_rulings
from plugins.psyphase.rules.tabletop.spotting import spot_hidden
from plugins.psyphase.rules.wording import announce_phase, in_lines
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Model
from plugins.psyphase.state.sequence import ROUND, TURN, Phase, end_of_turn, side_at
from plugins.psyphase.state.settings import AlienTurn, Conduct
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


def awaited(view: View) -> list[str]:
    if in_turn_of(Side.XCOM)(view):
        return []
    squad = (model for model in view.standing if model.side is Side.XCOM)
    players = (controller_of(view, model) for model in squad if is_awaited(view, model))
    return list(dict.fromkeys(player.id for player in players if player))


def able(view: View) -> list[str]:
    """The operatives who could still act in a later phase of this turn."""
    if in_turn_of(Side.XCOM)(view) or view.phase is Phase.ASSAULT:
        return []
    squad = (model for model in view.standing if model.operative and model.side is Side.XCOM)
    return [
        model.id for model in squad if max(model.passed_until, model.absent_until) < end_of_turn(view.step)
    ]


def _is_by_instinct(turn: Turn) -> bool:
    mission = turn.game.ongoing
    return mission.instinct_until > mission.step or turn.table.option(AlienTurn) is AlienTurn.INSTINCT


def _awaited_models(turn: Turn, view: View) -> Iterator[Model]:
    """A phase that waited for a hidden alien would betray it, unless no other is left."""
    if view.phase is Phase.MOVEMENT and (
        _is_by_instinct(turn) or not any(model.origin is Side.ALIENS for model in view.standing)
    ):
        view = full_view(turn.game)
    side = view.side
    return (model for model in view.standing if model.side is side and is_awaited(view, model))


def _orders(turn: Turn, view: View, model: Model) -> Conduct | None:
    """How it plays by itself now, or None if it waits for a person."""
    mission = turn.game.ongoing
    if player := controller_of(view, model):
        return turn.table.order(player.id, Conduct) if player.absent_until > mission.step else None
    return Conduct.ADVANCE if _is_by_instinct(turn) or model.side is Side.XCOM else None


def _play_by_orders(turn: Turn, orders: Iterable[tuple[Model, Conduct]]) -> None:
    """It breaks off while as many powers wait as can."""
    mission = turn.game.ongoing
    for model, conduct in orders:
        checkpoint()
        if len(mission.castings) >= WAITING_LIMIT:
            return
        if model.standing and model.side is side_at(mission.step):
            act(turn, full_view(turn.game), model, conduct)
        model.passed_until = mission.step + 1


def settle(turn: Turn) -> None:
    while mission := turn.game.mission:
        settle_denials(turn)
        spot_hidden(turn)
        if is_decided(turn):
            return
        view = visible_view(turn.game)
        if mission.castings or not any(model.operative for model in view.standing):
            return
        if view.side is Side.ALIENS and _is_by_instinct(turn):
            # The hidden act too, and a door that one opens gives it away with no die rolled.
            turn.seal()
        orders = []
        for model in _awaited_models(turn, view):
            conduct = _orders(turn, view, model)
            if conduct is None:
                _wait(turn)
                return
            orders.append((model, conduct))
        if orders:
            _play_by_orders(turn, orders)
        elif mission.lull and mission.round_entry == turn.number:
            return
        else:
            next_phase(turn)


def _wait(turn: Turn) -> None:
    mission = turn.game.ongoing
    announce_phase(turn)
    if side_at(mission.step) is Side.ALIENS and (turn.moments or mission.denial_entry == turn.number):
        turn.call_gm()


def next_phase(turn: Turn) -> None:
    settle_denials(turn, now=True)
    view, mission = visible_view(turn.game), turn.game.ongoing
    if view.phase is Phase.ASSAULT:
        fight_all(turn)
    else:
        run_panic(turn)
    mission.step += 1
    mission.lull = False
    if mission.step % ROUND == 0:
        _new_round(turn)
    burdened = [model for model in view.standing if model.conditions or model.effects or model.reloading]
    for ended in in_lines([thing for model in burdened for thing in _ending(model, mission.step)]):
        turn.tell(say("worn-off", things=ended))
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
    conduct = turn.table.order(character, Conduct)
    _play_by_orders(
        turn, [(model, conduct) for model in controlled_by(view, character) if is_awaited(view, model)]
    )


def deadline(turn: Turn) -> None:
    view = visible_view(turn.game)
    if in_play(view) or not any(model.operative for model in view.standing):
        return
    mission = turn.game.ongoing
    # A GM who was waiting for the players' dice has not been absent.
    if view.side is Side.ALIENS and mission.denial_entry != turn.number:
        mission.instinct_until = end_of_turn(mission.step)
        turn.tell(say("aliens-act"))
    else:
        next_phase(turn)
