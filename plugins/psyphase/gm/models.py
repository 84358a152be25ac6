"""The GM's moves for adding, placing, hiding and editing models."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated

from bot.api import (
    Ask,
    By,
    Number,
    Option,
    Pick,
    Refusal,
    Switch,
    Value,
    audience_for,
    check_room,
    in_mission,
    joined,
    move,
    named,
    say,
    values_of,
)
from plugins.psyphase.content.library import Template
from plugins.psyphase.content.profiles import (
    MODEL_LIMIT,
    POWER_LIMIT,
    WEAPON_LIMIT,
    Power,
    Side,
    Stat,
    Trait,
    Weapon,
)
from plugins.psyphase.rules.combat.wounds import fall
from plugins.psyphase.rules.descriptions import kit_text
from plugins.psyphase.rules.missions import remove
from plugins.psyphase.rules.tabletop.destinations import Destination, fixed, read_position
from plugins.psyphase.rules.tabletop.placing import add_model, put_at
from plugins.psyphase.rules.tabletop.spotting import reveal, spotter
from plugins.psyphase.rules.wording import position
from plugins.psyphase.state.equipment import library_of, put_in_play
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Condition, Model
from plugins.psyphase.state.sequence import NEVER, end_of_next_turn
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import full_view


def _everyone(ask: Ask[View]) -> Iterator[Option]:
    return (Option(model.id, model.name, model) for model in ask.view.models.values())


def _on_table(ask: Ask[View]) -> Iterator[Option]:
    return (
        option
        for option in _everyone(ask)
        if option.value.standing and option.value is not ask.args.get("model")
    )


def _extras(ask: Ask[View]) -> Iterator[Option]:
    return (option for option in _everyone(ask) if not option.value.operative)


def _landmarks(ask: Ask[View]) -> Iterator[Option]:
    width, depth = ask.view.size
    for key, share in (("far-edge", 0.07), ("table-centre", 0.5), ("near-edge", 0.93)):
        at = round(width / 2, 1), round(depth * share, 1)
        yield Option(key, say(key), fixed(say(key), at), position(at))


def _templates(ask: Ask[View]) -> Iterator[Option]:
    """Aliens get buttons, and X-COM's profiles go in the menu."""
    library = ask.view.library()
    for id, each in library.templates.items():
        note = joined(named(each.origin) if each.origin is Side.XCOM else None, kit_text(each, library))
        yield Option(id, each.name, each, note, rare=each.origin is Side.XCOM)


AnyModel = Annotated[Model, Pick(_everyone)]
OnTable = Annotated[Model, Pick(_on_table)]
Extra = Annotated[Model, Pick(_extras, empty=say("no-aliens"))]
TablePosition = Annotated[Destination, Pick(_landmarks, typed=read_position)]


@move(by=By.GM, during=in_mission, group="aliens")
def spawn(
    turn: Turn, template: Annotated[Template, Pick(_templates)], place: TablePosition, hidden: bool = False
) -> None:
    check_room(sum(not m.operative for m in turn.game.models.values()) + 1, MODEL_LIMIT, say("models"))
    model = add_model(turn, template, place.find(), library_of(turn.game), hidden=hidden)
    turn.title(say("arrives", name=model.name, at=position(model.at)), audience_for(model))


@move(by=By.GM, during=in_mission, group="aliens")
def remove_model(turn: Turn, model: Extra) -> None:
    turn.title(say("is-removed", name=model.name), audience_for(model))
    remove(turn, model)


@move(by=By.GM, during=in_mission, group="aliens")
def hide_or_reveal(turn: Turn, model: Extra) -> None:
    if model.hidden:
        reveal(turn, model)
        return
    view = full_view(turn.game)
    if Side.XCOM in (model.origin, model.side) or not model.standing or view.castings:
        raise Refusal(say("cannot-hide", name=model.name))
    if watcher := spotter(view, model, view.opponents(model)):
        raise Refusal(say("in-sight-of", name=model.name, watcher=watcher.name))
    turn.title(say("vanishes", name=model.name))
    model.hidden = True


@move(by=By.GM, during=in_mission, group="referee")
def place(turn: Turn, model: AnyModel, place: TablePosition) -> None:
    """This also brings on an operative who stayed at base."""
    put_at(turn.game, model, place.find())
    model.deployed, model.came_from = True, None
    turn.title(say("is-placed", name=model.name, at=position(model.at)), audience_for(model))


