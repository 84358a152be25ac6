"""Walking square by square, running, stances and doors."""

from itertools import groupby
from typing import Annotated

from bot.api import (
    Flag,
    Option,
    Pick,
    Rank,
    Roll,
    Text,
    audience_for,
    in_mission,
    move,
    named,
    note_path,
    say,
)
from plugins.xcom.map.paths import DOOR_COST, door_ahead, neighbours, step_cost
from plugins.xcom.map.squares import SIDES, Square, distance, middle, square_name
from plugins.xcom.map.terrain import DOORS, Tile
from plugins.xcom.rules.combat.reactions import SnapPlan, newly_met, react, standing_mode, usual_snap_plan
from plugins.xcom.rules.core.actions import (
    begin_action,
    has_options,
    in_turn,
    spend_action,
    spend_movement,
    why_cannot_act,
)
from plugins.xcom.rules.core.decisions import is_deciding
from plugins.xcom.rules.core.fog import Pairs, toggle_door, update_sight
from plugins.xcom.rules.core.rerolls import withdraw_reroll
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.rules.movement.routes import Route, typed_route, useful_routes
from plugins.xcom.state.fighters import Fighter, Stance
from plugins.xcom.state.game import Mission, Turn
from plugins.xcom.state.views import Ask, View, actor

STANCE_COST = 1


def _in_view(turn: Turn) -> set[str]:
    return {id for id, unit in turn.game.units.items() if unit.seen}


def _step(turn: Turn, unit: Fighter, square: Square, door: Square, *, free: bool) -> Pairs | None:
    """Open the door ahead, or else step onto the square. None means that neither can be done."""
    mission, effort = turn.game.fight, unit.effort
    tile, diagonal = mission.grid.floor[square], square - unit.square not in SIDES
    cost = step_cost(tile, dear=diagonal and effort.dear_diagonal, crouched=unit.stance is Stance.CROUCHED)
    cost += DOOR_COST * (door in mission.grid.shut)
    passable = tile == Tile.DOOR or mission.grid.is_open(square)
    in_reach = free or (cost <= unit.movement and distance(unit.square, square) == 1)
    # Whoever stands behind a thin door is not known of until it is open.
    if not (passable and in_reach) or (not door and turn.game.is_taken(square)):
        return None
    effort.moved = True
    if door:
        spend_movement(unit, 0 if free else DOOR_COST)
        return toggle_door(turn, unit, door)
    if not free:
        spend_movement(unit, cost)
        effort.dear_diagonal ^= diagonal
    unit.square, unit.watch, effort.aimed = square, None, ""
    return update_sight(turn, unit, contact=True)


def _bumps(mission: Mission, start: Square, end: Square) -> bool:
    """A route takes unexplored ground to be open, so a step of it may turn out to be barred."""
    if mission.explored is None or end in neighbours(mission.grid, start):
        return False
    if end in neighbours(mission.known_grid, start):
        mission.bumps.append(end)
    return True


def _take_steps(turn: Turn, unit: Fighter, route: Route, snap_plan: SnapPlan) -> bool:
    """Go as far as the rules allow, and say whether that was all the way.

    Anyone stops when hurt, and the wary when surprised. An operative stops at a contact or a new alien.
    """
    mission, path = turn.game.fight, list(route.path)
    trail, seen = [unit.square], [unit.square] * unit.seen
    state, known = (unit.wounds, unit.shaken, unit.health), _in_view(turn)
    while path:
        if not (route.free or unit.alien) and _bumps(mission, unit.square, path[0]):
            break
        door = door_ahead(mission.grid, unit.square, path[0])
        if (pairs := _step(turn, unit, path[0], door, free=route.free)) is None:
            break
        if not door:
            trail.append(path.pop(0))
            seen += [unit.square] * unit.seen
        reacted = react(turn, unit, snap_plan, pairs, path, door)
        if state != (unit.wounds, unit.shaken, unit.health):
            break
        if not unit.alien and ((reacted and snap_plan.asked) or not known.issuperset(_in_view(turn))):
            break
        if snap_plan.wary and any(map(unit.is_surprised_by, newly_met(unit, pairs))):
            break
    if len(trail) > 1:
        mission.trail = trail
        mission.seen_trail = seen or mission.seen_trail
        for is_seen, stretch in groupby(trail, key=seen.__contains__):
            if is_seen:
                note_path(turn, list(map(middle, stretch)), by_enemy=unit.alien)
    if unit.alien and unit.able and len(trail) > 1:
        if seen:
            key = "now-at" if unit.seen else "slips-away"
            turn.remark(say(key, name=unit.name, square=square_name(seen[-1])))
        if not unit.seen:
            turn.tell(say("now-at", name=unit.name, square=square_name(unit.square)), "gm")
    elif unit.able and not unit.alien and not is_deciding(turn, unit):
        key = "stops-at" if path else "arrives"
        turn.remark(say(key, name=unit.name, square=square_name(unit.square), left=unit.movement))
    return not path


def may_run(unit: Fighter) -> bool:
    effort = unit.effort
    return not (effort.run or effort.rooted or unit.stance is Stance.PRONE or why_cannot_act(unit))


