"""The GM's hand on the models: bringing on, placing, hiding, and changing any value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from bot.api import (
    Ask,
    By,
    Label,
    Number,
    Option,
    Pick,
    Refusal,
    check_room,
    joined,
    members,
    move,
    named,
    say,
)
from plugins.psyphase.cards import Play, ears, position
from plugins.psyphase.command import actor, in_mission
from plugins.psyphase.descriptions import kit_text
from plugins.psyphase.destinations import Destination, fixed, read_position
from plugins.psyphase.field import Field
from plugins.psyphase.files import Template
from plugins.psyphase.library import issue, library_of
from plugins.psyphase.mission import remove
from plugins.psyphase.placing import bring_on, put
from plugins.psyphase.profiles import (
    MODEL_LIMIT,
    POWER_LIMIT,
    STAT_LIMIT,
    WEAPON_LIMIT,
    Power,
    Stat,
    Trait,
    Weapon,
)
from plugins.psyphase.sequence import NEVER, Side, end_of_next_turn
from plugins.psyphase.spotting import reveal, spotter
from plugins.psyphase.state import Condition, Model
from plugins.psyphase.views import whole
from plugins.psyphase.wounds import fall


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
    """The aliens get the buttons."""
    library = ask.view.library()
    for id, each in library.templates.items():
        note = joined(named(each.origin) if each.origin is Side.XCOM else None, kit_text(each, library))
        yield Option(id, each.name, each, note, rare=each.origin is Side.XCOM)


AnyModel = Annotated[Model, Pick(_everyone)]
OnTable = Annotated[Model, Pick(_on_table)]
Extra = Annotated[Model, Pick(_extras, empty=say("no-aliens"))]
Place = Annotated[Destination, Pick(_landmarks, typed=read_position)]


@move(by=By.GM, during=in_mission, group="aliens")
def spawn(
    turn: Play, template: Annotated[Template, Pick(_templates)], place: Place, hidden: bool = False
) -> None:
    check_room(sum(not m.operative for m in turn.game.models.values()) + 1, MODEL_LIMIT, say("models"))
    model = bring_on(turn, template, place.find(), library_of(turn.game), hidden=hidden)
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
    if watcher := spotter(field, model, field.opponents(model)):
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
    elif model.wounds:
        model.wounds = 0
        fall(turn, model)


def switch(id: str, name: Label, has: bool, value: object = None) -> Option:
    return Option(id, name, value, say("switch-off" if has else "switch-on"))


@dataclass(frozen=True, slots=True)
class Item:
    """What a model can be given. With a `key`, it is the copy in play that the model has."""

    id: str
    thing: Weapon | Power | Trait
    key: str = ""


def _kit(ask: Ask[Field]) -> Iterator[Option]:
    """What it has comes first. So an edited weapon is listed twice: the old to take, and the new to give."""
    field, model, library = ask.view, actor(ask), ask.view.library()
    kinds: list[tuple[str, Mapping[str, Weapon | Power], Mapping[str, Weapon | Power]]] = [
        ("w", {key: field.weapons[key] for key in model.weapons}, library.weapons),
        ("p", {key: field.powers[key] for key in model.powers}, library.powers),
    ]
    for mark, held, _ in kinds:
        yield from (switch(f"{mark}-{key}", it.name, True, Item(key, it, key)) for key, it in held.items())
    for mark, held, known in kinds:
        fresh = ((id, it) for id, it in known.items() if it not in held.values())
        yield from (switch(f"{mark}+{id}", it.name, False, Item(id, it)) for id, it in fresh)
    yield from (switch(t, named(t), t in model.traits, Item(t, t)) for t in Trait)


@move(by=By.GM, group="referee")
def equip(turn: Play, model: AnyModel, item: Annotated[Item, Pick(_kit)]) -> None:
    game, thing = turn.game, item.thing
    had = thing in model.traits if isinstance(thing, Trait) else bool(item.key)
    name = named(thing) if isinstance(thing, Trait) else thing.name
    turn.title(say("loses" if had else "gains", name=model.name, what=name), ears(model))
    if isinstance(thing, Trait):
        (model.traits.remove if had else model.traits.append)(thing)
    elif had:
        (model.weapons if isinstance(thing, Weapon) else model.powers).remove(item.key)
    elif isinstance(thing, Weapon):
        check_room(len(model.weapons) + 1, WEAPON_LIMIT, say("kind-weapons"))
        model.weapons.append(issue(game.weapons, item.id, thing))
    else:
        check_room(len(model.powers) + 1, POWER_LIMIT, say("kind-powers"))
        model.powers.append(issue(game.powers, item.id, thing))


def _conditions(ask: Ask[Field]) -> Iterator[Option]:
    model = actor(ask)
    yield from (switch(o.id, o.label, o.value in model.conditions, o.value) for o in members(Condition))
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
    turn.title(say("loses" if had else "gains", name=model.name, what=named(condition)), ears(model))
    if not had:
        timed = condition in (Condition.GROUNDED, Condition.SHAKEN, Condition.STUNNED)
        model.suffer(condition, end_of_next_turn(turn.game.mission.step, model.side) if timed else NEVER)
