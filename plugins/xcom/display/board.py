"""The board and the sheets."""

from dataclasses import replace

from bot.api import Block, Heading, Label, Line, Text, Track, Unit, conditions_of, listed, named, say, signed
from plugins.xcom.map.squares import square_name
from plugins.xcom.rules.base.advances import advances_due, rank_of
from plugins.xcom.rules.base.armoury import load_line, weapon_note
from plugins.xcom.rules.combat.attacks import guns
from plugins.xcom.rules.combat.overwatch import prepared_note
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.rules.health.injuries import injury_name
from plugins.xcom.state.fighters import WOUND_LIMIT, Attribute, Fighter, Health, Ruling, Stance
from plugins.xcom.state.game import is_aliens
from plugins.xcom.state.views import View

_PLACES_IN_A_LINE = 10
_WOUNDS, _BENNIES, _ROUNDS, _XP = map(say, ("value-wounds", "value-bennies", "track-rounds", "value-xp"))


def _conditions(view: View, unit: Fighter) -> list[Label]:
    if not unit.able:
        return [named(unit.health)]
    found: list[Label] = [*conditions_of(unit)]
    if unit.stance is not Stance.STANDING:
        found.append(named(unit.stance))
    if unit.one_handed:
        found.append(say("mod-one-hand"))
    if unit.alien:
        found.append(say("toughness", toughness=unit.toughness()))
    if unit.injuries:
        found += (named(injury.hurt) for injury in unit.injuries)
    if not view.mission and advances_due(unit):
        found.append(say("advances-due", count=advances_due(unit)))
    return found


def row(view: View, unit: Fighter) -> Unit:
    """What a card repeats when it changes."""
    if unit.health is Health.DEAD:
        return Unit(unit.id, gm_name(unit), [], _conditions(view, unit))
    tracks = [Track(_WOUNDS, min(unit.wounds, WOUND_LIMIT), WOUND_LIMIT)] if unit.wild else []
    if not unit.alien:
        tracks += [Track(_BENNIES, unit.bennies, is_minor=True)] + [Track(_XP, unit.xp)] * (not view.mission)
        tracks += (
            Track(_ROUNDS, unit.loaded(gun), is_minor=True) for gun in guns(view, unit)[:1] if view.mission
        )
    return Unit(unit.id, gm_name(unit), tracks, _conditions(view, unit), unit.mark if view.mission else "")


def _activity(view: View, unit: Fighter) -> list[Text]:
    mission, effort = view.fight, unit.effort
    if unit.watch:
        return [say("watch-suspended" if unit.shaken else "watching", square=square_name(unit.watch.square))]
    if unit.id in mission.prepared:
        return [say("prepared-suspended" if unit.shaken else "prepared")]
    if effort.aiming:
        return [say("aiming")]
    # How far an alien can still go is the GM's business.
    if not unit.able or unit.alien != is_aliens(mission.block) or (unit.alien and not view.for_gm):
        return []
    if effort.done:
        return [say("turn-done")]
    return [say("action-used")] * effort.rolled + [say("movement-left", left=unit.movement)] * effort.moved


def _field_row(view: View, unit: Fighter) -> Unit:
    plain = row(view, unit)
    facts = [
        square_name(unit.square),
        *plain.conditions,
        *_activity(view, unit),
        *[say("unseen")] * (not unit.seen),
    ]
    return replace(plain, name=unit.name, conditions=facts)


def _next_step(view: View) -> Text | None:
    """Where the list of the awaited does not tell it."""
    if view.fallen and not view.squad:
        return say("no-squad")
    if view.mission is None:
        return say("gm-at-base" if view.for_gm else "squad-at-base")
    if view.for_gm and not any(unit.alien for unit in view.units.values()):
        return say("gm-has-no-aliens")
    if is_aliens(view.mission.block):
        return say("gm-plays-aliens" if view.for_gm else "gm-is-awaited")
    return None


def board(view: View) -> list[Block]:
    mission = view.mission
    squad = view.squad
    blocks: list[Block] = [Line(hint)] if (hint := _next_step(view)) else []
    if mission is None:
        blocks += (row(view, unit) for unit in squad)
        return [*blocks, Line(say("fallen", names=view.fallen))] if view.fallen else blocks
    blocks += (_field_row(view, unit) for unit in squad)
    aliens = [_field_row(view, unit) for unit in view.units.values() if unit.alien]
    blocks += [Heading(say("aliens")), *aliens] if aliens else [Line(say("no-aliens-in-sight"))]
    places = [say("unnumbered", name=g.name, square=square_name(g.square)) for g in mission.ghosts.values()]
    for first in range(0, len(places), _PLACES_IN_A_LINE):
        some = places[first : first + _PLACES_IN_A_LINE]
        blocks.append(Line(listed(some) if first else say("last-seen-list", places=some)))
    if view.for_gm:
        blocks.append(Line(say("gm-bennies", count=mission.bennies)))
    return blocks


def sheet(view: View, unit: Fighter) -> list[Block]:
    head = _field_row(view, unit) if view.mission else row(view, unit)
    if unit.alien and not view.for_gm:
        return [head, Line(say("known-defence", parry=unit.parry, armour=unit.armour))]
    defence = Line(
        say("defence", parry=unit.parry, toughness=unit.toughness(), armour=unit.armour, pace=unit.speed)
    )
    lines: list[Label] = [listed([say("trait-die", trait=named(a), die=unit.die(a)) for a in Attribute])]
    lists: dict[str, list[Label]] = {
        "skills": [say("trait-die", trait=view.skills[id].name, die=die) for id, die in unit.skills.items()],
        "edges": [*map(named, unit.edges), *unit.own_edges],
        "injuries": list(map(injury_name, unit.injuries)),
    }
    lines += (say("sheet-list", what=say(key), items=items) for key, items in lists.items() if items)
    if not unit.alien:
        rank = say("switch-rookie") if unit.rookie else say("rank", rank=rank_of(unit.xp))
        lines.insert(0, say("career", role=unit.role, rank=rank, xp=unit.xp))
    if view.mission and unit.id in view.mission.prepared:
        lines.append(prepared_note(view, view.mission.prepared[unit.id]))
    lines += [ruling_note(unit.ruling)] if unit.ruling else []
    kit: list[Label] = [
        say(
            "weapon-line",
            weapon=weapon.name,
            facts=weapon_note(weapon),
            ammunition=int(weapon.magazine > 0) + (weapon.spares > 0),
            loaded=unit.loaded(weapon),
            full=weapon.magazine,
            spares=unit.spares(weapon),
        )
        for weapon in view.weapons(unit)
    ]
    kit += [say("switch-medkit")] * unit.medkit + [load_line(unit)] * bool(unit.load)
    return [head, defence, *map(Line, lines), Heading(say("kit")), *map(Line, kit)]


def cover_note(cover: int) -> Text:
    return say("cover-note", cover=signed(-cover) if cover else "0")


def ruling_note(ruling: Ruling | None) -> Text:
    if ruling is None:
        return say("no-ruling")
    parts = [] if ruling.cover is None else [cover_note(ruling.cover)]
    parts += [say("to-hit", modifier=signed(ruling.modifier))] if ruling.modifier else []
    return say("ruling-note", parts=parts)
