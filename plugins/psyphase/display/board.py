"""The board's rows and the models' sheets."""

from collections.abc import Iterable, Iterator

from bot.api import Block, Heading, Label, Line, Text, Track, Unit, joined, listed, named, say
from plugins.psyphase.content.profiles import Side, Stat, Trait
from plugins.psyphase.display.picture import token_marks
from plugins.psyphase.rules.descriptions import power_text, stats_text, weapon_text
from plugins.psyphase.rules.panic import panic_modifiers, visible_aliens
from plugins.psyphase.rules.psychic.denial import waiting_text
from plugins.psyphase.rules.wording import inches, position
from plugins.psyphase.state.model import Model, Smash
from plugins.psyphase.state.view import View

_WOUNDS, _HULL, _MORALE, _WARP = (
    say("track-wounds"),
    say("track-hull"),
    say("track-morale"),
    say("track-warp"),
)


def units(view: View, models: Iterable[Model] | None = None) -> Iterator[Unit]:
    """The rows of `models`, or of all. Morale is Leadership with the panic modifiers that are known now."""
    aliens, marks = visible_aliens(view), token_marks(view)
    for model in models or (each for each in view.models.values() if each.operative or each.wounds):
        tracks = [Track(_HULL if model.is_vehicle else _WOUNDS, model.wounds, model.stats[Stat.W])]
        if model.is_soldier and model.standing:
            morale = model.stat(Stat.LD) + sum(
                modifier.value for modifier in panic_modifiers(view, model, aliens)
            )
            tracks.append(Track(_MORALE, max(morale, 0), is_minor=True))
        if model.is_psyker and model.standing:
            tracks.append(Track(_WARP, model.pool, is_minor=True))
        yield Unit(model.id, model.name, tracks, list(_conditions(view, model)), marks.get(model.id, ""))


def _conditions(view: View, model: Model) -> Iterator[Label]:
    if model.hidden:
        yield say("state-hidden")
    if view.mission is not None and not model.deployed:
        yield say("state-at-base")
    if not model.wounds:
        yield say("state-dead" if model.dead else "state-critical")
        return
    yield from map(named, model.conditions)
    if view.is_engaged(model):
        yield say("state-engaged")
    if model.elevation:
        yield say("state-elevated", height=inches(model.elevation))
    for effect in model.effects:
        yield effect.name
    for id in model.reloading:
        yield say("state-reloading", weapon=view.weapons[id].name)
    for id in model.locked:
        yield say("state-locked", power=view.powers[id].name)


def _next_step(view: View) -> Text | None:
    """What play is waiting for, when no button on the board would move it on."""
    if view.mission is None:
        return say("next-start")
    if view.ending:
        return say("awaiting-debrief")
    if view.castings:
        return say("next-deny")
    return say("next-aliens") if view.side is Side.ALIENS else None


def board(view: View) -> Iterator[Block]:
    yield from (Line(waiting_text(view, casting)) for casting in view.castings)
    if next_step := _next_step(view):
        yield Line(next_step)
    for side in Side:
        models = [m for m in view.models.values() if m.origin is side and (m.operative or m.wounds)]
        if models:
            yield Heading(named(side))
            yield from units(view, models)
    if view.mission is not None:
        yield Line(say("map-legend"))


def sheet(view: View, model: Model) -> Iterator[Block]:
    yield from units(view, [model])
    stats = stats_text({stat: model.stat(stat) for stat in Stat})
    yield Line(say("sheet-item", name=model.kind, text=stats) if model.operative and model.kind else stats)
    if traits := [*model.traits, *(trait for effect in model.effects for trait in effect.traits)]:
        yield Line(listed([named(trait) for trait in dict.fromkeys(traits)]))
    if model.smash is not Smash.BEST and model.side is Side.XCOM:
        yield Line(say("sheet-item", name=named(Trait.SMASH), text=named(model.smash)))
    for index, weapon in enumerate(view.weapons[id] for id in model.weapons):
        held = say("in-hand") if index == 0 and model.is_soldier else None
        yield Line(say("sheet-item", name=weapon.name, text=joined(weapon_text(weapon), held)))
    for power in (view.powers[id] for id in model.powers):
        yield Line(say("sheet-item", name=power.name, text=joined(named(power.kind), power_text(power))))
    if model.standing:
        yield Line(say("sheet-position", at=position(model.at)))
        if enemies := view.enemies(model)[:8]:
            gaps = [say("sheet-gap", name=m.name, distance=inches(view.distance(model, m))) for m in enemies]
            yield Line(say("sheet-distances", gaps=gaps))