def _set_wounds_left(turn: Turn, model: Model, wounds: int) -> None:
    if wounds > (most := model.stats[Stat.W]):
        raise Refusal(say("over-wounds", name=model.name, most=most))
    if wounds:
        model.wounds, model.dead = wounds, False
    elif model.wounds:
        model.wounds = 0
        fall(turn, model)


def _set_full_wounds(turn: Turn, model: Model, wounds: int) -> None:
    if not wounds:
        raise Refusal(say("needs-a-wound"))
    model.stats[Stat.W], model.wounds = wounds, min(model.wounds, wounds)


def _values(ask: Ask[View]) -> Iterator[Option]:
    setters = {"wounds": _set_wounds_left, Stat.W: _set_full_wounds}
    values = values_of(ask.args["model"], setters, in_mission=ask.view.mission is not None)
    return (value.option(rare=value.id in set(Stat)) for value in values)


@move(by=By.GM, group="referee")
def set_value(
    turn: Turn,
    model: AnyModel,
    setting: Annotated[Value, Pick(_values)],
    value: Annotated[int, Number(0, 99)],
) -> None:
    turn.title(say("value-set", name=model.name, setting=setting.name, value=value), audience_for(model))
    setting.set(turn, value)


def _flip(turn: Turn, model: Model, switch: Switch) -> None:
    turn.title(say("loses" if switch.on else "gains", name=model.name, what=switch.name), audience_for(model))
    switch.flip(turn)


def _give(model: Model, id: str, thing: Weapon | Power, turn: Turn) -> None:
    if isinstance(thing, Weapon):
        check_room(len(model.weapons) + 1, WEAPON_LIMIT, say("kind-weapons"))
        model.weapons.append(put_in_play(turn.game.weapons, id, thing))
    else:
        check_room(len(model.powers) + 1, POWER_LIMIT, say("kind-powers"))
        model.powers.append(put_in_play(turn.game.powers, id, thing))


def _kit(ask: Ask[View]) -> Iterator[Option]:
    """What the model has comes first. An edited weapon is listed twice: the old one, and the new."""
    view, model, library = ask.view, ask.args["model"], ask.view.library()
    kinds: list[tuple[str, list[str], Mapping[str, Weapon | Power], Mapping[str, Weapon | Power]]] = [
        ("w", model.weapons, view.weapons, library.weapons),
        ("p", model.powers, view.powers, library.powers),
    ]
    for mark, keys, in_play, _ in kinds:
        for key in dict.fromkeys(keys):
            yield Switch.in_list(keys, key, f"{mark}-{key}", in_play[key].name).option()
    for mark, keys, in_play, known in kinds:
        for id, thing in known.items():
            if all(thing != in_play[key] for key in keys):
                yield Switch(f"{mark}+{id}", thing.name, False, partial(_give, model, id, thing)).option()
    yield from (trait.option() for trait in Switch.each(Trait, model.traits))


@move(by=By.GM, group="referee")
def equip(turn: Turn, model: AnyModel, item: Annotated[Switch, Pick(_kit)]) -> None:
    _flip(turn, model, item)


def _flip_condition(model: Model, condition: Condition, turn: Turn) -> None:
    had = model.conditions.pop(condition, None)
    if condition is Condition.CONTROLLED:
        model.master = ""
    if not had:
        timed = condition in (Condition.GROUNDED, Condition.SHAKEN, Condition.STUNNED)
        model.suffer(condition, end_of_next_turn(turn.game.ongoing.step, model.side) if timed else NEVER)


def _conditions(ask: Ask[View]) -> Iterator[Option]:
    model = ask.args["model"]
    for each in Condition:
        yield Switch(
            each, named(each), each in model.conditions, partial(_flip_condition, model, each)
        ).option()
    yield Option("clear", say("clear-effects"))


@move(by=By.GM, during=in_mission, group="referee")
def set_condition(turn: Turn, model: OnTable, condition: Annotated[Switch | str, Pick(_conditions)]) -> None:
    if isinstance(condition, str):
        turn.title(say("loses", name=model.name, what=say("all-effects")), audience_for(model))
        model.effects, model.locked, model.reloading, model.tried, model.acted = [], [], {}, [], False
        return
    if condition.id == Condition.CONTROLLED:
        reveal(turn, model)
    _flip(turn, model, condition)
