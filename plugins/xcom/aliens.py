"""The GM's block: one order for each alien, and the operatives' other moves for aliens to make."""

from collections.abc import Callable, Iterable
from inspect import Signature, signature
from typing import Annotated, Any, get_type_hints

from bot.api import By, Check, Odds, Option, Pick, move, say
from plugins.xcom import blocks, checks, grenades, movement, overwatch, shooting, spraying, suppression
from plugins.xcom.actions import ACTION, WHOLE_TURN, begin, in_turn, may_snap
from plugins.xcom.attacks import (
    Attack,
    Timing,
    attack_title,
    blades,
    choose_attack,
    guns,
    has_submachine_gun,
    make_attack,
    why_not,
)
from plugins.xcom.bennies import clear_shaken
from plugins.xcom.fighters import Fighter
from plugins.xcom.fog import sighting_of
from plugins.xcom.movement import Run, roll_to_run, walk
from plugins.xcom.reactions import Intent
from plugins.xcom.roster import Sieve, aliens_who_can, gm_name
from plugins.xcom.routes import Route, typed_route, useful_routes
from plugins.xcom.shooting import AnyGun, FireMode, allowed_first, attack_odds, target_option
from plugins.xcom.squares import STRIDE, Square, distance
from plugins.xcom.state import Turn
from plugins.xcom.terrain import DOORS
from plugins.xcom.view import Ask, View, actor, gm_view, in_mission
from plugins.xcom.weapons import Kind, Weapon

_NOBODY = "nobody"


def _squares(ask: Ask) -> list[Option]:
    return [Option("stay", say("stay"), Route([])), *useful_routes(ask)]


def _weapons(view: View, unit: Fighter, target: Fighter, chosen: Weapon | None) -> list[Weapon]:
    if chosen:
        return [chosen]
    close, far = blades(view, unit), guns(view, unit)
    armed = distance(unit.square, target.square) <= 1 and close[0].id in unit.weapons
    return close + far if armed else far + close


def _standing_at(view: View, unit: Fighter, target: Fighter, path: list[Square], *, run: bool) -> Fighter:
    """The alien as it would be at the end of the path."""
    met = dict(unit.met)
    if not (unit.faces(target) or unit.id in target.saw):
        met.setdefault(target.id, sighting_of(target, view.fight.block))
    effort = unit.effort.model_copy(update={"aimed": ""} if path else {})
    if run:
        effort.run, effort.actions = 1, effort.actions + 1
    square = path[-1] if path else unit.square
    return unit.model_copy(update={"square": square, "met": met, "effort": effort, "watch": None})


def _plan(view: View, unit: Fighter, target: Fighter, args: dict[str, Any]) -> Attack:
    """An order's attack: a snap shot at first sight if it must be or is told to be, else from the end."""
    path, weapon, mode, run = args["square"].path, args["weapon"], args["mode"], args["run"]
    there = _standing_at(view, unit, target, path, run=run)
    last = choose_attack(view, there, target, _weapons(view, there, target, weapon), mode)
    first_sight = next((at for at, square in enumerate(path) if view.grid.sees(square, target.square)), None)
    comes_into_view = first_sight is not None and not unit.faces(target) and target.id in there.met
    wants = args["snap"] or (there.is_surprised_by(target) and last.weapon.kind is Kind.GUN)
    if (
        comes_into_view
        and wants
        and may_snap(there)
        and (weapons := [weapon] if weapon else guns(view, unit))
    ):
        early = there.model_copy(update={"square": path[first_sight or 0]})
        attack = choose_attack(view, early, target, weapons, mode, Timing.SNAP)
        return last if why_not(view, attack) else attack
    return last


def _targets(ask: Ask) -> list[Option]:
    view, unit = ask.view, actor(ask)
    found = [target_option(view, _plan(view, unit, enemy, ask.args)) for enemy in view.nearest_enemies(unit)]
    found.append(Option(_NOBODY, say("no-attack")))
    return allowed_first(found)


def _odds(ask: Ask) -> Odds | None:
    target = ask.view.units.get(ask.args["target"])
    return attack_odds(ask.view, _plan(ask.view, actor(ask), target, ask.args)) if target else None


