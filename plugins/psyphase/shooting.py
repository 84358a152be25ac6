"""The shooting phase: who may fire what, and the rolls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from bot.api import Ask, Label, Odds, Option, Pick, Text, joined, listed, say
from plugins.psyphase.aiming import SNAP_NEED, Volley, aim, caught, cover_save, shot_need, snap_reason
from plugins.psyphase.cards import Play, abridged, faces, inches
from plugins.psyphase.command import (
    action,
    actor,
    friendly_fire,
    has_acted,
    is_friend,
    reach_bar,
    targets,
)
from plugins.psyphase.damage import harm_note, strike, strike_briefly
from plugins.psyphase.descriptions import weapon_text
from plugins.psyphase.field import Field
from plugins.psyphase.profiles import Stat, Weapon, WeaponKind
from plugins.psyphase.rolls import successes
from plugins.psyphase.sequence import Phase
from plugins.psyphase.spotting import reveal
from plugins.psyphase.state import Deed, Model
from plugins.psyphase.views import seen, whole
from plugins.psyphase.wounds import best_save


def fire(turn: Play, model: Model, weapon: Weapon, target: Model, *, wildly: bool = False) -> None:
    field = whole(turn.game)
    volley = aim(field, model, weapon, target)
    others = caught(field, model, weapon, target)
    purpose = say("to-hit", need=volley.need, basis=volley.basis)
    if wildly:
        volley = replace(volley, need=SNAP_NEED)
        purpose = say("wild-shot", weapon=weapon.name, target=target.name, need=volley.need)
    hits = successes(turn, volley.shots, volley.need, purpose, "hits") if volley.need else volley.shots
    strike(turn, target, hits, volley.blow)
    _splash(turn, field, model, others, hits, volley)


def _fire_briefly(turn: Play, field: Field, model: Model, weapon: Weapon, target: Model) -> None:
    """The same rolls on one line, for a card that has many shots to tell."""
    volley = aim(field, model, weapon, target)
    others = caught(field, model, weapon, target)
    dice = turn.dice.pool(volley.shots) if volley.need else []
    hits = sum(face >= volley.need for face in dice) if dice else volley.shots
    need: Label = say("brief-hit", need=volley.need)
    if volley.need != shot_need(model.stats.get(Stat.BS, 0)):
        need = say("test-of", test=need, basis=volley.basis)
    rolls = [say("brief-roll", need=need, dice=faces(dice)) if dice else volley.basis]
    shot = say("brief-shot", name=model.name, target=target.name, weapon=weapon.name)
    strike_briefly(turn, target, hits, volley.blow, shot, rolls)
    _splash(turn, field, model, others, hits, volley)


def _splash(turn: Play, field: Field, model: Model, others: list[Model], hits: int, volley: Volley) -> None:
    for other in others if hits else ():
        reveal(turn, other)
        turn.tell(say("also-hit", name=other.name))
        cover = cover_save(field, model, other) if volley.need else 0
        strike(turn, other, hits, replace(volley.blow, cover=cover))


def guns(field: Field, model: Model) -> list[str]:
    return [id for id in dict.fromkeys(model.weapons) if field.weapons[id].kind is not WeaponKind.MELEE]


def weapon_bar(field: Field, model: Model, id: str) -> Text | None:
    weapon = field.weapons[id]
    if id in model.reloading:
        return say("is-reloading", weapon=weapon.name)
    reason = None if weapon.can_snap else snap_reason(model, weapon)
    return reason and say("cannot-snap", weapon=weapon.name, reason=reason)


def shoot_bar(field: Field, model: Model) -> Text | None:
    if field.is_engaged(model):
        return say("is-engaged", name=model.name)
    armed = guns(field, model) and model.stat(Stat.BS)
    return has_acted(model) or (None if armed else say("no-gun", name=model.name))


def shots_open(field: Field, model: Model) -> Iterator[tuple[str, Model]]:
    """Every weapon and target that it could choose now, the nearest targets first."""
    if shoot_bar(field, model):
        return
    ranges = {id: field.weapons[id].range for id in guns(field, model) if not weapon_bar(field, model, id)}
    for target in field.in_reach(model, max(ranges.values())) if ranges else ():
        yield from ((id, target) for id, reach in ranges.items() if field.distance(model, target) <= reach)


def take_in_hand(model: Model, weapon: str) -> None:
    model.weapons.sort(key=lambda id: id != weapon)


def _weapons(ask: Ask[Field]) -> list[Option]:
    """The one with the longest reach comes first, so that the default has every target."""
    field, model = ask.view, actor(ask)
    ids = sorted(guns(field, model), key=lambda id: -field.weapons[id].range)
    return [
        Option(id, weapon.name, note=weapon_text(weapon), why_not=weapon_bar(field, model, id))
        for id in ids
        if (weapon := field.weapons[id])
    ]


def _targets(ask: Ask[Field]) -> list[Option]:
    field, model = ask.view, actor(ask)
    reach = field.weapons[ask.args["weapon"]].range
    return targets(field, model, lambda target: reach_bar(field, model, target, reach))


def _odds(ask: Ask[Field]) -> Odds:
    field, model, target = ask.view, actor(ask), ask.args["target"]
    weapon = field.weapons[ask.args["weapon"]]
    volley = aim(field, model, weapon, target)
    hit = say("odds-hit", shots=volley.shots, need=volley.need) if volley.need else volley.basis
    rolls = listed([hit, harm_note(volley.blow, target), best_save(volley.blow, target)[1]])
    others = caught(field, model, weapon, target)
    enemies = [other.name for other in others if not is_friend(model, other)]
    also = say("odds-also", names=abridged(enemies)) if enemies else None
    detail = joined(inches(field.distance(model, target)), rolls, also)
    return Odds(volley.chance(target), detail, friendly_fire(model, [target, *others]))


Gun = Annotated[str, Pick(_weapons, first=True)]
Target = Annotated[Model, Pick(_targets, empty=say("no-enemies"))]


@action(shoot_bar, Phase.SHOOTING, odds=_odds, button=True)
def shoot(turn: Play, me: Model, weapon: Gun, target: Target) -> None:
    reveal(turn, me)
    gun, distance = turn.game.weapons[weapon], inches(seen(turn.game).distance(me, target))
    turn.title(say("shoots", name=me.name, target=target.name, weapon=gun.name, distance=distance))
    _spend(me, weapon, gun)
    fire(turn, me, gun, target)


def shoot_by_itself(turn: Play, field: Field, model: Model, weapon: str, target: Model) -> None:
    reveal(turn, model)
    _spend(model, weapon, field.weapons[weapon])
    _fire_briefly(turn, field, model, field.weapons[weapon], target)


def _spend(model: Model, id: str, gun: Weapon) -> None:
    model.acted = True
    take_in_hand(model, id)
    if gun.kind in (WeaponKind.RAPID_FIRE, WeaponKind.HEAVY):
        model.did(Deed.FIRED_HEAVY)
