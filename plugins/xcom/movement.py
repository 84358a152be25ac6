"""Walking square by square, running, stances and doors."""

from typing import Annotated

from bot.api import Flag, Option, Pick, Roll, Text, in_mission, move, named, say
from plugins.xcom.actions import begin, has_options, in_turn, spend_action, spend_movement, why_no_action
from plugins.xcom.decisions import is_deciding
from plugins.xcom.fighters import Fighter, Stance
from plugins.xcom.fog import Pairs, look, swing_door
from plugins.xcom.paths import DOOR_COST, step_cost
from plugins.xcom.reactions import Intent, react, usual_intent
from plugins.xcom.roster import gm_name
from plugins.xcom.routes import Route, typed_route, useful_routes
from plugins.xcom.squares import SIDES, Square, distance, name_of
from plugins.xcom.stakes import withdraw_reroll
from plugins.xcom.state import Turn
from plugins.xcom.terrain import DOORS, Tile
from plugins.xcom.view import Ask, actor

STANCE_COST = 1


def _in_view(turn: Turn) -> set[str]:
    return {id for id, unit in turn.game.units.items() if unit.seen}


def _step(turn: Turn, unit: Fighter, square: Square, *, free: bool) -> Pairs | None:
    """Open the door ahead, or else step onto the square. None means that neither can be done."""
    mission, effort = turn.game.fight, unit.effort
    tile, diagonal = mission.grid.tiles[square], square - unit.square not in SIDES
    cost = step_cost(tile, dear=diagonal and effort.dear_diagonal, crouched=unit.stance is Stance.CROUCHED)
    passable = tile == Tile.DOOR or mission.grid.is_open(square)
    in_reach = free or (cost <= unit.movement and distance(unit.square, square) == 1)
    if not (passable and in_reach) or turn.game.is_taken(square):
        return None
    effort.moved = True
    if tile == Tile.DOOR:
        spend_movement(unit, 0 if free else DOOR_COST)
        return swing_door(turn, unit, square)
    if not free:
        spend_movement(unit, cost)
        effort.dear_diagonal ^= diagonal
    unit.square, unit.watch, effort.aimed = square, None, ""
    return look(turn, unit, contact=True)


def _walk(turn: Turn, unit: Fighter, route: Route, intent: Intent) -> bool:
    """Go as far as the rules allow, and say whether that was all the way.

    Anyone stops when hurt. An operative also stops at any contact, and so does a wary alien when surprised.
    """
    mission, path = turn.game.fight, list(route.path)
    trail, seen = [unit.square], [unit.square] * unit.seen
    state, known = (unit.wounds, unit.shaken, unit.health), _in_view(turn)
    while path and (pairs := _step(turn, unit, path[0], free=route.free)) is not None:
        door = 0 if unit.square == path[0] else path[0]
        if not door:
            trail.append(path.pop(0))
            seen += [unit.square] * unit.seen
        reacted = react(turn, unit, intent, pairs, path, door)
        if state != (unit.wounds, unit.shaken, unit.health):
            break
        if not unit.alien and (reacted or not known.issuperset(_in_view(turn))):
            break
        if intent.wary and any(unit.is_surprised_by(enemy) for enemy, alien in pairs if alien is unit):
            break
    if len(trail) > 1:
        mission.trail = trail
        mission.seen_trail = seen or mission.seen_trail
    if unit.alien and unit.able and len(trail) > 1:
        if seen:
            key = "now-at" if unit.seen else "slips-away"
            turn.tell(say(key, name=unit.name, square=name_of(seen[-1])))
        if not unit.seen:
            turn.tell(say("now-at", name=unit.name, square=name_of(unit.square)), "gm")
    elif unit.able and not unit.alien and not is_deciding(turn, unit):
        key = "stops-at" if path else "arrives"
        turn.tell(say(key, name=unit.name, square=name_of(unit.square), left=unit.movement))
    return not path


def may_run(unit: Fighter) -> bool:
    effort = unit.effort
    return not (effort.run or effort.rooted or unit.stance is Stance.PRONE or why_no_action(unit))