@move(by=By.GM, during=in_mission, odds=_odds, group="aliens", button=True)
def command(
    turn: Turn,
    unit: Annotated[str, aliens_who_can([in_turn])],
    *,
    run: Run = False,
    square: Annotated[Route, Pick(_squares, typed=typed_route)],
    weapon: AnyGun = None,
    mode: FireMode,
    snap: bool = False,
    more: bool = False,
    target: Annotated[str, Pick(_targets)],
) -> None:
    view = gm_view(turn.game)
    alien, enemy = view.units[unit], view.units.get(target)
    order = {"square": square, "weapon": weapon, "mode": mode, "run": run, "snap": snap}
    plan = _plan(view, alien, enemy, order) if enemy else None
    if square.path or run:
        begin(turn, alien, say("alien-moves", name=gm_name(alien)))
    elif not plan:
        turn.title(say("ends-turn", name=gm_name(alien)), "gm")
    if run:
        roll_to_run(turn, alien)
    intent = (
        Intent(target=target, weapon=weapon, mode=mode) if plan and plan.timing is Timing.SNAP else Intent()
    )
    attacks, hurt = len(alien.effort.used), (alien.wounds, alien.shaken)
    arrived = walk(turn, alien, square, intent)
    if not alien.able:
        return
    if enemy and enemy.able and len(alien.effort.used) == attacks:
        view = gm_view(turn.game)
        attack = choose_attack(view, alien, enemy, _weapons(view, alien, enemy, weapon), mode)
        # With no move between, the picker's check still holds, or the GM has waived it.
        if not square.path or (arrived and not why_not(view, attack)):
            begin(turn, alien, attack_title(attack))
            make_attack(turn, attack)
        else:
            more = True
    alien.effort.done = not more and hurt == (alien.wounds, alien.shaken)
    if not alien.effort.done:
        turn.tell(say("turn-stays-open", name=gm_name(alien), left=alien.movement), "gm")


@move(by=By.GM, during=in_mission, group="aliens")
def alien_shake_off(
    turn: Turn, unit: Annotated[str, aliens_who_can([], lambda _, alien: alien.reeling)]
) -> None:
    clear_shaken(turn, turn.game.units[unit])


def _for_aliens(
    function: Callable[..., None],
    conditions: Iterable[Check] = (),
    odds: Callable[[Ask], Odds | None] | None = None,
    only: Sieve | None = None,
) -> Callable[..., None]:
    """An operative's move as one of the GM's, which asks for the alien in place of `me`."""

    def play(turn: Turn, unit: str, **arguments: object) -> None:
        function(turn, turn.game.units[unit], **arguments)

    first, me, *rest = signature(function).parameters.values()
    play.__dict__["__signature__"] = Signature([first, me.replace(name="unit"), *rest])
    play.__annotations__ = get_type_hints(function, include_extras=True)
    play.__annotations__["unit"] = Annotated[str, aliens_who_can(conditions, only)]
    name = f"alien-{function.__name__.replace('_', '-')}"
    return move(name=name, by=By.GM, during=in_mission, odds=odds, group="aliens")(play)


def _has_grenades(view: View, alien: Fighter) -> bool:
    return any(weapon.radius for weapon in view.weapons(alien))


def _has_automatic(view: View, alien: Fighter) -> bool:
    return any(weapon.rate > 1 for weapon in view.weapons(alien))


def _is_by_a_door(view: View, alien: Fighter) -> bool:
    tiles = view.grid.tiles
    rows = (
        tiles[middle - 1 : middle + 2] for middle in (alien.square + step * STRIDE for step in (-1, 0, 1))
    )
    return any(door in row for row in rows for door in DOORS)


alien_overwatch = _for_aliens(
    overwatch.overwatch, WHOLE_TURN, only=lambda view, alien: bool(guns(view, alien))
)
alien_throw = _for_aliens(grenades.throw, ACTION, grenades.throw_odds, _has_grenades)
alien_suppress = _for_aliens(suppression.suppress, ACTION, suppression.suppress_odds, _has_automatic)
alien_spray = _for_aliens(spraying.spray, ACTION, spraying.spray_odds, _has_automatic)
alien_aim = _for_aliens(shooting.aim, WHOLE_TURN, only=lambda _, alien: alien.seen)
alien_reload = _for_aliens(shooting.reload, ACTION, only=lambda _, alien: bool(alien.fired))
alien_grip = _for_aliens(shooting.grip, [in_turn], only=has_submachine_gun)
alien_stance = _for_aliens(movement.stance, [in_turn])
alien_door = _for_aliens(movement.door, [in_turn], only=_is_by_a_door)
alien_prepare = _for_aliens(overwatch.prepare, WHOLE_TURN, overwatch.prepare_odds)
alien_wait_for = _for_aliens(overwatch.wait_for, WHOLE_TURN)
alien_declare = _for_aliens(blocks.declare, ACTION)
alien_check = _for_aliens(checks.check, odds=checks.check_odds)
