"""What a step sets off: snap shots, overwatch and prepared actions, in the order of an Agility contest."""

from dataclasses import dataclass
from itertools import groupby

from pydantic import BaseModel

from bot.api import AliensPlayer, Line, Modifier, aliens_player, audience_for, checkpoint, say
from plugins.xcom.map.squares import Square, is_watched, square_name
from plugins.xcom.map.terrain import Tile
from plugins.xcom.rules.combat.attacks import (
    Attack,
    Timing,
    attack_roll,
    attack_title,
    choose_attack,
    guns,
    make_attack,
    why_cannot_attack,
    why_cannot_use,
)
from plugins.xcom.rules.combat.grenades import lob, why_cannot_lob
from plugins.xcom.rules.core.actions import may_snap
from plugins.xcom.rules.core.bennies import spend_benny
from plugins.xcom.rules.core.decisions import Decision
from plugins.xcom.rules.core.fog import Pairs
from plugins.xcom.rules.core.odds import success_chance
from plugins.xcom.rules.core.rerolls import show_roll
from plugins.xcom.rules.core.traits import modifiers, trait_roll
from plugins.xcom.state.fighters import Attribute, Edge, Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.options import Contests, SnapFire
from plugins.xcom.state.views import View, gm_view
from plugins.xcom.state.weapons import Heft, Mode, Weapon

WATCHER_BONUS = 4
QUICK_BONUS = 2
_HEFT_PENALTY = {Heft.ASSAULT: -1, Heft.MEDIUM: -2, Heft.HEAVY: -3}


class Reaction(BaseModel):
    unit: str
    target: str
    timing: Timing
    square: Square = 0
    """Where a prepared action's condition was met."""


@dataclass(frozen=True, slots=True)
class SnapPlan:
    """Whether a mover snaps on contact: they are asked, or fire at one named enemy, or hold their fire."""

    asked: bool = False
    wary: bool = False
    """It stops when an enemy surprises it, and snaps at them unless it holds its fire."""
    target: str = ""
    weapon: Weapon | None = None
    mode: Mode = Mode.SINGLE


def usual_snap_plan(unit: Fighter) -> SnapPlan:
    return SnapPlan(wary=True) if unit.alien else SnapPlan(asked=True)


class Contact(Decision):
    """The mover's place in the order has come."""

    tag = "Contact"

    waiting: list[Reaction]
    path: list[Square]

    @property
    def holds_everyone(self) -> bool:
        return bool(self.waiting)

    def is_stale(self, turn: Turn) -> bool:
        """The GM has taken away everyone who could be fired at, or could fire."""
        view = gm_view(turn.game)
        unit = view.units.get(self.unit)
        may_fire = unit and snap_targets(view, unit)
        return not (may_fire or any(reaction.unit in view.units for reaction in self.waiting))

    def default(self, turn: Turn) -> None:
        view = gm_view(turn.game)
        unit = view.units[self.unit]
        shots = (_attack(turn, unit, enemy, Timing.SNAP) for enemy in snap_targets(view, unit))
        if attack := next(filter(None, shots), None):
            _fire(turn, attack)
        resolve_reactions(turn, self.waiting)


def snap_targets(view: View, unit: Fighter) -> list[Fighter]:
    return [enemy for enemy in view.enemies_in_sight(unit) if enemy.id in unit.met]


def standing_mode(turn: Turn, unit: Fighter) -> Mode | None:
    order = turn.table.order(unit.id, SnapFire)
    if order is SnapFire.HOLD or unit.holds_fire:
        return None
    first = guns(gm_view(turn.game), unit)[:1] if _is_bots(turn, unit) else []
    return first[0].steady_mode if first else Mode(order)


def _is_bots(turn: Turn, unit: Fighter) -> bool:
    return unit.alien and aliens_player(turn) is not AliensPlayer.GM


