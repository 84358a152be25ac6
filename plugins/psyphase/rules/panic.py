"""The panic test at the end of a phase, and its table."""

from bot.api import Modifier, Roll, Text, say
from plugins.psyphase.content.profiles import Side, Stat
from plugins.psyphase.rules.combat.shooting import fire, guns, take_in_hand
from plugins.psyphase.rules.combat.wounds import witnesses
from plugins.psyphase.rules.morale import fall_back
from plugins.psyphase.rules.movement.moving import lie_down
from plugins.psyphase.rules.rolls import leadership_test
from plugins.psyphase.rules.wording import in_lines
from plugins.psyphase.state.game import DroppedWeapon, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import end_of_next_turn
from plugins.psyphase.state.view import NEAR, View
from plugins.psyphase.state.visibility import visible_view


def visible_aliens(view: View) -> list[Model]:
    return [model for model in view.standing if model.origin is Side.ALIENS and not model.hidden]


def panic_modifiers(view: View, model: Model, visible: list[Model], wounds: int = 0) -> list[Modifier]:
    aliens = len(view.within(model, NEAR, visible))
    counts = {"dread-casualties": view.casualties, "dread-aliens": aliens, "dread-wounds": wounds}
    return [Modifier(say(key), -count) for key, count in counts.items() if count]


def run_panic(turn: Turn) -> None:
    """All tests are set before any is rolled, so that panic fire cannot cause or modify one."""
    view = visible_view(turn.game)
    struck = [m for m in view.models.values() if (m.hurt or m.bewitched) and m.is_soldier and m.deployed]
    if not struck:
        return
    aliens = visible_aliens(view)
    seen_by = {victim.id: witnesses(view, victim) for victim in struck}
    tests: list[tuple[Model, list[Modifier]]] = []
    causes: dict[str, Model] = {}
    for model in view.standing:
        if model.is_soldier and model.side is Side.XCOM and not view.is_fearless(model):
            victims = [victim for victim in struck if model.id in seen_by[victim.id]]
            causes |= {victim.id: victim for victim in victims}
            if victims:
                wounds = sum(seen_by[victim.id][model.id] for victim in victims)
                tests.append((model, panic_modifiers(view, model, aliens, wounds)))
    if tests:
        turn.title(say("panic-title"), rank="spare")
        for line in in_lines([_cause(victim) for victim in causes.values()]):
            turn.detail(say("panic-causes", causes=line))
    for model, modifiers in tests:
        test = say("test-panic", name=model.name)
        if model.standing and not leadership_test(turn, model, test, modifiers, morale=True):
            _panic(turn, model)


def _cause(victim: Model) -> Text:
    key = "cause-down" if not victim.wounds else "cause-wounded" if victim.hurt else "cause-power"
    return say(key, name=victim.name)


def _panic(turn: Turn, model: Model) -> None:
    view, face = visible_view(turn.game), turn.dice.roll()
    weapon = _best_weapon(view, model) if face >= 5 else None
    flees = face >= 3 and not weapon
    sheltered = flees and view.is_near_transport(model)
    result = say("panic-fires" if weapon else "panic-flees" if flees and not sheltered else "panic-lies")
    reasons = [say("panic-no-gun")] if face >= 5 and not weapon else []
    reasons += [say("panic-by-transport")] if sheltered else []
    outcome = say("panic-instead", result=result, reasons=reasons) if reasons else result
    gist = say("panics-gist", name=model.name, result=result)
    turn.show(Roll(str(face), purpose=say("panic"), outcome=outcome, gist=gist, alone=True))
    if weapon:
        _fire_wildly(turn, view, model, weapon)
    elif flees and not sheltered:
        _drop(turn, model)
        fall_back(turn, model)
    else:
        lie_down(turn, model)


def _best_weapon(view: View, model: Model) -> str | None:
    if view.is_engaged(model) or not model.stat(Stat.BS):
        return None

    def worth(id: str) -> tuple[int, float]:
        weapon = view.weapons[id]
        return weapon.strength * weapon.shots, weapon.range

    ready = (id for id in guns(view, model) if view.weapons[id].can_snap and id not in model.reloading)
    return max(ready, key=worth, default=None)


def _drop(turn: Turn, model: Model) -> None:
    if model.weapons:
        weapon = model.weapons.pop(0)
        turn.game.ongoing.gear.append(
            DroppedWeapon(id=turn.new_id(), weapon=weapon, owner=model.id, at=model.at)
        )
        turn.detail(say("drops", weapon=turn.game.weapons[weapon].name))


def _fire_wildly(turn: Turn, view: View, model: Model, id: str) -> None:
    weapon = view.weapons[id]
    reach = min(NEAR, weapon.range)
    take_in_hand(model, id)
    near = view.within(model, reach, view.others(model))
    for target in [other for other in near if view.sees(model, other)]:
        fire(turn, model, weapon, target, wildly=True)
    model.reloading[id] = end_of_next_turn(view.step, model.side)
