"""The shooting phase: who may fire what, and the rolls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from bot.api import Ask, Label, Odds, Option, Pick, Roll, Text, joined, listed, say
from plugins.psyphase.content.profiles import Stat, Weapon, WeaponKind
from plugins.psyphase.rules.actions import (
    action,
    actor,
    enemy_options,
    friendly_fire,
    has_acted,
    is_friend,
    target_pick,
    why_cannot_reach,
)
from plugins.psyphase.rules.combat.aiming import SNAP_NEED, Volley, aim, also_hit, snap_reason, wound_chance
from plugins.psyphase.rules.combat.blasts import caught_by, fire_blast, push, set_off, strike_bystander
from plugins.psyphase.rules.combat.damage import harm_note
from plugins.psyphase.rules.combat.wounds import best_save
from plugins.psyphase.rules.descriptions import weapon_text
from plugins.psyphase.rules.rolls import IMPOSSIBLE, successes
from plugins.psyphase.rules.tabletop.alertness import make_noise
from plugins.psyphase.rules.tabletop.spotting import reveal
from plugins.psyphase.rules.wording import dice_text, inches, note_attack, short_list
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Deed, Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import full_view


def fire(turn: Turn, model: Model, weapon: Weapon, target: Model, *, wildly: bool = False) -> None:
    view = full_view(turn.game)
    volley = aim(view, model, weapon, target)
    purpose = say("to-hit", need=volley.need, basis=volley.basis)
    note_attack(turn, model, weapon.name, target)
    if weapon.blast:
        for _ in range(volley.shots):
            fire_blast(turn, model, weapon, target, volley)
        return
    if wildly:
        turn.title(say("fires-wildly-at", name=model.name, target=target.name))
        volley = replace(volley, need=SNAP_NEED, second_need=IMPOSSIBLE)
        purpose = say("wild-shot", weapon=weapon.name, target=target.name, need=volley.need)
    hits = _roll_to_hit(turn, volley, purpose)
    struck = [target, *also_hit(view, model, weapon, target)] if hits else []
    for other in struck:
        strike_bystander(turn, other, hits, volley.blow, is_target=other is target)
    push(turn, struck, model.at, weapon.push, model.at)


def _roll_to_hit(turn: Turn, volley: Volley, purpose: Text) -> int:
    if not volley.need:
        return volley.shots
    if volley.second_need == IMPOSSIBLE:
        return successes(turn, volley.shots, volley.need, purpose, "hits")
    dice = turn.dice.pool(volley.shots)
    if (hits := sum(face >= volley.need for face in dice)) < volley.shots:
        turn.show(Roll(dice_text(dice), purpose=purpose, outcome=say("hits", count=hits), gist=""))
        dice, purpose = turn.dice.pool(volley.shots - hits), say("to-hit-again", need=volley.second_need)
        hits += sum(face >= volley.second_need for face in dice)
    outcome = say("hits", count=hits)
    turn.show(Roll(dice_text(dice), purpose=purpose, outcome=outcome, gist="" if hits else outcome))
    return hits


def guns(view: View, model: Model) -> list[str]:
    return [id for id in dict.fromkeys(model.weapons) if view.weapons[id].kind is not WeaponKind.MELEE]


def why_cannot_fire(view: View, model: Model, id: str) -> Text | None:
    weapon = view.weapons[id]
    if id in model.reloading:
        return say("is-reloading", weapon=weapon.name)
    reason = None if weapon.can_snap else snap_reason(model, weapon)
    return reason and say("cannot-snap", weapon=weapon.name, reason=reason)


def why_cannot_shoot(view: View, model: Model) -> Text | None:
    if view.is_engaged(model):
        return say("is-engaged", name=model.name)
    armed = guns(view, model) and model.stat(Stat.BS)
    return has_acted(model) or (None if armed else say("no-gun", name=model.name))


def why_cannot_aim(view: View, model: Model, weapon: Weapon, target: Model) -> Text | None:
    """Nobody chooses to shoot into a melee, nor to lay a blast or a template over one."""
    covered = [target, *also_hit(view, model, weapon, target)] if view.melees else ()
    return next(
        (say("no-shots-into-melee", name=each.name) for each in covered if view.is_engaged(each)), None
    )


def possible_shots(view: View, model: Model) -> Iterator[tuple[str, Model]]:
    """Every weapon and target that a model could choose now, the nearest targets first."""
    if why_cannot_shoot(view, model):
        return
    ranges = {id: view.weapons[id].range for id in guns(view, model) if not why_cannot_fire(view, model, id)}
    for target in view.in_reach(model, max(ranges.values())) if ranges else ():
        for id, reach in ranges.items():
            if view.distance(model, target) <= reach and not why_cannot_aim(
                view, model, view.weapons[id], target
            ):
                yield id, target


def take_in_hand(model: Model, weapon: str) -> None:
    model.weapons.sort(key=lambda id: id != weapon)


def _weapons(ask: Ask[View]) -> list[Option]:
    """The longest range comes first, so that the default weapon can reach every target."""
    view, model = ask.view, actor(ask)
    ids = sorted(guns(view, model), key=lambda id: -view.weapons[id].range)
    return [
        Option(id, weapon.name, note=weapon_text(weapon), why_not=why_cannot_fire(view, model, id))
        for id in ids
        if (weapon := view.weapons[id])
    ]


def _targets(ask: Ask[View], only: str = "") -> list[Option]:
    view, model = ask.view, actor(ask)
    weapon = view.weapons[ask.args["weapon"]]

    def why_cannot(target: Model) -> Text | None:
        return why_cannot_reach(view, model, target, weapon.range) or why_cannot_aim(
            view, model, weapon, target
        )

    return enemy_options(view, model, why_cannot, only)


def _hit_note(weapon: Weapon, volley: Volley) -> Label:
    if not volley.need:
        return say("odds-scatters") if weapon.blast else volley.basis
    hit = say("odds-hit", shots=volley.shots, need=volley.need)
    return hit if volley.second_need == IMPOSSIBLE else say("odds-again", first=hit, need=volley.second_need)


def _odds(ask: Ask[View]) -> Odds:
    view, model, target = ask.view, actor(ask), ask.args["target"]
    weapon = view.weapons[ask.args["weapon"]]
    volley = aim(view, model, weapon, target)
    rolls = listed(
        [_hit_note(weapon, volley), harm_note(volley.blow, target), best_save(volley.blow, target)[1]]
    )
    others = also_hit(view, model, weapon, target)
    pieces = set_off(view, target.at, weapon.blast) if weapon.blast else []
    others += (m for m in caught_by(view, pieces) if m is not target and m not in others)
    enemies = [other.name for other in others if not is_friend(model, other)]
    also = say("odds-also", names=short_list(enemies)) if enemies else None
    detail = joined(
        inches(view.distance(model, target)),
        rolls,
        also,
        *(say("odds-sets-off", piece=each.label) for each in pieces[:1]),
    )
    return Odds(wound_chance(view, model, weapon, target), detail, friendly_fire(model, [target, *others]))


Gun = Annotated[str, Pick(_weapons, first=True)]
Target = Annotated[Model, target_pick(_targets)]


@action(why_cannot_shoot, Phase.SHOOTING, odds=_odds, button=True)
def shoot(turn: Turn, me: Model, weapon: Gun, target: Target) -> None:
    reveal(turn, me)
    view, gun = full_view(turn.game), turn.game.weapons[weapon]
    make_noise(turn.game, me, target)
    me.acted = True
    take_in_hand(me, weapon)
    if gun.bars_charge:
        me.did(Deed.FIRED_HEAVY)
    distance = inches(view.distance(me, target))
    turn.title(
        say("shoots", name=me.name, target=target.name, weapon=gun.name, distance=distance),
        gist=say("shoots-gist", name=me.name, target=target.name),
    )
    fire(turn, me, gun, target)
