"""The checks and pickers that many moves share."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Protocol

from bot.api import NAME_LIMIT, Label, Number, Option, Pick, Text, Words, say
from plugins.ufo.state.fighters import Condition, Fighter, Operative
from plugins.ufo.state.game import Look, actor
from plugins.ufo.state.kit import DEAREST, WeaponTemplate


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Label: ...


def option(
    thing: Named, why_not: Text | None = None, note: Label | None = None, rare: bool = False
) -> Option:
    return Option(thing.id, thing.name, thing, note, why_not, rare)


def options(things: Iterable[Named]) -> list[Option]:
    return [option(thing) for thing in things]


def unless(allowed: object, key: str, **args: int | Label) -> Text | None:
    """None if `allowed`, or else the message `key` as the reason for a refusal."""
    return None if allowed else say(key, **args)


def by_gm(ask: Look) -> bool:
    return ask.table.is_gm(ask.user)


def in_control(ask: Look) -> Text | None:
    """The GM plays an operative who has lost their nerve."""
    me = actor(ask)
    return unless(not me.down, "is-unconscious", name=me.name) or unless(
        not me.out_of_control or by_gm(ask), "out-of-control", name=me.name
    )


def in_the_scene(ask: Look) -> Text | None:
    me = actor(ask)
    return unless(me.deployed or not ask.view.mission, "not-deployed", name=me.name) or in_control(ask)


def has_action(ask: Look) -> Text | None:
    """At the base there are no rounds, so actions never run out."""
    me = actor(ask)
    return in_the_scene(ask) or unless(me.stance.actions or not ask.view.mission, "has-acted", name=me.name)


def why_pinned(fighter: Fighter) -> Text | None:
    return unless(not fighter.pinned, "is-pinned", name=fighter.name)


def why_too_far(me: Operative, other: Operative) -> Text | None:
    apart = me.has(Condition.OUT_OF_REACH) or other.has(Condition.OUT_OF_REACH)
    return unless(not apart, "too-far", name=other.name)


def teammates(ask: Look) -> Iterator[Operative]:
    return (one for one in ask.view.present if one.id != ask.actor)


def _weapons(ask: Look) -> list[Option]:
    return [Option(id, weapon.name, weapon) for id, weapon in ask.view.library.weapons.items()]


AnyWeapon = Annotated[WeaponTemplate, Pick(_weapons)]
AnyOperative = Annotated[Operative, Pick(lambda ask: options(ask.view.living), empty=say("no-operatives"))]
Price = Annotated[int, Number(0, DEAREST)]
ShortName = Annotated[str, Words(NAME_LIMIT)]
Name = Annotated[str, Words(60)]
Remark = Annotated[str, Words(200)]
Telling = Annotated[str, Words(1000, long=True)]
