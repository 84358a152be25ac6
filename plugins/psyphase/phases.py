"""Whose move it is, and the passing of phases."""

from collections.abc import Iterable, Iterator

from bot.api import Label, Text, checkpoint, named, say
from plugins.psyphase.cards import Play, linefuls, name_the_phase
from plugins.psyphase.charges import can_charge
from plugins.psyphase.command import (
    commanded,
    commander,
    in_play,
    in_turn_of,
)
from plugins.psyphase.denial import settle_denials
from plugins.psyphase.field import Field
from plugins.psyphase.instinct import act
from plugins.psyphase.melee import fight_all
from plugins.psyphase.mission import is_decided
from plugins.psyphase.morale import regroup
from plugins.psyphase.movement import foot_bar, move_bar
from plugins.psyphase.panic import run_panic
from plugins.psyphase.placing import part
from plugins.psyphase.psychic import WAITING_LIMIT, can_cast, could_cast
from plugins.psyphase.sequence import ROUND, TURN, Phase, Side, end_of_turn, side_at
from plugins.psyphase.settings import AlienTurn, Conduct
from plugins.psyphase.shooting import shots_open
from plugins.psyphase.spotting import spot
from plugins.psyphase.state import Condition, Model
from plugins.psyphase.views import seen, whole
from plugins.psyphase.warp import fill_pools


def is_due(field: Field, model: Model) -> bool:
    """Whether the phase waits for it."""
    if not model.standing or model.side is not field.side or model.passed_until > field.step:
        return False
    match field.phase:
        case Phase.MOVEMENT:
            return not move_bar(field, model) or (field.lull and not model.acted)
        case Phase.PSYCHIC:
            return can_cast(field, model)
        case Phase.SHOOTING:
            return not foot_bar(field, model) or any(shots_open(field, model))
        case Phase.ASSAULT:
            return can_charge(field, model)


def awaited(field: Field) -> list[str]:
    if in_turn_of(Side.XCOM)(field):
        return []
    squad = (model for model in field.standing if model.side is Side.XCOM)
    players = (commander(field, model) for model in squad if is_due(field, model))
    return list(dict.fromkeys(player.id for player in players if player))


def able(field: Field) -> list[str]:
    """Those whom a later phase of this turn may wait for."""
    if in_turn_of(Side.XCOM)(field) or field.phase is Phase.ASSAULT:
        return []
    squad = (model for model in field.standing if model.operative and model.side is Side.XCOM)
    return [
        model.id for model in squad if max(model.passed_until, model.absent_until) < end_of_turn(field.step)
    ]


def _is_by_instinct(turn: Play) -> bool:
    battle = turn.game.mission
    return battle.instinct_until > battle.step or turn.table.option(AlienTurn) is AlienTurn.INSTINCT


def _due(turn: Play, field: Field) -> Iterator[Model]:
    """A phase that waited for a hidden alien would betray it, unless no other is left."""
    if field.phase is Phase.MOVEMENT and (
        _is_by_instinct(turn) or not any(model.origin is Side.ALIENS for model in field.standing)
    ):
        field = whole(turn.game)
    side = field.side
    return (model for model in field.standing if model.side is side and is_due(field, model))


def _orders(turn: Play, field: Field, model: Model) -> Conduct | None:
    """How it plays by itself now, or None if it waits for a person."""
    battle = turn.game.mission
    if player := commander(field, model):
        return turn.table.order(player.id, Conduct) if player.absent_until > battle.step else None
    return Conduct.ADVANCE if _is_by_instinct(turn) or model.side is Side.XCOM else None


def _play_by_orders(turn: Play, orders: Iterable[tuple[Model, Conduct]]) -> None:
    """It breaks off while as many powers wait as can."""
    battle = turn.game.mission
    for model, conduct in orders:
        checkpoint()
        if len(battle.castings) >= WAITING_LIMIT:
            return
        if model.standing and model.side is side_at(battle.step):
            act(turn, whole(turn.game), model, conduct)
        model.passed_until = battle.step + 1


def settle(turn: Play) -> None:
    while battle := turn.game.battle:
        settle_denials(turn)
        spot(turn)
        if is_decided(turn):
            return
        field = seen(turn.game)
        if battle.castings or not any(model.operative for model in field.standing):
            return
        if field.side is Side.ALIENS and _is_by_instinct(turn):
            # The hidden act too, and a door that one opens gives it away with no die rolled.
            turn.seal()
        orders = []
        for model in _due(turn, field):
            conduct = _orders(turn, field, model)
            if conduct is None:
                _wait(turn)
                return
            orders.append((model, conduct))
        if orders:
            _play_by_orders(turn, orders)
        elif battle.lull and battle.round_entry == turn.number:
            return
        else:
            next_phase(turn)


def _wait(turn: Play) -> None:
    battle = turn.game.mission
    name_the_phase(turn)
    if side_at(battle.step) is Side.ALIENS and (turn.moments or battle.denial_entry == turn.number):
        turn.call_gm()


def next_phase(turn: Play) -> None:
    settle_denials(turn, now=True)
    field, battle = seen(turn.game), turn.game.mission
    if field.phase is Phase.ASSAULT:
        fight_all(turn)
    else:
        run_panic(turn)
    battle.step += 1
    battle.lull = False
    if battle.step % ROUND == 0:
        _new_round(turn)
    burdened = [model for model in field.standing if model.conditions or model.effects or model.reloading]
    for ended in linefuls([thing for model in burdened for thing in _ending(model, battle.step)]):
        turn.tell(say("worn-off", things=ended))
    for model in turn.game.models.values():
        _refresh(model, battle.step)
    turn.begin()
    if not is_decided(turn):
        _open_phase(turn)


def _new_round(turn: Play) -> None:
    battle = turn.game.mission
    battle.lull, battle.round_entry = battle.round_entry == turn.number, turn.number
    for model in [model for model in turn.game.models.values() if model.dead and not model.operative]:
        part(turn.game, model)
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


def _open_phase(turn: Play) -> None:
    field = seen(turn.game)
    if field.lull:
        name_the_phase(turn)
        turn.tell(say("lull"))
    side = field.side
    active = [model for model in whole(turn.game).standing if model.side is side]
    if field.phase is Phase.MOVEMENT:
        for model in active:
            if Condition.FALLING_BACK in model.conditions:
                if not model.hidden:
                    name_the_phase(turn)
                regroup(turn, model)
    elif field.phase is Phase.PSYCHIC and any(
        not model.hidden and model.passed_until <= field.step and could_cast(field, model) for model in active
    ):
        name_the_phase(turn)
        fill_pools(turn)


def absent(turn: Play, character: str) -> None:
    """One missed deadline puts them on standing orders for the rest of the turn."""
    field = seen(turn.game)
    field.models[character].absent_until = end_of_turn(field.step)
    conduct = turn.table.order(character, Conduct)
    _play_by_orders(turn, [(model, conduct) for model in commanded(field, character) if is_due(field, model)])


def deadline(turn: Play) -> None:
    field = seen(turn.game)
    if in_play(field) or not any(model.operative for model in field.standing):
        return
    battle = turn.game.mission
    # A GM who was waiting for the players' dice has not been absent.
    if field.side is Side.ALIENS and battle.denial_entry != turn.number:
        battle.instinct_until = end_of_turn(battle.step)
        turn.tell(say("aliens-act"))
    else:
        next_phase(turn)
