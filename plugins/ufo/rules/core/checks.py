"""The checks that many moves share. Each gives the reason for a refusal, or None."""

from bot.api import Label, Text, say
from plugins.ufo.state.fighters import Condition, Fighter, Operative
from plugins.ufo.state.game import Ask, actor


def unless(allowed: object, key: str, **args: int | Label) -> Text | None:
    """None if `allowed`, or else the message `key` as the reason for a refusal."""
    return None if allowed else say(key, **args)


def in_control(ask: Ask) -> Text | None:
    """The GM plays an operative who has lost their nerve."""
    me = actor(ask)
    return unless(not me.down, "is-unconscious", name=me.name) or unless(
        not me.out_of_control or ask.is_gm, "out-of-control", name=me.name
    )


def in_the_scene(ask: Ask) -> Text | None:
    me = actor(ask)
    return unless(me.deployed or not ask.view.mission, "not-deployed", name=me.name) or in_control(ask)


def has_action(ask: Ask) -> Text | None:
    """At the base there are no rounds, so actions never run out."""
    me = actor(ask)
    return in_the_scene(ask) or unless(me.stance.actions or not ask.view.mission, "has-acted", name=me.name)


def why_cannot_move(fighter: Fighter) -> Text | None:
    return unless(not fighter.pinned, "is-pinned", name=fighter.name)


def not_pinned(ask: Ask) -> Text | None:
    return why_cannot_move(actor(ask))


def why_cannot_reach(me: Operative, other: Operative) -> Text | None:
    apart = me.has(Condition.OUT_OF_REACH) or other.has(Condition.OUT_OF_REACH)
    return unless(not apart, "too-far", name=other.name)