def _snap_shot(turn: Turn, view: View, unit: Fighter, target: Fighter) -> Attack | None:
    """The bot keeps an alien's action for its own block, rather than spend it on a poor chance."""
    mode = standing_mode(turn, unit)
    attack = _legal_reaction(view, unit, target, guns(view, unit), mode, Timing.SNAP) if mode else None
    if attack and _is_bots(turn, unit) and 2 * success_chance(attack_roll(view, attack)) < 1:
        return None
    return attack


def _legal_reaction(
    view: View, unit: Fighter, target: Fighter, weapons: list[Weapon], mode: Mode, timing: Timing
) -> Attack | None:
    if not (weapons and unit.able and target.able) or unit.shaken:
        return None
    attack = choose_attack(view, unit, target, weapons, mode, timing)
    return None if why_cannot_attack(view, attack) else attack


def _attack(turn: Turn, unit: Fighter, target: Fighter, timing: Timing) -> Attack | None:
    """The attack with which a unit would react now, if it can."""
    view = gm_view(turn.game)
    if timing is Timing.SNAP:
        return _snap_shot(turn, view, unit, target)
    held = unit.watch if timing is Timing.OVERWATCH else view.fight.prepared.get(unit.id)
    if held is None or held.weapon not in unit.weapons:
        return None
    return _legal_reaction(view, unit, target, [view.armoury[held.weapon]], held.mode, timing)


def _fire(turn: Turn, attack: Attack) -> None:
    turn.title(attack_title(attack), audience_for(attack.unit))
    make_attack(turn, attack, unasked=True)


def _misses_chance(turn: Turn, unit: Fighter) -> bool:
    """Whether the unit is Shaken when its moment comes. The card says so, once."""
    if unit.shaken:
        line = Line(say("too-shaken-to-react", name=unit.name), is_detail=True)
        if all(event.block != line for event in turn.events):
            turn.show(line, audience_for(unit))
    return unit.shaken


def _prepared(turn: Turn, unit: Fighter, mover: Fighter, door: Square) -> Reaction | None:
    """A door sets it off whoever opens it. A step must be an enemy's, and be seen."""
    view, square = gm_view(turn.game), door or mover.square
    action = view.fight.prepared[unit.id]
    if door:
        square = next((each for each in action.squares if each in view.grid.at_door(door)), door)
    if square not in action.squares or not (door or unit.faces(mover)) or _misses_chance(turn, unit):
        return None
    if not action.weapon or view.armoury[action.weapon].radius:
        return Reaction(unit=unit.id, target=mover.id, timing=Timing.PREPARED, square=square)
    enemies = [mover] if mover.alien != unit.alien else view.nearest_enemies(unit)
    target = next((enemy for enemy in enemies if _attack(turn, unit, enemy, Timing.PREPARED)), None)
    return Reaction(unit=unit.id, target=target.id, timing=Timing.PREPARED, square=square) if target else None


def newly_met(unit: Fighter, pairs: Pairs) -> list[Fighter]:
    return [other if one is unit else one for one, other in pairs if one is unit or other is unit]


def _appearing(turn: Turn, watcher: Fighter, centre: Square, mover: Fighter, door: Square) -> list[Fighter]:
    """The enemies who appear in a watched zone: the mover first, then any whom the opened door shows."""
    found = [mover] * watcher.faces(mover)
    if door:
        shut = turn.game.fight.as_remembered({door: Tile.DOOR})
        in_sight = gm_view(turn.game).enemies_in_sight(watcher)
        found += (enemy for enemy in in_sight if not shut.sees(watcher.square, enemy.square))
    return [enemy for enemy in found if is_watched(enemy.square, watcher.square, centre)]


def _reactions(turn: Turn, mover: Fighter, pairs: Pairs, door: Square) -> list[Reaction]:
    """A door can show the mover's friends too, and then they are snapped at."""
    found = []
    prepared = turn.game.fight.prepared
    for unit in turn.game.units.values():
        checkpoint()
        if unit.id in prepared:
            if unit is not mover and (reaction := _prepared(turn, unit, mover, door)):
                found.append(reaction)
            continue
        if unit.watch:
            timing, targets = Timing.OVERWATCH, _appearing(turn, unit, unit.watch.square, mover, door)
            if targets and _misses_chance(turn, unit):
                continue
        elif pairs and unit.alien != mover.alien and may_snap(unit):
            timing, targets = (
                Timing.SNAP,
                sorted(newly_met(unit, pairs), key=lambda enemy: enemy is not mover),
            )
        else:
            continue
        if target := next((enemy for enemy in targets if _attack(turn, unit, enemy, timing)), None):
            found.append(Reaction(unit=unit.id, target=target.id, timing=timing))
    return found