def _roll_to_run(turn: Turn, unit: Fighter) -> None:
    spend_action(unit)
    unit.effort.run = turn.dice.roll(unit.running_die)
    outcome = say("movement-gained", squares=unit.effort.run)
    turn.show(
        Roll(f"d{unit.running_die}[{unit.effort.run}]", [], None, outcome, say("param-run")), unit.audience
    )


def march(turn: Turn, unit: Fighter, route: Route, intent: Intent, *, run: bool = False) -> bool:
    """Walk under a title. An operative's names the square where the walk really ends."""
    start, top = unit.square, len(turn.events)
    withdraw_reroll(turn, unit)
    if unit.alien:
        turn.title(say("alien-moves", name=gm_name(unit)), unit.audience)
    if run:
        _roll_to_run(turn, unit)
    arrived = _walk(turn, unit, route, intent)
    if not unit.alien:
        key = "stays-on" if unit.square == start else "moves"
        turn.lead_with(say(key, name=unit.name, start=name_of(start), end=name_of(unit.square)), at=top)
    return arrived


def _can_run(ask: Ask) -> bool:
    return bool(ask.actor or ask.args.get("unit")) and may_run(actor(ask))


Run = Annotated[bool, Flag(_can_run)]


def _can_move(ask: Ask) -> Text | None:
    unit = actor(ask)
    return None if unit.movement or may_run(unit) else say("no-movement", name=unit.name)


@move(name="move", during=in_mission, checks=[in_turn, _can_move], group="fight", button=True, any_unit=True)
def go(
    turn: Turn,
    me: Fighter,
    *,
    run: Run = False,
    square: Annotated[Route, Pick(useful_routes, typed=typed_route)],
) -> None:
    march(turn, me, square, usual_intent(me), run=run)


def _why_no_movement(unit: Fighter, cost: int) -> Text | None:
    return say("no-movement", name=unit.name) if unit.movement < cost else None


def _stances(ask: Ask) -> list[Option]:
    unit = actor(ask)
    options = []
    for stance in Stance:
        if stance is Stance.PRONE:
            cost, reason = say("costs-nothing"), None
        elif unit.stance is Stance.PRONE:
            cost, reason = say("costs-action"), why_no_action(unit)
        else:
            cost, reason = say("route-cost", cost=STANCE_COST, die=0), _why_no_movement(unit, STANCE_COST)
        if stance is not unit.stance:
            options.append(Option(stance, say(f"take-{stance}"), stance, cost, reason))
    return options


@move(during=in_mission, checks=[in_turn], group="fight", slash=True, spread=True, any_unit=True)
def stance(turn: Turn, me: Fighter, stance: Annotated[Stance, Pick(_stances)]) -> None:
    begin(turn, me, say(f"takes-{stance}", name=me.name))
    if me.stance is Stance.PRONE:
        spend_action(me)
    elif stance is not Stance.PRONE:
        spend_movement(me, STANCE_COST)
        me.effort.moved = True
    me.stance = stance


def _doors(ask: Ask) -> list[Option]:
    view, unit = ask.view, actor(ask)
    held = {other.square for other in view.units.values()}
    near = (s for s in view.grid.template(unit.square, 1) if view.grid.sees(unit.square, s))
    doors = (s for s in near if view.grid.tiles[s] in DOORS and s not in held)
    reason = _why_no_movement(unit, DOOR_COST)
    return [Option(name_of(s), name_of(s), s, named(Tile(view.grid.tiles[s])), reason) for s in doors]


_DOORS = Pick(_doors, empty=say("no-door"))


@move(during=in_mission, checks=[in_turn, has_options(_DOORS)], group="fight", any_unit=True)
def door(turn: Turn, me: Fighter, square: Annotated[Square, _DOORS]) -> None:
    begin(turn, me, say("at-the-door", name=me.name))
    spend_movement(me, DOOR_COST)
    me.effort.moved = True
    pairs = swing_door(turn, me, square)
    if turn.game.fight.grid.is_open(square):
        react(turn, me, Intent(asked=not me.alien), pairs, [], square)
