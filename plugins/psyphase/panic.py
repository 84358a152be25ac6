"""The panic test at the end of a phase, and its table."""

from bot.api import Modifier, Roll, Text, say
from plugins.psyphase.cards import Play, linefuls
from plugins.psyphase.field import NEAR, Field
from plugins.psyphase.morale import fall_back
from plugins.psyphase.movement import lie_down
from plugins.psyphase.profiles import Stat
from plugins.psyphase.rolls import leadership_test
from plugins.psyphase.sequence import Side, end_of_next_turn
from plugins.psyphase.shooting import fire, guns, take_in_hand
from plugins.psyphase.state import Gear, Model
from plugins.psyphase.views import seen
from plugins.psyphase.wounds import witnesses


def aliens_of(field: Field) -> list[Model]:
    return [model for model in field.standing if model.origin is Side.ALIENS and not model.hidden]


def dread(field: Field, model: Model, visible: list[Model], wounds: int = 0) -> list[Modifier]:
    aliens = len(field.within(model, NEAR, visible))
    counts = {"dread-casualties": field.casualties, "dread-aliens": aliens, "dread-wounds": wounds}
    return [Modifier(say(key), -count) for key, count in counts.items() if count]


def run_panic(turn: Play) -> None:
    """Who tests, and at what, is fixed before anyone rolls, so panic fire neither causes nor modifies."""
    field = seen(turn.game)
    struck = [m for m in field.models.values() if (m.hurt or m.bewitched) and m.is_soldier and m.deployed]
    if not struck:
        return
    aliens = aliens_of(field)
    seen_by = {victim.id: witnesses(field, victim) for victim in struck}
    tests: list[tuple[Model, list[Modifier]]] = []
    causes: dict[str, Model] = {}
    for model in field.standing:
        if model.is_soldier and model.side is Side.XCOM and not field.is_fearless(model):
            victims = [victim for victim in struck if model.id in seen_by[victim.id]]
            causes |= {victim.id: victim for victim in victims}
            if victims:
                wounds = sum(seen_by[victim.id][model.id] for victim in victims)
                tests.append((model, dread(field, model, aliens, wounds)))
    if tests:
        turn.title(say("panic-title"))
        for line in linefuls([_cause(victim) for victim in causes.values()]):
            turn.tell(say("panic-causes", causes=line))
    for model, modifiers in tests:
        test = say("test-panic", name=model.name)
        if model.standing and not leadership_test(turn, model, test, modifiers, morale=True):
            _panic(turn, model)


def _cause(victim: Model) -> Text:
    key = "cause-down" if not victim.wounds else "cause-wounded" if victim.hurt else "cause-power"
    return say(key, name=victim.name)


def _panic(turn: Play, model: Model) -> None:
    field, face = seen(turn.game), turn.dice.roll()
    weapon = _best_weapon(field, model) if face >= 5 else None
    flees = face >= 3 and not weapon
    sheltered = flees and field.is_near_transport(model)
    result = say("panic-fires" if weapon else "panic-flees" if flees and not sheltered else "panic-lies")
    reasons = [say("panic-no-gun")] if face >= 5 and not weapon else []
    reasons += [say("panic-by-transport")] if sheltered else []
    outcome = say("panic-instead", result=result, reasons=reasons) if reasons else result
    turn.show(Roll(str(face), purpose=say("panic"), outcome=outcome))
    if weapon:
        _fire_wildly(turn, field, model, weapon)
    elif flees and not sheltered:
        _drop(turn, model)
        fall_back(turn, model)
    else:
        lie_down(turn, model)


def _best_weapon(field: Field, model: Model) -> str | None:
    if field.is_engaged(model) or not model.stat(Stat.BS):
        return None

    def worth(id: str) -> tuple[int, float]:
        weapon = field.weapons[id]
        return weapon.strength * weapon.shots, weapon.range

    ready = (id for id in guns(field, model) if field.weapons[id].can_snap and id not in model.reloading)
    return max(ready, key=worth, default=None)


def _drop(turn: Play, model: Model) -> None:
    if model.weapons:
        weapon = model.weapons.pop(0)
        turn.game.mission.gear.append(Gear(id=turn.new_id(), weapon=weapon, owner=model.id, at=model.at))
        turn.tell(say("drops", weapon=turn.game.weapons[weapon].name))


def _fire_wildly(turn: Play, field: Field, model: Model, id: str) -> None:
    weapon = field.weapons[id]
    reach = min(NEAR, weapon.range)
    take_in_hand(model, id)
    near = field.within(model, reach, field.others(model))
    for target in [other for other in near if field.sees(model, other)]:
        fire(turn, model, weapon, target, wildly=True)
    model.reloading[id] = end_of_next_turn(field.step, model.side)
