"""The shooting phase: who may fire what, and the rolls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from bot.api import Ask, Odds, Option, Pick, Text, joined, listed, say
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
from plugins.psyphase.rules.combat.aiming import (
    SNAP_NEED,
    aim,
    also_hit,
    cover_save,
    snap_reason,
)
from plugins.psyphase.rules.combat.damage import harm_note, strike
from plugins.psyphase.rules.combat.wounds import best_save
from plugins.psyphase.rules.descriptions import weapon_text
from plugins.psyphase.rules.rolls import successes
from plugins.psyphase.rules.tabletop.alertness import make_noise
from plugins.psyphase.rules.tabletop.spotting import reveal
from plugins.psyphase.rules.wording import inches, note_attack, short_list
from plugins.psyphase.state.game import Turn
from plugins.psyphase.state.model import Deed, Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.view import View
from plugins.psyphase.state.visibility import full_view


def fire(turn: Turn, model: Model, weapon: Weapon, target: Model, *, wildly: bool = False) -> None:
    view = full_view(turn.game)
    volley = aim(view, model, weapon, target)
    others = also_hit(view, model, weapon, target)
    purpose = say("to-hit", need=volley.need, basis=volley.basis)
    note_attack(turn, model, weapon.name, target)
    if wildly:
        turn.title(say("fires-wildly-at", name=model.name, target=target.name))
        volley = replace(volley, need=SNAP_NEED)
        purpose = say("wild-shot", weapon=weapon.name, target=target.name, need=volley.need)
    hits = successes(turn, volley.shots, volley.need, purpose, "hits") if volley.need else volley.shots
    strike(turn, target, hits, volley.blow)
    for other in others if hits else ():
        reveal(turn, other)
        turn.title(say("also-hit", name=other.name))
        cover = cover_save(view, model, other) if volley.need else 0
        strike(turn, other, hits, replace(volley.blow, cover=cover))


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


def possible_shots(view: View, model: Model) -> Iterator[tuple[str, Model]]:
    """Every weapon and target that a model could choose now, the nearest targets first."""
    if why_cannot_shoot(view, model):
        return
    ranges = {id: view.weapons[id].range for id in guns(view, model) if not why_cannot_fire(view, model, id)}
    for target in view.in_reach(model, max(ranges.values())) if ranges else ():
        yield from ((id, target) for id, reach in ranges.items() if view.distance(model, target) <= reach)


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
    reach = view.weapons[ask.args["weapon"]].range
    return enemy_options(view, model, lambda target: why_cannot_reach(view, model, target, reach), only)


def _odds(ask: Ask[View]) -> Odds:
    view, model, target = ask.view, actor(ask), ask.args["target"]
    weapon = view.weapons[ask.args["weapon"]]
    volley = aim(view, model, weapon, target)
    hit = say("odds-hit", shots=volley.shots, need=volley.need) if volley.need else volley.basis
    rolls = listed([hit, harm_note(volley.blow, target), best_save(volley.blow, target)[1]])
    others = also_hit(view, model, weapon, target)
    enemies = [other.name for other in others if not is_friend(model, other)]
    also = say("odds-also", names=short_list(enemies)) if enemies else None
    detail = joined(inches(view.distance(model, target)), rolls, also)
    return Odds(volley.chance(target), detail, friendly_fire(model, [target, *others]))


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
