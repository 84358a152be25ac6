"""Experience, ranks and advances."""

from typing import Annotated

from bot.api import Label, Option, Pick, Refusal, Text, Words, at_base, check_room, listed, move, named, say
from plugins.xcom.state.fighters import Attribute, Edge, Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask, actor

LEGENDARY = 80
RANK_XP = 20
BEST_DIE = 12
EDGE_LIMIT = 30

EdgeName = Annotated[str, Words(40)]


def rank_of(xp: int) -> int:
    return min(xp, LEGENDARY) // RANK_XP


def advances_due(unit: Fighter) -> int:
    return max(0, min(unit.xp, LEGENDARY) // 5 + max(0, unit.xp - LEGENDARY) // 10 - unit.advances)


def _rank_of_next(unit: Fighter) -> int:
    """An advance belongs to the rank at which it was earned, however late it is taken."""
    return rank_of(5 * (unit.advances + 1))


def _has_advance(ask: Ask) -> Text | None:
    return None if advances_due(actor(ask)) else say("no-advance", name=actor(ask).name)


def _advance(turn: Turn, unit: Fighter, gains: list[Label]) -> None:
    unit.advances += 1
    turn.title(say("advances", name=unit.name))
    turn.tell(listed(gains))


def _step(id: str, name: Label, die: int) -> Option:
    reason = say("at-best-die", trait=name) if die >= BEST_DIE else None
    return Option(id, name, note=f"d{die} → d{die + 2}" if die else say("new-skill"), why_not=reason)


def _once_a_rank(ask: Ask) -> Text | None:
    unit = actor(ask)
    return say("once-a-rank") if unit.raised_at_rank >= _rank_of_next(unit) else None


def _attributes(ask: Ask) -> list[Option]:
    return [_step(attribute, named(attribute), die) for attribute, die in actor(ask).attributes.items()]


@move(during=at_base, checks=[_has_advance, _once_a_rank], group="advances")
def raise_attribute(turn: Turn, me: Fighter, trait: Annotated[Attribute, Pick(_attributes)]) -> None:
    me.raised_at_rank = _rank_of_next(me)
    die = min(BEST_DIE, me.attributes[trait] + 2)
    me.attributes[trait] = die
    _advance(turn, me, [say("trait-die", trait=named(trait), die=die)])


def _skills(ask: Ask) -> list[Option]:
    return [_step(id, skill.name, actor(ask).skills.get(id, 0)) for id, skill in ask.view.skills.items()]


@move(during=at_base, checks=[_has_advance], group="advances")
def raise_skills(turn: Turn, me: Fighter, skills: Annotated[list[str], Pick(_skills, many=True)]) -> None:
    known = turn.game.skills
    below = {id for id, die in me.skills.items() if die < me.attributes[known[id].attribute]}
    cheap = below.intersection(skills)
    if len(skills) > 2 or (len(skills) == 2 and len(cheap) < 2):
        raise Refusal(say("too-many-skills"))
    if len(cheap) == 1 and len(below) > 1:
        raise Refusal(
            say("pick-another-skill", names=[known[id].name for id in me.skills if id in below - cheap])
        )
    for id in skills:
        me.skills[id] = min(BEST_DIE, me.skills.get(id, 2) + 2)
    _advance(turn, me, [say("trait-die", trait=known[id].name, die=me.skills[id]) for id in skills])


def _edges(ask: Ask) -> list[Option]:
    has = actor(ask).edges
    lacks_luck = None if Edge.LUCK in has else say("needs-luck")
    return [
        Option(
            edge,
            named(edge),
            edge,
            Text(f"{named(edge).key}.help"),
            lacks_luck if edge is Edge.GREAT_LUCK else None,
        )
        for edge in Edge
        if edge not in (*has, Edge.BAD_LUCK)
    ]


@move(during=at_base, checks=[_has_advance], group="advances")
def take_edge(turn: Turn, me: Fighter, edge: Annotated[Edge, Pick(_edges)]) -> None:
    me.edges.append(edge)
    _advance(turn, me, [named(edge)])


def add_own_edge(unit: Fighter, name: str) -> None:
    check_room(len(unit.own_edges) + 1, EDGE_LIMIT, say("edges"))
    unit.own_edges.append(name)


@move(during=at_base, checks=[_has_advance], group="advances")
def name_edge(turn: Turn, me: Fighter, name: EdgeName) -> None:
    add_own_edge(me, name)
    _advance(turn, me, [name])