def _roll_to_run(turn: Turn, unit: Fighter) -> None:
    spend_action(unit)
    unit.effort.run = turn.dice.roll(unit.running_die)
    outcome = say("movement-gained", squares=unit.effort.run)
    turn.show(
        Roll(f"d{unit.running_die}[{unit.effort.run}]", [], None, outcome, say("param-run"), gist=""),
        audience_for(unit),
    )


def walk(turn: Turn, unit: Fighter, route: Route, snap_plan: SnapPlan, *, run: bool = False) -> bool:
    """Walk under a title. An operative's names the square where the walk really ends."""
    start, top = unit.square, len(turn.events)
    withdraw_reroll(turn, unit)
    if unit.alien:
        rank: Rank = "quiet" if turn.is_automatic else "plain"
        turn.title(say("alien-moves", name=gm_name(unit)), audience_for(unit), rank=rank)
    if run:
        _roll_to_run(turn, unit)
    arrived = _take_steps(turn, unit, route, snap_plan)
    if not unit.alien:
        key = "stays-on" if unit.square == start else "moves"
        turn.lead_with(
            say(key, name=unit.name, start=square_name(start), end=square_name(unit.square)), at=top
        )
    return arrived


def _can_run(ask: Ask) -> bool:
    return bool(ask.actor or ask.args.get("unit")) and may_run(actor(ask))


Run = Annotated[bool, Flag(_can_run)]
Destination = Annotated[Route, Pick(useful_routes, typed=typed_route, by_id=typed_route)]


def _can_move(ask: Ask) -> Text | None:
    unit = actor(ask)
    return None if unit.movement or may_run(unit) else say("no-movement", name=unit.name)


@move(name="move", during=in_mission, checks=[in_turn, _can_move], group="fight", button=True, any_unit=True)
def go(turn: Turn, me: Fighter, *, run: Run = False, square: Destination) -> None:
    walk(turn, me, square, usual_snap_plan(me), run=run)


@move(during=in_mission, checks=[in_turn, _can_move], group="fight", any_unit=True)
def proceed(turn: Turn, me: Fighter, *, run: Run = False, square: Destination) -> None:
    """A move that asks nothing. It snaps only at an enemy who surprises it, by standing order."""
    mode = standing_mode(turn, me)
    walk(turn, me, square, SnapPlan(wary=True, mode=mode) if mode else SnapPlan(), run=run)


def _why_cannot_spend(unit: Fighter, cost: int) -> Text | None:
    return say("no-movement", name=unit.name) if unit.movement < cost else None


def _stances(ask: Ask) -> list[Option]:
    unit = actor(ask)
    options = []
    for stance in Stance:
        if stance is Stance.PRONE:
            cost, reason = say("costs-nothing"), None
        elif unit.stance is Stance.PRONE:
            cost, reason = say("costs-action"), why_cannot_act(unit)
        else:
            cost, reason = say("route-cost", cost=STANCE_COST, die=0), _why_cannot_spend(unit, STANCE_COST)
        if stance is not unit.stance:
            options.append(Option(stance, say(f"take-{stance}"), stance, cost, reason))
    return options


@move(during=in_mission, checks=[in_turn], group="fight", slash=True, spread=True, any_unit=True)
def stance(turn: Turn, me: Fighter, stance: Annotated[Stance, Pick(_stances)]) -> None:
    begin_action(turn, me, say(f"takes-{stance}", name=me.name))
    if me.stance is Stance.PRONE:
        spend_action(me)
    elif stance is not Stance.PRONE:
        spend_movement(me, STANCE_COST)
        me.effort.moved = True
    me.stance = stance


def doors_in_reach(view: View, unit: Fighter) -> list[Square]:
    """A door that fills a square cannot be moved while someone is in it."""
    grid, held = view.grid, {other.square for other in view.units.values()}
    thin = grid.walls.thresholds
    near = (s for s in grid.template(unit.square, 1) if s not in thin and grid.sees(unit.square, s))
    found = [*(s for s in near if s not in held), *(door for door in thin if unit.square in thin[door])]
    return [square for square in found if grid.tiles[square] in DOORS]


def _doors(ask: Ask) -> list[Option]:
    view, unit = ask.view, actor(ask)
    doors = doors_in_reach(view, unit)
    reason = _why_cannot_spend(unit, DOOR_COST)
    return [Option(square_name(s), square_name(s), s, named(Tile(view.grid.tiles[s])), reason) for s in doors]


_DOORS = Pick(_doors, empty=say("no-door"))


@move(during=in_mission, checks=[in_turn, has_options(_DOORS)], group="fight", any_unit=True)
def door(turn: Turn, me: Fighter, square: Annotated[Square, _DOORS]) -> None:
    begin_action(turn, me, say("at-the-door", name=me.name))
    spend_movement(me, DOOR_COST)
    me.effort.moved = True
    pairs = toggle_door(turn, me, square)
    if turn.game.fight.grid.tiles[square] == Tile.OPEN_DOOR:
        react(turn, me, SnapPlan(asked=not me.alien), pairs, [], square)
