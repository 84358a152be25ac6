"""The GM's shortcut for an alien's whole turn: move, attack and end the turn."""

from typing import Annotated, Any

from bot.api import By, Odds, Option, Pick, in_mission, move, say
from plugins.xcom.gm.pickers import aliens_who_can
from plugins.xcom.map.squares import Square, distance
from plugins.xcom.rules.combat.attacks import (
    Attack,
    Timing,
    choose_attack,
    guns,
    melee_weapons,
    why_cannot_attack,
)
from plugins.xcom.rules.combat.reactions import SnapPlan
from plugins.xcom.rules.combat.shooting import (
    AnyGun,
    FireMode,
    allowed_first,
    attack_now,
    attack_odds,
    target_option,
)
from plugins.xcom.rules.core.actions import in_turn, may_snap
from plugins.xcom.rules.core.fog import sighting_of
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.rules.mission.blocks import end_turn
from plugins.xcom.rules.movement.routes import Route, typed_route, useful_routes
from plugins.xcom.rules.movement.walking import Run, walk
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, View, actor, gm_view
from plugins.xcom.state.weapons import Kind, Weapon

_NOBODY = "nobody"


def _squares(ask: Ask) -> list[Option]:
    return [Option("stay", say("stay"), Route([])), *useful_routes(ask)]


def _weapons(view: View, unit: Fighter, target: Fighter, chosen: Weapon | None) -> list[Weapon]:
    if chosen:
        return [chosen]
    close, far = melee_weapons(view, unit), guns(view, unit)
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
        return last if why_cannot_attack(view, attack) else attack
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
    snap_plan = (
        SnapPlan(target=target, weapon=weapon, mode=mode)
        if plan and plan.timing is Timing.SNAP
        else SnapPlan()
    )
    attacks, hurt = len(alien.effort.used), (alien.wounds, alien.shaken)
    arrived = not (square.path or run) or walk(turn, alien, square, snap_plan, run=run)
    if not alien.able:
        return
    if enemy and enemy.able and len(alien.effort.used) == attacks:
        view = gm_view(turn.game)
        attack = choose_attack(view, alien, enemy, _weapons(view, alien, enemy, weapon), mode)
        # With no move between, the picker's check still holds, or the GM has waived it.
        if not square.path or (arrived and not why_cannot_attack(view, attack)):
            attack_now(turn, attack)
        else:
            more = True
    if more or hurt != (alien.wounds, alien.shaken):
        turn.tell(say("turn-stays-open", name=gm_name(alien), left=alien.movement), "gm")
    elif square.path or run or enemy:
        alien.effort.done = True
    else:
        end_turn(turn, alien)
