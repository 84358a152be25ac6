"""Changing any number, condition or name."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from bot.api import (
    By,
    Label,
    Number,
    Option,
    Pick,
    Refusal,
    Text,
    free_name,
    move,
    named,
    say,
)
from plugins.ufo.experience import XP_TRACK
from plugins.ufo.gm.kit import AnyUnit
from plugins.ufo.mission.rounds import MOST_ACTIONS
from plugins.ufo.picks import Name, ShortName, audience, on_mission
from plugins.ufo.state.fighters import Condition, Dying, Enemy, Fighter, Operative, Squad, Suppression, Ward
from plugins.ufo.state.game import Look, Play, underway
from plugins.ufo.state.library import BEST_STAT, WORST_STAT
from plugins.ufo.state.terms import Stat
from plugins.ufo.tracks import LOWEST_STRESS, MOST_GEAR, boost, die, set_health, set_stress
from plugins.ufo.wording import figure, value_name

Amount = Annotated[int, Number(-99, 99999)]


@dataclass(frozen=True, slots=True)
class Dial:
    """A number that the GM can set: a field of a model, or one of an operative's stats."""

    holder: Any
    field: str
    least: int
    most: int

    @property
    def label(self) -> Text:
        return named(self.field) if isinstance(self.field, Stat) else value_name(self.field)

    @property
    def value(self) -> int:
        return int(
            self.holder[self.field] if isinstance(self.field, Stat) else getattr(self.holder, self.field)
        )

    @property
    def option(self) -> Option:
        return Option(str(self.field), self.label, self, say("value-now", value=figure(self.value)))

    def check(self, value: int) -> None:
        if not self.least <= value <= self.most:
            raise Refusal(
                say("bad-number", what=self.label, typed=str(value), least=self.least, most=self.most)
            )

    def write(self, value: int) -> None:
        self.check(value)
        if isinstance(self.field, Stat):
            self.holder[self.field] = value
        else:
            setattr(self.holder, self.field, type(getattr(self.holder, self.field))(value))

    def change(self, owner: Label, value: int) -> Text:
        return say(
            "value-changed", name=owner, what=self.label, before=figure(self.value), after=figure(value)
        )


def _dials(unit: Fighter) -> Iterator[Dial]:
    is_operative = isinstance(unit, Operative)
    yield Dial(unit, "health", 0, unit.max_health)
    yield Dial(unit, "stress", LOWEST_STRESS if is_operative else 0, unit.max_stress)
    if unit.deployed:
        yield Dial(unit.stance, "cover", 0, 9)
        yield Dial(unit.stance, "shift", -2, 2)
    if unit.deployed and not isinstance(unit, Enemy):
        yield Dial(unit.stance, "actions", 0, MOST_ACTIONS)
    yield from (Dial(unit, field, 0, 9) for field in ("armour", "inspiration"))
    yield from (Dial(unit, field, 1, 99) for field in ("max_health", "max_stress"))
    if isinstance(unit, Operative):
        yield from _operative_dials(unit)
    else:
        yield Dial(unit, "headcount", 5 if isinstance(unit, Squad) else 1, 60)
    if isinstance(unit, Squad):
        yield from (Dial(unit, "training", 0, 3), Dial(unit, "marks", 0, 5))


def _operative_dials(unit: Operative) -> Iterator[Dial]:
    yield from (Dial(unit.stats, stat, WORST_STAT, BEST_STAT) for stat in Stat)
    yield Dial(unit, "xp", 0, XP_TRACK - 1)
    yield Dial(unit, "medic", 0, 1)
    yield Dial(unit.edge, "forward", -6, 6)
    if unit.deployed:
        yield Dial(unit.sortie, "gear", 0, MOST_GEAR)
        yield Dial(unit.sortie, "has_burned", 0, 1)
    if unit.dying:
        yield Dial(unit.dying, "rounds", 1, 9)
    if unit.stay:
        yield from (Dial(unit.stay, "turns", 1, 99), Dial(unit.stay, "operations", 0, 9))


@move(by=By.GM, group="edit", slash=True, name="set")
def set_value(
    turn: Play,
    unit: AnyUnit,
    what: Annotated[Dial, Pick(lambda ask: [dial.option for dial in _dials(ask.args["unit"])])],
    value: Amount,
) -> None:
    what.check(value)
    turn.title(say("gm-edits"), audience(unit))
    turn.tell(what.change(unit.name, value), audience(unit))
    if what.field == "health":
        set_health(turn, unit, value)
        if isinstance(unit, Operative):
            _after_healing(unit)
    elif what.field == "stress":
        set_stress(turn, unit, value)
    elif what.field == "cover" and not value:
        unit.stance.take(0)
    elif what.field in ("max_health", "max_stress"):
        _resize(unit, what, value)
    else:
        what.write(value)


