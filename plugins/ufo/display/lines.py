"""How a unit, a thing or a member of staff reads, on any board, card or picker."""

from collections.abc import Iterator

from bot.api import Label, Text, Track, Unit, joined, listed, named, say, signed
from plugins.ufo.display.wording import noted
from plugins.ufo.state.base import TURNS_A_MONTH, Goods, Post, Staffer
from plugins.ufo.state.equipment import (
    Equipment,
    EquipmentTemplate,
    ItemTemplate,
    Load,
    Use,
    Weapon,
    WeaponTemplate,
)
from plugins.ufo.state.fighters import Enemy, Fighter, Operative, Squad, Ward
from plugins.ufo.state.game import View
from plugins.ufo.state.penalties import nerve_tier, wound_tier
from plugins.ufo.state.terms import Grade, Stat

_HEALTH, _STRESS, _GEAR = say("value-health"), say("value-stress"), say("value-gear")


def unit_of(fighter: Fighter) -> Unit:
    if isinstance(fighter, Enemy) and fighter.has_fled:
        return Unit(fighter.id, fighter.name, [], [say("has-fled")])
    if fighter.gone and fighter.deployed:
        state = say("dead" if isinstance(fighter, Operative) else "out")
        return Unit(fighter.id, fighter.name, [Track(_HEALTH, 0, fighter.max_health)], [state])
    tracks = [
        Track(_HEALTH, fighter.health, fighter.max_health),
        Track(_STRESS, fighter.stress, fighter.max_stress),
    ]
    conditions: list[Label] = []
    if isinstance(fighter, Operative):
        conditions += _condition_of(fighter)
        if fighter.deployed:
            tracks.append(Track(_GEAR, fighter.sortie.gear, is_minor=True))
    elif fighter.stress <= 0:
        conditions.append(say("broken-nerve"))
    if isinstance(fighter, Enemy) and (blow := fighter.heavy_blow):
        conditions.append(say("blow-coming", targets=list(blow.targets.values()), round=blow.round))
    conditions += _stance_of(fighter)
    return Unit(fighter.id, fighter.name, tracks, conditions)


def _condition_of(operative: Operative) -> Iterator[Label]:
    dying, edge = operative.dying, operative.edge
    if dying and dying.stable_in is not None and dying.will_live:
        yield say("stabilising", rounds=dying.stable_in)
    elif dying:
        yield say("dying", rounds=dying.rounds) if operative.deployed else say("critical")
    elif operative.critical:
        yield say("recovering" if operative.stay else "stable")
    elif wounds := wound_tier(operative.health):
        yield wounds[0]
    if operative.insane or operative.panicking:
        yield say("insane" if operative.insane else "panic")
    elif nerves := nerve_tier(operative.stress):
        yield nerves[0]
    if bonus := edge.helped - 2 * edge.hindered + edge.forward + edge.focus:
        yield say("edge-roll", bonus=signed(bonus))
    if edge.aim:
        yield say("edge-aim")
    if edge.dice:
        yield say("edge-dice", bonus=signed(edge.dice))
    yield from (
        say("pair", name=item.name, value=say("needs-repair")) for item in operative.items if item.broken
    )


def _stance_of(fighter: Fighter) -> Iterator[Label]:
    stance = fighter.stance
    if fighter.headcount > 1:
        yield say("headcount", size=named(fighter.size), count=fighter.headcount)
    if stance.suppression:
        yield say("pinned" if stance.suppression.pinned else "suppressed")
    yield from map(named, stance.conditions)
    if stance.cover:
        yield say("cover-level", level=stance.cover)
    for ward in Ward if fighter.armour or fighter.inspiration or stance.boosts or stance.dug_in else ():
        if amount := fighter.ward(ward):
            yield say("rated", what=named(ward), amount=amount)
    if stance.shift:
        yield say("fire-shifted", steps=signed(stance.shift))
    for weapon in fighter.weapons:
        if state := _state_of(weapon):
            yield say("pair", name=weapon.name, value=state)


def _state_of(kit: Equipment) -> Text | None:
    if kit.broken:
        return say("needs-repair")
    return named(kit.load) if isinstance(kit, Weapon) and kit.load is not Load.READY else None


def _traits(weapon: WeaponTemplate) -> list[Text]:
    grade = [] if weapon.grade is Grade.DIRECT else [named(weapon.grade)]
    return [say("damage-dice", dice=weapon.damage), *grade, *map(named, weapon.tags)]


def weapon_line(weapon: WeaponTemplate) -> Text:
    return listed(_traits(weapon))


def equipment_line(kit: EquipmentTemplate) -> Label:
    notes = _traits(kit) if isinstance(kit, WeaponTemplate) else []
    if isinstance(kit, ItemTemplate) and kit.price and kit.use is Use.LOOT:
        notes.append(say("worth", value=kit.price))
    if isinstance(kit, Equipment) and (state := _state_of(kit)):
        notes.append(state)
    return noted(kit.name, *notes)


def stat_line(operative: Operative) -> Text:
    stats = [say("rated", what=named(stat), amount=signed(operative.stats[stat])) for stat in Stat]
    return listed(stats)


def stay_line(patient: Operative, view: View) -> Text:
    stay, base = patient.stay, view.base
    assert stay is not None
    if stay.cost:
        return say("stay-unpaid", name=patient.name, cost=stay.cost)
    if stay.operations and not _can_operate(view):
        return say("stay-no-surgeon", name=patient.name)
    if stay.operations:
        return say("stay-surgery", name=patient.name, operations=stay.operations, turns=stay.turns)
    months, last = divmod(base.turn + stay.turns - 2, TURNS_A_MONTH)
    return say("stay-until", name=patient.name, turn=last + 1, months=months)


def stay_report(patient: Operative, view: View) -> Text:
    return say("admitted", stay=stay_line(patient, view))


def _can_operate(view: View) -> bool:
    surgeons = (one for one in view.base.staff if one.post is Post.SURGEON)
    return any(surgeons) or any(one.medic and one.able and not one.stay for one in view.living)


def staff_line(staffer: Staffer) -> Label:
    post = named(staffer.post)
    notes = [
        signed(staffer.skill)
        if staffer.name == post
        else say("rated", what=post, amount=signed(staffer.skill))
    ]
    if tier := nerve_tier(staffer.stress):
        notes.append(tier[0])
    return noted(staffer.name, *notes)


def goods_line(lot: Goods) -> Label:
    worth = say("worth", value=lot.value * lot.count)
    return noted(say("lot", name=lot.name, count=lot.count), worth)


def training_line(squad: Squad) -> Text:
    return say("squad-training", training=signed(squad.training), marks=squad.marks)


def squad_line(view: View, squad: Squad) -> Label:
    people: tuple[Operative | Staffer, ...] = (*view.living, *view.base.staff)
    leader = next((one.name for one in people if one.id == squad.leader), say("vacant"))
    return joined(say("squad-line", leader=leader), training_line(squad))
