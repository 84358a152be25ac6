"""A unit's sheet, and a special move's."""

from collections.abc import Iterator

from bot.api import Block, Heading, Label, Line, Text, joined, named, say, signed
from plugins.ufo.display.lines import equipment_line, squad_line, stat_line, stay_report, unit_of
from plugins.ufo.display.wording import noted, plain_result, rolls_stat
from plugins.ufo.state.fighters import Enemy, Fighter, Operative, Squad
from plugins.ufo.state.game import View
from plugins.ufo.state.library import CustomMove, Does, Effect, Where


def sheet_of(view: View, fighter: Fighter) -> Iterator[Block]:
    yield unit_of(fighter)
    if isinstance(fighter, Operative):
        yield from _operative_sheet(view, fighter)
        return
    yield from (Line(equipment_line(weapon)) for weapon in fighter.weapons)
    if isinstance(fighter, Squad):
        yield Line(squad_line(view, fighter))
    elif isinstance(fighter, Enemy) and fighter.loot:
        yield Line(say("sheet-loot", loot=equipment_line(fighter.loot)))


def _operative_sheet(view: View, operative: Operative) -> Iterator[Block]:
    yield Line(joined(operative.role, stat_line(operative)))
    if operative.department:
        yield Line(say("sheet-department", department=named(operative.department)))
    if operative.stay:
        yield Line(stay_report(operative, view))
    for boost in operative.stance.boosts:
        yield Line(
            say("sheet-boost", ward=named(boost.ward), amount=signed(boost.amount), rounds=boost.rounds)
        )
    yield Heading(say("sheet-kit"))
    yield from (Line(equipment_line(kit)) for kit in operative.kit)
    for id in operative.moves:
        yield from move_sheet(view.moves[id])
    if operative.bonds:
        yield Heading(say("sheet-bonds"))
    for id, bond in operative.bonds.items():
        yield Line(
            say("sheet-bond", other=view.operatives[id].name, value=signed(bond.value), story=bond.stories[0])
        )
        yield from (Line(say("sheet-bond-later", story=story)) for story in bond.stories[1:])
    if operative.perks:
        yield Heading(say("sheet-perks"))
        yield from map(Line, operative.perks)
    yield Heading(say("sheet-xp", xp=operative.xp))
    for entry in operative.xp_log:
        yield Line(say("sheet-lesson", points=signed(entry.points), reason=entry.reason))


def move_sheet(custom: CustomMove, *, effects: bool = False) -> Iterator[Block]:
    place = [] if custom.where is Where.MISSION else [named(custom.where)]
    yield Heading(say("noted", text=custom.name, notes=[rolls_stat(custom.stat), *place]))
    for band, result in custom.results.items():
        words: Label = result.text or plain_result(band)
        if result.effects and (effects or not result.text):
            words = noted(words, *map(_effect_line, result.effects))
        yield Line(say("banded", band=named(band), words=words))


def _effect_line(effect: Effect) -> Text:
    does = named(effect.does)
    what = say("rated", what=does, amount=signed(effect.amount)) if effect.amount else does
    return (
        what
        if effect.does in (Does.RESOURCES, Does.RULING)
        else say("pair", name=named(effect.whom), value=what)
    )
