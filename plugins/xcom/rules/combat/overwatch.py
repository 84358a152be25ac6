"""Going on overwatch, and preparing an action. `reactions.py` decides when they fire."""

from typing import Annotated

from bot.api import Label, Odds, Option, Pick, Text, Words, check_room, in_mission, move, say
from plugins.xcom.map.squares import Square, distance, square_name
from plugins.xcom.rules.combat.attacks import is_too_close, why_cannot_use
from plugins.xcom.rules.combat.shooting import FireMode, gun_options, has_gun, weapon_option
from plugins.xcom.rules.combat.targeting import (
    friendly_fire,
    squares_to_aim_at,
    under_template,
    why_cannot_fire_at,
    why_cannot_see,
)
from plugins.xcom.rules.core.actions import WHOLE_TURN, begin_action, spend_turn
from plugins.xcom.state.fighters import Fighter, Watch
from plugins.xcom.state.game import Prepared, Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view
from plugins.xcom.state.weapons import Mode, Weapon

_SQUARE_LIMIT = 12


def _why_cannot_fire_on(ask: Ask, square: Square) -> Text | None:
    """An adjacent door will do for any gun, since whoever opens it stands beyond it."""
    squares = distance(actor(ask).square, square)
    if is_too_close(ask.args["weapon"], squares) and not (squares and square in ask.view.grid.door_at):
        return say("too-close", name=square_name(square))
    return why_cannot_fire_at(ask, square)


@move(during=in_mission, checks=[*WHOLE_TURN, has_gun], group="fight", button=True, any_unit=True)
def overwatch(
    turn: Turn,
    me: Fighter,
    weapon: Annotated[Weapon, Pick(gun_options, first=True, empty=say("no-gun"))],
    mode: FireMode,
    square: Annotated[Square, squares_to_aim_at(_why_cannot_fire_on, bearings=True)],
) -> None:
    begin_action(turn, me, say("watches", name=me.name, square=square_name(square)))
    spend_turn(me)
    me.watch = Watch(square=square, weapon=weapon.id, mode=mode)


def _weapons_to_prepare(ask: Ask) -> list[Option]:
    unit = actor(ask)
    weapons = ask.view.weapons(unit)
    armed = [weapon_option(unit, w, why_cannot_use(unit, w, w.rounds(Mode.SINGLE))) for w in weapons]
    return [*armed, Option("*", say("other-action"), "")]


PreparedWeapon = Annotated[Weapon | str, Pick(_weapons_to_prepare, first=True)]


def prepared_note(view: View, action: Prepared) -> Text:
    parts: list[Label] = [view.armoury[action.weapon].name] if action.weapon else []
    parts += map(square_name, action.squares)
    return say("prepared-note", what=[*parts, action.words] if action.words else parts)


def _prepare(
    turn: Turn, unit: Fighter, weapon: Weapon | str, mode: Mode, squares: list[Square], words: str
) -> None:
    check_room(len(squares), _SQUARE_LIMIT, say("param-squares"))
    begin_action(turn, unit, say("prepares", name=unit.name))
    spend_turn(unit)
    id = weapon.id if isinstance(weapon, Weapon) else ""
    action = turn.game.fight.prepared[unit.id] = Prepared(squares=squares, weapon=id, mode=mode, words=words)
    turn.tell(prepared_note(gm_view(turn.game), action), unit.sheet_audience)


def _why_not_ready_for(ask: Ask, square: Square) -> Text | None:
    return (_why_cannot_fire_on if ask.args["weapon"] else why_cannot_see)(ask, square)


def _prepare_odds(ask: Ask) -> Odds | None:
    """Only a warning: whom a prepared grenade would catch, as they stand now."""
    weapon = ask.args["weapon"]
    if not (weapon and weapon.radius):
        return None
    victims = {
        u.id: u for square in ask.args["squares"] for u in under_template(ask.view, square, weapon.radius)
    }
    return Odds(None, warning=friendly_fire(actor(ask), victims.values()))


@move(during=in_mission, checks=WHOLE_TURN, odds=_prepare_odds, group="fight", any_unit=True)
def prepare(
    turn: Turn,
    me: Fighter,
    weapon: PreparedWeapon,
    mode: FireMode,
    squares: Annotated[list[Square], squares_to_aim_at(_why_not_ready_for, many=True)],
    words: Annotated[str, Words(120)] = "",
) -> None:
    _prepare(turn, me, weapon, mode, squares, words)


def _has_a_gm(ask: Ask) -> Text | None:
    return say("nobody-to-watch") if ask.table.bot_is_gm else None


@move(during=in_mission, checks=[_has_a_gm, *WHOLE_TURN], group="fight", any_unit=True)
def wait_for(
    turn: Turn, me: Fighter, weapon: PreparedWeapon, mode: FireMode, words: Annotated[str, Words(120)]
) -> None:
    _prepare(turn, me, weapon, mode, [], words)
