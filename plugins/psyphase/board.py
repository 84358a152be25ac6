"""The board's rows and the models' sheets."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.events import Block, Heading, Line, Track, Unit
from bot.engine.text import Label, named, say
from plugins.psyphase.cards import inches, joined, listed, position
from plugins.psyphase.denial import waiting_text
from plugins.psyphase.descriptions import power_text, stats_text, weapon_text
from plugins.psyphase.field import Field
from plugins.psyphase.panic import dread
from plugins.psyphase.profiles import Stat
from plugins.psyphase.sequence import Side
from plugins.psyphase.state import Model


def unit(field: Field, model: Model) -> Unit:
    """As cards show it. Warp dice and morale shift with every phase and step, and would swamp them."""
    name = say("track-hull" if model.is_vehicle else "track-wounds")
    tracks = [Track(name, model.wounds, model.stats[Stat.W])]
    return Unit(model.id, model.name, tracks, list(_conditions(field, model)))


def _row(field: Field, model: Model) -> Unit:
    brief = unit(field, model)
    tracks = list(brief.tracks)
    if model.standing and model.operative:
        morale = model.stat(Stat.LD) + sum(modifier.value for modifier in dread(field, model))
        tracks.append(Track(say("track-morale"), max(morale, 0), model.stats.get(Stat.LD, 0)))
    if model.standing and model.is_psyker:
        most = model.stat(Stat.LEVEL) + model.stat(Stat.WARP) + 6
        tracks.append(Track(say("track-warp"), model.pool, most))
    return replace(brief, tracks=tracks)


def _conditions(field: Field, model: Model) -> Iterator[Label]:
    if model.hidden:
        yield say("state-hidden")
    if not model.wounds:
        yield say("state-dead" if model.dead else "state-critical")
        return
    yield from map(named, model.conditions)
    if field.is_engaged(model):
        yield say("state-engaged")
    yield from (effect.name for effect in model.effects)
    yield from (say("state-reloading", weapon=field.weapons[id].name) for id in model.reloading)
    yield from (say("state-locked", power=field.powers[id].name) for id in model.locked)


def board(field: Field) -> Iterator[Block]:
    yield from (Line(waiting_text(field, casting)) for casting in field.castings)
    for side in Side:
        models = [m for m in field.models.values() if m.origin is side and (m.operative or m.wounds)]
        if models:
            yield Heading(named(side))
            yield from (_row(field, model) for model in models)
    squad = [model for model in field.models.values() if model.operative and model.deployed]
    if squad:
        yield Line(say("legend", marks=[say("mark", number=m.number, name=m.name) for m in squad]))


def sheet(field: Field, model: Model) -> Iterator[Block]:
    yield _row(field, model)
    yield Line(stats_text({stat: model.stat(stat) for stat in Stat}))
    if traits := [*model.traits, *(trait for effect in model.effects for trait in effect.traits)]:
        yield Line(listed([named(trait) for trait in dict.fromkeys(traits)]))
    for weapon in (field.weapons[id] for id in model.weapons):
        yield Line(say("sheet-item", name=weapon.name, text=weapon_text(weapon)))
    for power in (field.powers[id] for id in model.powers):
        yield Line(say("sheet-item", name=power.name, text=joined(named(power.kind), power_text(power))))
    if model.standing:
        yield Line(say("sheet-position", at=position(model.at)))
        if enemies := field.enemies(model)[:8]:
            gaps = [say("sheet-gap", name=m.name, distance=inches(field.distance(model, m))) for m in enemies]
            yield Line(say("sheet-distances", gaps=gaps))
