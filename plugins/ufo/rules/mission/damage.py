"""The damage table, the grade of fire, Armour, and suppression."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from bot.api import Distribution, Roll, Table, Text, audience_for, listed, named, note_weapon, say
from plugins.ufo.display.wording import noted
from plugins.ufo.rules.core.bonds import friendly_fire
from plugins.ufo.rules.core.tracks import change_stress, lose_health
from plugins.ufo.state.equipment import Tag, Weapon
from plugins.ufo.state.fighters import Condition, Enemy, Fighter, Operative, Suppression, Ward
from plugins.ufo.state.game import Turn
from plugins.ufo.state.options import ArmourStacking
from plugins.ufo.state.terms import Grade, size_rank

TABLE = {
    Grade.STRAY: ("", "", "S", "S", "SS", "H"),
    Grade.DIRECT: ("S", "S", "S", "H", "H", "HS"),
    Grade.CONCENTRATED: ("SS", "H", "H", "H", "H", "HH"),
}
"""What each face of a die takes: H for a point of Health, S for a point of Stress."""

STACKS_TO = 3
_GRADES = list(Grade)


class Shot(NamedTuple):
    """Fire that has been aimed. Both shots of an exchange are aimed before either lands."""

    source: Fighter | None
    target: Fighter
    dice: int
    grade: Grade
    shifts: tuple[Text, ...] = ()
    suppresses: bool = False
    pins: bool = False

    @property
    def force(self) -> tuple[int, int]:
        """The Health and the Stress that the shot takes on average, times six, for comparing shots."""
        marks = "".join(TABLE[self.grade])
        return self.dice * marks.count("H"), self.dice * marks.count("S")


def shot_at(source: Fighter | None, target: Fighter, dice: int, grade: Grade, *shifts: Text) -> Shot:
    """No damage to the Vulnerable is Stray, whatever deals it."""
    if grade is Grade.STRAY and target.has(Condition.VULNERABLE):
        grade, shifts = Grade.DIRECT, (*shifts, say("shift-up", why=say("shift-vulnerable")))
    return Shot(source, target, dice, grade, shifts)


def aim(
    source: Fighter, weapon: Weapon, target: Fighter, *, suppressive: bool = False, dice: int = 0
) -> Shot:
    steps = {
        "shift-concealed": -target.has(Condition.CONCEALED),
        "shift-suppressed": -(source.stance.suppression is not None),
        "shift-suppressive": -suppressive,
        "shift-outnumbered": int(size_rank(source.headcount) > size_rank(target.headcount)),
        "shift-gm": source.stance.shift,
    }
    shifts = [
        say("shift-up" if step > 0 else "shift-down", why=say(key)) for key, step in steps.items() if step
    ]
    level = max(0, min(_GRADES.index(weapon.grade) + sum(steps.values()), len(_GRADES) - 1))
    extra = source.edge.dice if isinstance(source, Operative) else 0
    count = max(1, weapon.damage + dice + extra)
    suppresses = suppressive or Tag.SUPPRESSION in weapon.tags
    pins = target.stance.suppression is not None
    shot = shot_at(source, target, count, _GRADES[level], *shifts)
    return shot._replace(suppresses=True, pins=pins) if suppresses else shot


def armour_of(fighter: Fighter, table: Table, cover: int | None = None) -> int:
    personal, cover = max(0, fighter.ward(Ward.ARMOUR)), fighter.stance.cover if cover is None else cover
    if personal + cover <= STACKS_TO:
        return personal + cover
    floor = STACKS_TO if table.option(ArmourStacking) is ArmourStacking.AT_LEAST_THREE else 0
    return max(personal, cover, floor)


@cache
def _health_damage(grade: Grade, dice: int) -> Distribution:
    die = Distribution.pool(1).map(lambda face: TABLE[grade][face - 1].count("H"))
    return die if dice == 1 else _health_damage(grade, dice - 1) + die


def chance_to_fell(shot: Shot, table: Table) -> Fraction:
    needed = max(1, shot.target.health) + armour_of(shot.target, table)
    return _health_damage(shot.grade, shot.dice).at_least(needed)


def deal_damage(turn: Turn, shot: Shot, *, is_named: bool = False) -> None:
    """`is_named` says that the action's title names this target, and no other."""
    source, target = shot.source, shot.target
    faces = turn.dice.pool(shot.dice)
    marks = "".join(TABLE[shot.grade][face - 1] for face in faces)
    armour = min(marks.count("H"), armour_of(target, turn.table))
    inspiration = min(marks.count("S"), max(0, target.ward(Ward.INSPIRATION)))
    health, stress = marks.count("H") - armour, marks.count("S") - inspiration
    purpose = noted(say("fire-at", grade=named(shot.grade), target=target.name), *shot.shifts)
    taken = _counted({"takes-health": health, "takes-stress": stress}) or [say("takes-nothing")]
    stopped = _counted({"armour-stops": armour, "inspiration-stops": inspiration})
    outcome = noted(listed(taken), *stopped)
    # Otherwise the target's changed tracks tell of any damage.
    unhurt = "" if health or stress else say("card-result", action=target.name, results=taken)
    gist = listed(taken) if is_named else unhurt
    roll = Roll(", ".join(map(str, faces)), outcome=outcome, purpose=purpose, gist=gist, alone=not is_named)
    turn.show(roll, audience_for(target))
    if isinstance(source, Enemy) and source.weapons and not source.hidden:
        note_weapon(turn, source.kind, source.weapons[0].name)
    cause = source.kind if isinstance(source, Enemy) else say("friendly-fire" if source else "hazard-title")
    if health:
        turn.note_harm(cause, target.id, health)
    lose_health(turn, target, health)
    change_stress(turn, target, -stress)
    if shot.suppresses:
        suppress(turn, target, again=shot.pins)
    if isinstance(source, Operative) and isinstance(target, Operative) and health + stress:
        friendly_fire(turn, source, target)


def _counted(amounts: dict[str, int]) -> list[Text]:
    return [say(key, amount=amount) for key, amount in amounts.items() if amount]


def suppress(turn: Turn, target: Fighter, *, again: bool = False) -> None:
    if not target.down:
        if target.stance.blow:
            target.stance.blow = None
            turn.tell(say("blow-spoilt", name=target.name))
        again = again or target.stance.suppression is not None
        target.stance.suppression = Suppression(pinned=again, until=turn.game.round + 1)


def has_fired_back(turn: Turn, fighter: Fighter) -> None:
    """For an enemy this is its action, so it makes no move as the round ends."""
    has_attacked(turn, fighter)
    if isinstance(fighter, Enemy):
        fighter.stance.actions = 0


def has_attacked(turn: Turn, attacker: Fighter) -> None:
    """End the attacker's extra dice and expired suppression. Call it between `aim` and `deal_damage`."""
    if isinstance(attacker, Operative):
        attacker.edge.dice = 0
    if suppression := attacker.stance.suppression:
        suppression.has_attacked = True
        if turn.game.round > suppression.until:
            attacker.stance.suppression = None
