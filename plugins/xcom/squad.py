"""Making operatives and aliens from templates, arming them, and bringing them onto the map."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Annotated

from bot.api import (
    NAME_LIMIT,
    Audience,
    By,
    Label,
    NewName,
    Option,
    Pick,
    Refusal,
    Text,
    check_room,
    free_name,
    listed,
    may_join,
    move,
    named,
    one_line,
    say,
    signed,
)
from plugins.xcom.bennies import starting_bennies
from plugins.xcom.fighters import WEAPON_LIMIT, Effort, Fighter, Stance
from plugins.xcom.fog import look
from plugins.xcom.squares import SIDES, Square
from plugins.xcom.state import SQUAD_LIMIT, UNIT_LIMIT, Game, Turn
from plugins.xcom.stock import stock_of
from plugins.xcom.templates import Template
from plugins.xcom.view import Ask, View, actor, at_base, gm_view
from plugins.xcom.weapons import FISTS, Kind, Weapon

WILD_CARD_BENNIES = 2


def _issue(game: Game, unit: Fighter) -> None:
    """Bring its weapons into play, and weigh them."""
    for id in (FISTS, *unit.weapons):
        if id not in game.armoury:
            game.armoury[id] = stock_of(game).weapons[id].model_copy()
    unit.arms_weight = sum(game.armoury[id].weight for id in unit.weapons)


def restock(game: Game) -> None:
    """Between missions, the squad's weapons become what the library now says."""
    stock = stock_of(game).weapons
    game.armoury = {id: weapon for id, weapon in game.armoury.items() if id not in stock}
    for unit in game.units.values():
        _issue(game, unit)


def enlist(turn: Turn, template: Template, *, alien: bool) -> Fighter:
    check_room(len(turn.game.units) + 1, UNIT_LIMIT, say("units-on-the-map"))
    own = {"id": turn.new_id(), "alien": alien, "role": template.name, "seen": not alien}
    unit = Fighter.model_validate(template.model_dump() | own)
    _issue(turn.game, unit)
    turn.game.units[unit.id] = unit
    return unit


def post_alien(turn: Turn, template: Template, square: Square, stance: Stance = Stance.STANDING) -> Fighter:
    alien = enlist(turn, template, alien=True)
    alien.square, alien.stance = square, stance
    turn.game.fight.bennies += WILD_CARD_BENNIES * alien.wild
    return alien


def stand_down(unit: Fighter) -> None:
    """Forget all that belongs to one mission."""
    unit.square, unit.stance, unit.effort, unit.shaken = 0, Stance.STANDING, Effort(), False
    unit.watch = unit.ruling = unit.spotted = None
    unit.fired, unit.reloads, unit.met, unit.sees, unit.saw = {}, {}, {}, [], []


def deploy(turn: Turn, unit: Fighter) -> None:
    """Onto the first free landing square, or the nearest free square to those."""
    mission = turn.game.fight
    squares = list(mission.landing)
    for square in squares:
        if mission.grid.is_open(square) and not turn.game.is_taken(square):
            stand_down(unit)
            unit.square, unit.bennies = square, starting_bennies(unit)
            mission.bennies += 1
            return
        squares += (s for side in SIDES if (s := square + side) not in squares and mission.grid.is_open(s))
    raise Refusal(say("no-room-to-land"))


def mark_for(name: Label, taken: set[str]) -> str:
    """One or two letters for a token, in the alphabets that the map's font has."""
    letters = [c for c in (name if isinstance(name, str) else "") if c.isalpha() and c < "\u0530"] or ["A"]
    first = letters[0].upper()[0]

    def marks() -> Iterator[str]:
        yield first
        yield from (first + letter.lower() for letter in letters[1:])
        yield from (f"{first}{number}" for number in count(2))

    return next(mark for mark in marks() if mark not in taken)


def template_note(view: View, template: Template) -> Text:
    return listed([view.armoury[id].name for id in template.weapons])


def _soldiers(ask: Ask) -> list[Option]:
    return [Option(id, t.name, t, template_note(ask.view, t)) for id, t in ask.view.soldiers.items()]


def christen(turn: Turn, unit: Fighter, name: Label) -> None:
    others = [other for other in turn.game.units.values() if other is not unit and other.seen]
    unit.name = free_name(turn, name, (other.name for other in others))
    if not unit.alien:
        unit.mark = mark_for(name, {other.mark for other in others})


@move(by=By.ANYONE, checks=[may_join], group="squad", slash=True)
def join(turn: Turn, template: Annotated[Template, Pick(_soldiers)], name: NewName = "") -> None:
    check_room(len(turn.game.side(alien=False)) + 1, SQUAD_LIMIT, say("operatives"))
    unit = enlist(turn, template, alien=False)
    christen(turn, unit, name or one_line(turn.user_name)[:NAME_LIMIT] or template.name)
    turn.seat(unit.id)
    turn.title(say("joins", name=unit.name))
    turn.tell(say("pair", name=template.name, value=template_note(gm_view(turn.game), template)))
    if turn.game.mission:
        deploy(turn, unit)
        look(turn, unit)


def weapon_note(weapon: Weapon) -> Text:
    dice = "+".join(f"{count}d{sides}".removeprefix("1") for sides, count in Counter(weapon.damage).items())
    dice += signed(weapon.bonus) if weapon.bonus else ""
    if weapon.kind is Kind.MELEE:
        return say("melee-note", damage=dice, piercing=weapon.piercing)
    ranges = f"{weapon.short_range}/{2 * weapon.short_range}/{weapon.longest}"
    facts: list[Label] = [ranges, dice]
    facts += [say("piercing-note", piercing=weapon.piercing)] if weapon.piercing else []
    facts += [say("radius-note", radius=weapon.radius)] if weapon.radius else []
    facts += [say("rate-note", rate=weapon.rate)] if weapon.rate > 1 else []
    facts += [say("burst-note")] if weapon.burst else []
    facts += [named(weapon.heft)] if weapon.kind is not Kind.THROWN else []
    facts += [say("strength-note", die=weapon.strength)] if weapon.strength > 4 else []
    return listed(facts)


def kit_options(ask: Ask, *, issued_only: bool = True) -> list[Option]:
    unit = actor(ask)
    weapons = (w for w in ask.view.armoury.values() if w.issued or w.id in unit.weapons or not issued_only)
    return [
        Option(
            weapon.id,
            weapon.name,
            weapon,
            say(
                "kit-note",
                carried=int(weapon.id in unit.weapons),
                weight=weapon.weight,
                facts=weapon_note(weapon),
            ),
        )
        for weapon in weapons
        if weapon.id != FISTS
    ]


@move(during=at_base, group="squad")
def equip(turn: Turn, me: Fighter, weapon: Annotated[Weapon, Pick(kit_options)]) -> None:
    if weapon.id in me.weapons:
        me.weapons.remove(weapon.id)
        me.fired.pop(weapon.id, None)
        prepared = turn.game.mission.prepared if turn.game.mission else {}
        if me.id in prepared and prepared[me.id].weapon == weapon.id:
            del prepared[me.id]
    else:
        check_room(len(me.weapons) + 1, WEAPON_LIMIT, say("weapons"))
        me.weapons.append(weapon.id)
    _issue(turn.game, me)
    audience: Audience = "gm" if me.alien else "all"
    turn.title(
        say(
            "takes-weapon" if weapon.id in me.weapons else "returns-weapon", name=me.name, weapon=weapon.name
        ),
        audience,
    )
    turn.tell(load_line(me), audience)


def load_line(unit: Fighter) -> Text:
    return say("load-line", load=unit.load, limit=unit.load_limit, steps=unit.encumbrance)
