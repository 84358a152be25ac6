"""Making operatives and aliens from templates, and bringing them onto the map."""

from collections.abc import Iterable
from typing import Annotated

from bot.api import (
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
    mark_for,
    may_join,
    move,
    named,
    recruit_name,
    say,
)
from plugins.xcom.map.squares import SIDES, Square
from plugins.xcom.rules.base.armoury import issue
from plugins.xcom.rules.core.bennies import starting_bennies
from plugins.xcom.rules.core.fog import update_sight
from plugins.xcom.state.content import Template
from plugins.xcom.state.fighters import Effort, Fighter, Stance
from plugins.xcom.state.game import SQUAD_LIMIT, UNIT_LIMIT, Game, Turn
from plugins.xcom.state.views import Ask, View, gm_view

WILD_CARD_BENNIES = 2


def enlist(turn: Turn, template: Template, *, alien: bool) -> Fighter:
    check_room(len(turn.game.units) + 1, UNIT_LIMIT, say("units-on-the-map"))
    own = {"id": turn.new_id(), "alien": alien, "role": template.name, "seen": not alien}
    unit = Fighter.model_validate(template.model_dump() | own)
    issue(turn.game, unit)
    turn.game.units[unit.id] = unit
    return unit


def place_alien(turn: Turn, template: Template, square: Square, stance: Stance = Stance.STANDING) -> Fighter:
    alien = enlist(turn, template, alien=True)
    alien.square, alien.stance = square, stance
    turn.game.fight.bennies += WILD_CARD_BENNIES * alien.wild
    return alien


def clear_mission_state(unit: Fighter) -> None:
    """Forget all that belongs to one mission."""
    unit.square, unit.stance, unit.effort, unit.shaken = 0, Stance.STANDING, Effort(), False
    unit.one_handed = False
    unit.watch = unit.ruling = unit.spotted = unit.suspected = None
    unit.fired, unit.reloads, unit.met, unit.sees, unit.saw = {}, {}, {}, [], []


def free_square(game: Game, wanted: Iterable[Square]) -> Square | None:
    """The first of these that is free, or else the nearest free square to them."""
    grid, squares = game.fight.grid, list(wanted)
    for square in squares:
        if grid.is_open(square) and not game.is_taken(square):
            return square
        onward = (square + side for side in SIDES if not grid.is_walled(square, side))
        squares += (each for each in onward if each not in squares and grid.is_open(each))
    return None


def deploy(turn: Turn, unit: Fighter) -> None:
    square = free_square(turn.game, turn.game.fight.landing)
    if square is None:
        raise Refusal(say("no-room-to-land"))
    clear_mission_state(unit)
    unit.square, unit.bennies = square, starting_bennies(unit)
    turn.game.fight.bennies += 1


def template_note(view: View, template: Template) -> Text:
    kit = [view.armoury[id].name for id in template.weapons] + [say("switch-medkit")] * template.medkit
    return listed([*kit, *map(named, template.edges)])


def _soldiers(ask: Ask) -> list[Option]:
    return [Option(id, t.name, t, template_note(ask.view, t)) for id, t in ask.view.soldiers.items()]


def set_name(turn: Turn, unit: Fighter, name: Label) -> None:
    others = [other for other in turn.game.units.values() if other is not unit and other.seen]
    unit.name = free_name(turn, name, (other.name for other in others))
    if not unit.alien:
        unit.mark = mark_for(min(turn.rules.catalogue.spellings(name)), {other.mark for other in others})


@move(by=By.ANYONE, checks=[may_join], group="squad", slash=True)
def join(turn: Turn, template: Annotated[Template, Pick(_soldiers)], name: NewName = "") -> None:
    called = recruit_name(
        turn, name, template.name, squad=len(turn.game.side(alien=False)), limit=SQUAD_LIMIT
    )
    unit = enlist(turn, template, alien=False)
    set_name(turn, unit, called)
    turn.seat(unit.id)
    turn.title(say("joins", name=unit.name))
    turn.tell(say("pair", name=template.name, value=template_note(gm_view(turn.game), template)))
    if turn.game.mission:
        deploy(turn, unit)
        update_sight(turn, unit)
