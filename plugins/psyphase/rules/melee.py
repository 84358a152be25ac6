"""Close combat at the end of the assault phase: Fear, blows in Initiative order, and who lost."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from bot.api import Audience, Label, Modifier, Text, listed, move, named, say
from plugins.psyphase.content.profiles import Side, Stat, Trait, WeaponKind
from plugins.psyphase.rules.actions import in_play, unless
from plugins.psyphase.rules.combat.damage import harm_chance, is_instant_death, strike
from plugins.psyphase.rules.combat.wounds import MOST_STRENGTH, Blow
from plugins.psyphase.rules.morale import fall_back
from plugins.psyphase.rules.rolls import leadership_test, successes
from plugins.psyphase.rules.wording import note_attack, short_list
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Deed, Model, Smash
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import visible_view


@dataclass(frozen=True, slots=True)
class Attacks:
    count: int
    blow: Blow
    notes: tuple[Label, ...]


def hit_need(skill: int, against: int) -> int:
    return 3 if skill > against else 5 if against > 2 * skill else 4


def attacks(view: View, model: Model, foe: Model) -> Attacks:
    """A model's melee attacks on a foe. With Smash, it may trade them all for one at double Strength."""
    arms = (view.weapons[id] for id in model.weapons if view.weapons[id].kind is WeaponKind.MELEE)
    weapon = max(arms, key=lambda weapon: weapon.strength, default=None)
    traits = {trait for trait in Trait if model.has(trait) or (weapon and trait in weapon.traits)}
    strength, ap = model.stat(Stat.S), weapon.ap if weapon else 0
    if Trait.SMASH in traits:
        ap = min(ap or 2, 2)
    charged = Deed.CHARGED in model.deeds
    notes = (*([weapon.name] if weapon else []), *([say("charge-bonus")] if charged else []))
    blow = Blow(min(strength + (weapon.strength if weapon else 0), MOST_STRENGTH), ap, traits, striker=model)
    usual = Attacks(model.stat(Stat.A) + charged, blow, notes)
    traded = Attacks(1, replace(blow, strength=min(2 * strength, MOST_STRENGTH)), (named(Trait.SMASH),))

    def worth(choice: Attacks) -> Fraction:
        harm = harm_chance(choice.blow, foe)
        return choice.count * harm * (foe.wounds if is_instant_death(choice.blow, foe) else 1)

    if Trait.SMASH not in traits or model.smash is Smash.NEVER:
        return usual
    return traded if model.smash is Smash.ALWAYS else max(usual, traded, key=worth)


def _why_cannot_smash(view: View, model: Model) -> Text | None:
    """Any psyker may choose, since an Overload can give them Smash a moment before a fight."""
    armed = any(Trait.SMASH in view.weapons[id].traits for id in model.weapons)
    return None if armed or model.has(Trait.SMASH) or model.is_psyker else say("no-smash", name=model.name)


@move(during=in_play, checks=unless(_why_cannot_smash), group="actions", any_unit=True)
def smash(turn: Turn, me: Model, trade: Smash) -> None:
    audience: Audience = "gm" if me.side is Side.ALIENS else "all"
    turn.title(say("smash-chosen", name=me.name, trade=named(trade)), audience)
    me.smash = trade


def fight_all(turn: Turn) -> None:
    for combat in list(_combats(visible_view(turn.game))):
        _fight(turn, combat)
    view = visible_view(turn.game)
    turn.game.ongoing.melees = [
        (one.id, other.id)
        for one, other in ((view.models[a], view.models[b]) for a, b in view.melees)
        if not (one.is_vehicle or other.is_vehicle) and view.touch(one, other)
    ]


def _are_fighting(view: View, one: Model, other: Model) -> bool:
    return one.side is not other.side and view.touch(one, other)


def _combats(view: View) -> Iterator[list[Model]]:
    """The groups of models that are joined by melees, each in roster order."""
    groups: list[set[str]] = []
    for one, other in view.melees:
        if _are_fighting(view, view.models[one], view.models[other]):
            touching = [group for group in groups if one in group or other in group]
            groups = [*(group for group in groups if group not in touching), {one, other}.union(*touching)]
    return ([model for model in view.standing if model.id in group] for group in groups)


def _fight(turn: Turn, combat: list[Model]) -> None:
    view = visible_view(turn.game)
    turn.title(say("melee", names=short_list([model.name for model in combat])), rank="spare")
    sides = {model.id: model.side for model in combat}
    fighters = [model for model in combat if not model.is_vehicle]
    afraid = {model.id for model in fighters if _fails_fear(turn, view, model)}

    def skill(model: Model) -> int:
        return 1 if model.id in afraid else model.stat(Stat.WS)

    lost: Counter[Side] = Counter()
    fighters.sort(key=lambda model: -model.stat(Stat.I))
    for _, together in groupby(fighters, key=lambda model: model.stat(Stat.I)):
        # Models of equal Initiative strike together, so all choose their targets before any of them falls.
        blows = [(m, foes[0], attacks(view, m, foes[0])) for m in together if (foes := view.foes(m))]
        for model, foe, made in blows:
            if made.count and foe.wounds:
                need = hit_need(skill(model), skill(foe))
                notes = listed([say("skills", skill=skill(model), against=skill(foe)), *made.notes])
                purpose = say("to-strike", name=model.name, target=foe.name, need=need, basis=notes)
                turn.title(say("strikes-gist", name=model.name, target=foe.name))
                for weapon in (view.weapons[id] for id in model.weapons):
                    if weapon.kind is WeaponKind.MELEE:
                        note_attack(turn, model, weapon.name, foe)
                hits = successes(turn, made.count, need, purpose, "hits")
                lost[sides[foe.id]] += strike(turn, foe, hits, made.blow)
    _outcome(turn, view, combat, lost)


def _fails_fear(turn: Turn, view: View, model: Model) -> bool:
    if not model.is_soldier or model.side is Side.ALIENS or view.is_fearless(model):
        return False
    return not leadership_test(turn, model, say("test-fear", name=model.name))


def _outcome(turn: Turn, view: View, combat: list[Model], lost: Counter[Side]) -> None:
    loser = max(Side, key=lambda side: lost[side])
    margin = lost[loser] - lost[loser.other]
    losers = [m for m in combat if m.side is loser and view.is_engaged(m) and not view.is_fearless(m)]
    for model in losers if margin else ():
        modifiers = [Modifier(say("melee-lost"), -margin)]
        if not leadership_test(turn, model, say("test-morale", name=model.name), modifiers, morale=True):
            fall_back(turn, model)
