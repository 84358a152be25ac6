"""The GM's hand on the models: bringing on, placing, hiding, changing any value, overruling the tape."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Annotated

from bot.engine.moves import By, members, move
from bot.engine.params import Ask, Number, Option, Pick, Words
from bot.engine.text import Label, Refusal, Text, named, say
from bot.engine.turn import check_room
from plugins.psyphase.cards import Play, ears, headline, inches, position
from plugins.psyphase.command import actor, in_mission
from plugins.psyphase.destinations import Destination, fixed, read_inches, read_position
from plugins.psyphase.field import Field, whole
from plugins.psyphase.mission import Survival, remove
from plugins.psyphase.profiles import STAT_LIMIT, Profile, Stat, Trait
from plugins.psyphase.sequence import NEVER, Side, end_of_next_turn
from plugins.psyphase.spotting import bring_on, put, reveal, spotter
from plugins.psyphase.state import Condition, Measure, Model
from plugins.psyphase.wounds import fall

MODEL_LIMIT = 60
MEASURE_LIMIT = 100


class Gauge(StrEnum):
    WOUNDS = auto()
    POOL = auto()


def _everyone(ask: Ask[Field]) -> Iterator[Option]:
    return (Option(model.id, model.name, model) for model in ask.view.models.values())


def _on_table(ask: Ask[Field]) -> Iterator[Option]:
    return (
        option
        for option in _everyone(ask)
        if option.value.standing and option.value is not ask.args.get("model")
    )


def _extras(ask: Ask[Field]) -> Iterator[Option]:
    return (option for option in _everyone(ask) if not option.value.operative)


def _landmarks(ask: Ask[Field]) -> Iterator[Option]:
    width, depth = ask.view.size
    for key, share in (("far-edge", 0.07), ("table-centre", 0.5), ("near-edge", 0.93)):
        at = round(width / 2, 1), round(depth * share, 1)
        yield Option(key, say(key), fixed(say(key), at), position(at))


def _templates(ask: Ask[Field]) -> Iterator[Option]:
    return (Option(id, t.name, t, named(t.origin)) for id, t in ask.view.templates.items())


AnyModel = Annotated[Model, Pick(_everyone)]
OnTable = Annotated[Model, Pick(_on_table)]
Extra = Annotated[Model, Pick(_extras, empty=say("no-aliens"))]
Place = Annotated[Destination, Pick(_landmarks, typed=read_position)]


@move(by=By.GM, during=in_mission, group="aliens")
def spawn(
    turn: Play, template: Annotated[Profile, Pick(_templates)], place: Place, hidden: bool = False
) -> None:
    check_room(sum(not m.operative for m in turn.game.models.values()) + 1, MODEL_LIMIT, say("models"))
    model = bring_on(turn, template, place.find(), hidden=hidden and template.origin is Side.ALIENS)
    turn.title(say("arrives", name=model.name, at=position(model.at)), ears(model))


@move(by=By.GM, during=in_mission, group="aliens")
def remove_model(turn: Play, model: Extra) -> None:
    turn.title(say("is-removed", name=model.name), ears(model))
    remove(turn, model)


@move(by=By.GM, during=in_mission, group="aliens")
def hide_or_reveal(turn: Play, model: Extra) -> None:
    if model.hidden:
        reveal(turn, model)
        return
    field = whole(turn.game)
    if Side.XCOM in (model.origin, model.side) or not model.standing or field.castings:
        raise Refusal(say("cannot-hide", name=model.name))
    if watcher := spotter(field, model):
        raise Refusal(say("in-sight-of", name=model.name, watcher=watcher.name))
    turn.title(say("vanishes", name=model.name))
    model.hidden = True


@move(by=By.GM, during=in_mission, group="referee")
def place(turn: Play, model: AnyModel, place: Place) -> None:
    """This also brings on an operative who stayed at base."""
    put(turn.game, model, place.find())
    model.deployed, model.came_from = True, None
    turn.title(say("is-placed", name=model.name, at=position(model.at)), ears(model))


def _values(ask: Ask[Field]) -> Iterator[Option]:
    model = actor(ask)
    yield Option("wounds", named(Gauge.WOUNDS), Gauge.WOUNDS, str(model.wounds))
    yield Option("pool", named(Gauge.POOL), Gauge.POOL, str(model.pool))
    yield from (Option(stat, named(stat), stat, str(model.stats.get(stat, 0)), rare=True) for stat in Stat)


@move(by=By.GM, group="referee")
def set_value(
    turn: Play,
    model: AnyModel,
    setting: Annotated[Gauge | Stat, Pick(_values)],
    value: Annotated[int, Number(0, STAT_LIMIT)],
) -> None:
    most = model.stats[Stat.W]
    if setting is Gauge.WOUNDS and value > most:
        raise Refusal(say("over-wounds", name=model.name, most=most))
    if setting is Stat.W and not value:
        raise Refusal(say("needs-a-wound"))
    turn.title(say("value-set", name=model.name, setting=named(setting), value=value), ears(model))
    if isinstance(setting, Stat):
        model.stats[setting] = value
        model.wounds = min(model.wounds, model.stats[Stat.W])
    elif setting is Gauge.POOL:
        model.pool = value
    elif value:
        model.wounds, model.dead = value, False
        for prompt in turn.waiting(Survival):
            if prompt.operative == model.id:
                turn.withdraw(prompt)
    elif model.wounds:
        model.wounds = 0
        fall(turn, model)


def _switch(id: str, name: Label, has: bool, value: object = None) -> Option:
    return Option(id, name, value, say("switch-off" if has else "switch-on"))


def _kit(ask: Ask[Field]) -> Iterator[Option]:
    field, model = ask.view, actor(ask)
    for prefix, known, own in (("w", field.weapons, model.weapons), ("p", field.powers, model.powers)):
        yield from (
            _switch(f"{prefix}.{id}", it.name, id in own, (own, id, it.name)) for id, it in known.items()
        )
    yield from (_switch(t, named(t), t in model.traits, (model.traits, t, named(t))) for t in Trait)


@move(by=By.GM, group="referee")
def equip(turn: Play, model: AnyModel, item: Annotated[tuple[list[str], str, Label], Pick(_kit)]) -> None:
    own, id, name = item
    turn.title(say("loses" if id in own else "gains", name=model.name, what=name), ears(model))
    if id in own:
        own.remove(id)
    else:
        own.append(id)


def _conditions(ask: Ask[Field]) -> Iterator[Option]:
    model = actor(ask)
    yield from (_switch(o.id, o.label, o.value in model.conditions, o.value) for o in members(Condition))
    yield Option("clear", say("clear-effects"))


@move(by=By.GM, during=in_mission, group="referee")
def set_condition(turn: Play, model: OnTable, condition: Annotated[str, Pick(_conditions)]) -> None:
    if not isinstance(condition, Condition):
        turn.title(say("loses", name=model.name, what=say("all-effects")), ears(model))
        model.effects, model.locked, model.reloading, model.tried, model.acted = [], [], {}, [], False
        return
    had = model.conditions.pop(condition, None)
    if condition is Condition.CONTROLLED:
        reveal(turn, model)
        model.master = ""
    headline(turn, say("loses" if had else "gains", name=model.name, what=named(condition)), ears(model))
    if not had:
        timed = condition in (Condition.GROUNDED, Condition.SHAKEN, Condition.STUNNED)
        model.suffer(condition, end_of_next_turn(turn.game.mission.step, model.side) if timed else NEVER)


def _measure(turn: Play, model: Model, target: Model, ruling: Text) -> Measure:
    measures = turn.game.mission.measures
    turn.title(say("measure-set", name=model.name, target=target.name, ruling=ruling), ears(model, target))
    turn.tell(say("measure-holds"), ears(model, target))
    found = next((m for m in measures if (m.source, m.target) == (model.id, target.id)), None)
    if found is None:
        check_room(len(measures) + 1, MEASURE_LIMIT, say("measures"))
        measures.append(found := Measure(source=model.id, target=target.id))
    return found


@move(by=By.GM, during=in_mission, group="referee")
def set_distance(turn: Play, model: OnTable, target: OnTable, distance: Annotated[str, Words(12)]) -> None:
    length = read_inches(distance)
    for measure in turn.game.mission.measures:
        if (measure.source, measure.target) == (target.id, model.id):
            measure.distance = None
    _measure(turn, model, target, inches(length)).distance = length


@move(by=By.GM, during=in_mission, group="referee")
def set_concealment(
    turn: Play, model: OnTable, target: OnTable, percent: Annotated[int, Number(0, 100)]
) -> None:
    _measure(turn, model, target, say("concealed", percent=percent)).concealment = percent


@move(by=By.GM, during=in_mission, group="referee")
def clear_measures(turn: Play) -> None:
    turn.title(say("measures-cleared"), "gm")
    turn.game.mission.measures = []