def _contest_modifiers(turn: Turn, reaction: Reaction) -> list[Modifier]:
    """Against a mover who may snap."""
    units = turn.game.units
    if reaction.timing is Timing.SNAP:
        attack = _attack(turn, units[reaction.unit], units[reaction.target], Timing.SNAP)
        return modifiers(heft=_HEFT_PENALTY[attack.weapon.heft]) if attack else []
    return modifiers(overwatch=WATCHER_BONUS if reaction.timing is Timing.OVERWATCH else 0)


def _may_be_snapped_at(turn: Turn, reaction: Reaction, reactions: dict[str, Reaction]) -> bool:
    """Whether a watcher's target, shown by someone else's door, may snap at the watcher."""
    answer = reactions.get(reaction.target)
    is_met = reaction.unit in turn.game.units[reaction.target].met
    return reaction.timing is Timing.OVERWATCH and is_met and bool(answer and answer.timing is Timing.SNAP)


def contest(turn: Turn, rivals: dict[str, list[Modifier]]) -> list[str]:
    """The rivals from first to last. Rapid Reaction wins a tie, and any other tie is rolled again."""
    if len(rivals) < 2:
        return list(rivals)
    view = gm_view(turn.game)
    scores, rolls = {}, {}
    for id, extra in rivals.items():
        unit = view.units[id]
        quick = modifiers(quick=QUICK_BONUS * (Edge.QUICK in unit.edges))
        rolls[id] = trait_roll(view, unit, Attribute.AGILITY, extra + quick)
        scores[id] = (show_roll(turn, unit, rolls[id])[0], Edge.RAPID_REACTION in unit.edges)
    for id, score in scores.items():
        unit, order = view.units[id], turn.table.order(id, Contests)
        beaten = any(other > score for rival, other in scores.items() if view.units[rival].alien)
        if beaten and order is not Contests.STAND and unit.bennies > (order is Contests.KEEP_ONE):
            spend_benny(turn, unit)
            turn.detail(say("rerolls-by-order", name=unit.name))
            scores[id] = max(score, (show_roll(turn, unit, rolls[id])[0], score[1]))
    ranks = groupby(sorted(rivals, key=scores.__getitem__, reverse=True), scores.__getitem__)
    return [id for _, tied in ranks for id in contest(turn, {id: rivals[id] for id in tied})]


def resolve_reactions(turn: Turn, reactions: list[Reaction]) -> None:
    """Whoever has been Shaken, or has lost their target, does not fire."""
    units = turn.game.units
    for reaction in reactions:
        unit, target = units.get(reaction.unit), units.get(reaction.target)
        if unit is None or target is None or (target.able and _misses_chance(turn, unit)):
            continue
        if reaction.timing is Timing.PREPARED:
            fire_prepared(turn, unit, target, reaction.square)
        elif attack := _attack(turn, unit, target, reaction.timing):
            unit.watch = None
            _fire(turn, attack)
            unit.effort.reacted = True


def fire_prepared(turn: Turn, unit: Fighter, target: Fighter | None, square: Square) -> bool:
    """Carry out a prepared action, if it can be."""
    view, prepared = gm_view(turn.game), turn.game.fight.prepared
    action = prepared.get(unit.id)
    if action is None or unit.shaken:
        return False
    weapon = view.armoury.get(action.weapon)
    if weapon is None:
        turn.title(say("springs", name=unit.name), audience_for(unit))
        turn.tell(action.words or say("other-action"), audience_for(unit))
        turn.call_gm(audience_for(unit))
    elif not weapon.radius:
        if not (attack := target and _attack(turn, unit, target, Timing.PREPARED)):
            return False
        _fire(turn, attack)
    elif not square or why_cannot_use(unit, weapon, 1) or why_cannot_lob(view, unit, weapon, square):
        return False
    else:
        turn.title(say("springs", name=unit.name), audience_for(unit))
        lob(turn, unit, weapon, square, prepared=True)
    prepared.pop(unit.id, None)
    unit.effort.reacted = True
    return True