def _after_healing(operative: Operative) -> None:
    operative.dead = operative.dead and operative.health == 0
    if not operative.deployed and operative.health == operative.max_health:
        operative.stay, operative.dying, operative.was_critical = None, None, False


def _resize(unit: Fighter, maximum: Dial, value: int) -> None:
    """A full track stays full."""
    track = maximum.field.removeprefix("max_")
    now = getattr(unit, track)
    setattr(unit, track, value if now == maximum.value else min(now, value))
    maximum.write(value)


def _states(unit: Fighter) -> dict[str, tuple[Text, bool]]:
    """Each condition that the unit can be in, with whether it is."""
    found = {condition.value: (named(condition), unit.has(condition)) for condition in Condition}
    found["suppressed"] = say("suppressed"), unit.stance.suppression is not None and not unit.pinned
    found["pinned"] = say("pinned"), unit.pinned
    if not unit.deployed:
        found.clear()
    if isinstance(unit, Operative):
        if unit.deployed and not unit.dead:
            found["dying"] = say("critical"), unit.dying is not None
        found["dead"] = say("dead"), unit.dead
    return found


def _conditions(ask: Look) -> Iterator[Option]:
    for id, (label, is_on) in _states(ask.args["unit"]).items():
        yield Option(id, label, note=say("condition-lift") if is_on else None)


@move(by=By.GM, group="edit")
def set_condition(turn: Play, unit: AnyUnit, condition: Annotated[str, Pick(_conditions)]) -> None:
    label, was_on = _states(unit)[condition]
    turn.title(say("gm-edits"), audience(unit))
    turn.tell(say("condition-off" if was_on else "condition-on", name=unit.name, what=label), audience(unit))
    if condition in ("suppressed", "pinned"):
        fresh = Suppression(pinned=condition == "pinned", until=turn.game.round + 1)
        unit.stance.suppression = None if was_on else fresh
    elif condition in list(Condition):
        (unit.stance.conditions.remove if was_on else unit.stance.conditions.append)(Condition(condition))
    elif isinstance(unit, Operative):
        _set_mortality(turn, unit, condition, was_on)


def _set_mortality(turn: Play, unit: Operative, condition: str, was_on: bool) -> None:
    if was_on:
        unit.dying, unit.dead = None, False
    elif condition == "dead":
        die(turn, unit)
    else:
        set_health(turn, unit, 0)
        unit.dying = Dying()
    unit.was_critical = True


@move(by=By.GM, during=on_mission, group="edit")
def give_ward(
    turn: Play,
    unit: AnyUnit,
    ward: Ward,
    amount: Annotated[int, Number(1, 9)] = 1,
    rounds: Annotated[int, Number(1, 99)] = 3,
) -> None:
    boost(unit, ward, amount, rounds)
    turn.title(say("gm-edits"), audience(unit))
    line = say("sheet-boost", ward=named(ward), amount=f"+{amount}", rounds=rounds)
    turn.tell(say("pair", name=unit.name, value=line), audience(unit))


@move(by=By.GM, group="edit")
def rename(turn: Play, unit: AnyUnit, name: ShortName) -> None:
    rivals = (
        one for one in turn.game.fighters if one is not unit and audience(one) in ("all", audience(unit))
    )
    wanted = name if audience(unit) == "all" else say("hidden-name", name=name)
    before, unit.name = unit.name, free_name(turn, wanted, [one.name for one in rivals])
    if isinstance(unit, Enemy):
        unit.kind = name
    turn.title(say("renamed", before=before, after=unit.name), audience(unit))


def _mission_dials(ask: Look) -> list[Option]:
    limits = {"resources": 999, "supply_distance": 9, "soil": 1}
    return [Dial(underway(ask.view), field, 0, most).option for field, most in limits.items()]


@move(by=By.GM, during=on_mission, group="edit")
def set_mission(turn: Play, what: Annotated[Dial, Pick(_mission_dials)], value: Amount) -> None:
    turn.title(say("gm-edits"))
    turn.tell(what.change(underway(turn.game).name, value))
    what.write(value)


@move(by=By.GM, during=on_mission, group="edit")
def rename_mission(turn: Play, name: Name) -> None:
    mission = underway(turn.game)
    turn.title(say("renamed", before=mission.name, after=name))
    mission.name = name