def fire_prepared_together(turn: Turn, units: list[Fighter], target: Fighter | None) -> bool:
    """Carry out prepared actions that share a condition, by Agility. False means that none could be.

    Whoever cannot see `target` as an enemy takes the nearest that they do see.
    """
    ready = {unit.id: unit for unit in units if not _misses_chance(turn, unit)}
    # A contest would betray an unseen alien, so it acts first, without one.
    order = [id for id, unit in ready.items() if not unit.seen]
    order += contest(turn, {id: [] for id, unit in ready.items() if unit.seen})
    aims = {}
    for id, unit in ready.items():
        nearest = next(iter(gm_view(turn.game).enemies_in_sight(unit)), None)
        aims[id] = target if target and unit.faces(target) else nearest
    sprung = False
    for id in order:
        if not _misses_chance(turn, ready[id]):
            aim = aims[id]
            sprung |= fire_prepared(turn, ready[id], aim, aim.square if aim else 0)
    return sprung


def _own_shot(turn: Turn, mover: Fighter, snap_plan: SnapPlan, among: set[str]) -> Attack | None:
    """A snap shot that the mover could take, and might want to, at one of these enemies."""
    if not (among and may_snap(mover)):
        return None
    view = gm_view(turn.game)
    weapons = [gun for gun in guns(view, mover) if snap_plan.weapon in (None, gun)]
    at_will = snap_plan.wary and not mover.holds_fire
    wanted = (
        enemy
        for enemy in snap_targets(view, mover)
        if enemy.id in among
        and (snap_plan.asked or enemy.id == snap_plan.target or (at_will and mover.is_surprised_by(enemy)))
    )
    shots = (_legal_reaction(view, mover, enemy, weapons, snap_plan.mode, Timing.SNAP) for enemy in wanted)
    return next(filter(None, shots), None)


def react(
    turn: Turn, mover: Fighter, snap_plan: SnapPlan, pairs: Pairs, path: list[Square], door: Square = 0
) -> bool:
    """Resolve what a step, or an opened door, sets off. False means that it set off nothing."""
    found, met = _reactions(turn, mover, pairs, door), {enemy.id for enemy in newly_met(mover, pairs)}
    reactions = {reaction.unit: reaction for reaction in found if turn.game.units[reaction.unit].seen}
    # A contest would betray an alien who waits for a door out of sight, so it acts first, without one.
    resolve_reactions(turn, [reaction for reaction in found if reaction.unit not in reactions])
    own = _own_shot(turn, mover, snap_plan, met | set(reactions))
    if not (own or reactions):
        return False
    turn.remark(say("contact-at", name=mover.name, square=square_name(mover.square)), audience_for(mover))
    rivals: dict[str, list[Modifier]] = {mover.id: []} if own else {}
    for id, reaction in reactions.items():
        is_duel = own or _may_be_snapped_at(turn, reaction, reactions)
        rivals[id] = _contest_modifiers(turn, reaction) if is_duel else []
    order = contest(turn, rivals)
    place = order.index(mover.id) if own else len(order)
    resolve_reactions(turn, [reactions[id] for id in order[:place]])
    later = [reactions[id] for id in order[place + 1 :]]
    own = own and _own_shot(turn, mover, snap_plan, met | set(reactions))
    if own and snap_plan.asked:
        question = say("ask-snap", name=mover.name, waiting=len(later))
        turn.tell(question)
        turn.ask(Contact(question=question, owner=mover.id, waiting=later, path=path))
        return True
    if own:
        _fire(turn, own)
    resolve_reactions(turn, later)
    return True
