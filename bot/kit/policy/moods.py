"""What all opposing units do alike: patrol, call friends, search, follow an intent, and break."""

from collections.abc import Sequence
from math import dist
from typing import Any

from bot.engine.display.drawing import Point
from bot.engine.play.turn import Turn
from bot.engine.text.labels import say
from bot.kit.policy.candidates import Brief, Mood, Troop
from bot.kit.policy.memory import Memory, Mind, StandingIntent
from bot.kit.policy.situation import Situation
from bot.kit.policy.temperaments import Worth

_MEMORY_TURNS = 4
"""How long a place where an enemy was seen is worth searching."""
_ROUNDS_TO_ESCAPE = 2
"""For a broken unit that the squad keeps in sight. One that it has lost needs a single round."""
_PATROL_LEG = 2
_SWEEP_LEG = 4
"""The rounds for which a unit heads for one place."""
_QUARRY_WEIGHT = 3


def take_stock(turn: Turn[Any], side: Situation) -> None:
    """Once a round, before the side chooses: friends are called, leads go cold, and the beaten break."""
    memory = side.memory
    if memory.round == side.round:
        return
    memory.round = side.round
    for troop in side.friends:
        mind = memory.mind(troop.id)
        mind.post = mind.post or (float(troop.at[0]), float(troop.at[1]))
    _age_sightings(side)
    known = {troop.id for troop in side.policy.troops(side.viewer.public)}
    _call_friends(turn, side, known)
    _check_nerve(turn, side, known)


def _age_sightings(side: Situation) -> None:
    memory, near = side.memory, side.policy.stride / 3
    for id, sighting in list(memory.sightings.items()):
        sighting.age += 1
        is_searched = sighting.age > 1 and any(dist(f.at, sighting.at) <= near for f in side.friends)
        if id not in side.troops and (is_searched or sighting.age > _MEMORY_TURNS):
            del memory.sightings[id]


def _call_friends(turn: Turn[Any], side: Situation, known: set[str]) -> None:
    """The card tells of a side's first calls whether or not anyone hears, so it betrays no hidden friend."""
    minds, heard = side.memory.minds, []
    calm = [troop for troop in side.friends if not minds[troop.id].alerted]
    for caller in (troop for troop in side.friends if minds[troop.id].will_call):
        for troop in calm:
            if dist(troop.at, caller.at) <= side.policy.earshot:
                minds[troop.id].alerted = True
        mind = minds[caller.id]
        if caller.id in known and not mind.has_called:
            heard.append(caller.name)
            mind.has_called = True
        mind.will_call = False
    if heard:
        turn.tell(say("calls-friends", name=heard[0]))


def _check_nerve(turn: Turn[Any], side: Situation, known: set[str]) -> None:
    """A player's character under the side's control is none of its own, and neither counts nor breaks."""
    memory, characters = side.memory, side.viewer.characters
    own = [troop for troop in side.friends if troop.id not in characters]
    lost = 1 - len(own) / max(len(memory.minds.keys() - characters), 1)
    for troop in own:
        mind = memory.minds[troop.id]
        if not _is_alerted(side, mind) or mind.intent is not StandingIntent.FREE:
            mind.broken_in = 0
        elif not mind.broken_in:
            if lost and lost >= side.temperament(troop).nerve:
                mind.broken_in = side.round
                turn.tell(say("unit-breaks", name=troop.name), "all" if troop.id in known else "gm")
        elif troop.id not in known or side.round - mind.broken_in >= _ROUNDS_TO_ESCAPE:
            side.policy.escape(turn, troop.id)


def _is_alerted(side: Situation, mind: Mind) -> bool:
    return mind.alerted or not side.policy.has_map


def brief_for(side: Situation, me: Troop) -> Brief:
    """For a unit of the opposing side."""
    mind = side.memory.minds.get(me.id) or Mind()
    temperament, intent = side.temperament(me), mind.intent
    alerted = _is_alerted(side, mind) or intent is StandingIntent.HUNT
    brief = Brief(Mood.FIGHT, temperament.weights, difficulty=side.difficulty)
    if alerted:
        brief.threats = [enemy.at for enemy in side.enemies] or _leads(side.memory)
    goal = side.policy.goal(side.view, me)
    if intent is StandingIntent.HOLD:
        brief.mood = Mood.HOLD
    elif intent is StandingIntent.WITHDRAW or (mind.broken_in and intent is StandingIntent.FREE):
        brief.mood = Mood.WITHDRAW
    elif intent is StandingIntent.GUARD or not (temperament.roams or intent is StandingIntent.HUNT):
        ward = side.troops.get(mind.subject)
        post = mind.post if intent is StandingIntent.GUARD else goal or mind.post
        brief.mood, brief.destination = Mood.GUARD, ward.at if ward else post or me.at
        brief.radius = side.policy.stride / 2
    elif intent is StandingIntent.HUNT:
        _hunt(side, me, mind, brief)
    elif not alerted:
        brief.mood, brief.destination = Mood.PATROL, goal or _patrol(side, me, mind.post or me.at)
    elif side.enemies:
        brief.destination = goal
    else:
        brief.mood, brief.destination = (
            Mood.SEARCH,
            _nearest(me, brief.threats) or goal or sweep(side, mind.post),
        )
    brief.weights = in_mood(brief.weights, brief.mood)
    return brief


def _hunt(side: Situation, me: Troop, mind: Mind, brief: Brief) -> None:
    quarry = side.troops.get(mind.subject) or side.memory.sightings.get(mind.subject)
    brief.quarry = mind.subject
    brief.mood = Mood.FIGHT if side.enemies else Mood.SEARCH
    brief.destination = quarry.at if quarry else _nearest(me, brief.threats) or sweep(side, mind.post)
    brief.radius = side.policy.stride if side.enemies else 0
    weights = brief.weights
    brief.weights = weights._replace(risk=weights.risk / 2, goal=max(weights.goal, _QUARRY_WEIGHT))


def in_mood(weights: Worth, mood: Mood) -> Worth:
    match mood:
        case Mood.PATROL:
            return weights._replace(cover=0, closing=0, ambush=0, goal=max(weights.goal, 1))
        case Mood.SEARCH:
            return weights._replace(closing=0, goal=max(weights.goal, 2 * weights.cover, 1))
        case Mood.GUARD:
            return weights._replace(
                closing=0, goal=max(weights.goal, weights.harm), ambush=weights.harm * 0.8
            )
        case Mood.HOLD:
            return weights._replace(closing=0, goal=0)
        case Mood.WITHDRAW:
            return Worth(harm=1, risk=12, cover=1, closing=-4, goal=4, control=1, support=1, cost=1)
        case Mood.FIGHT:
            return weights


def _leads(memory: Memory) -> list[Point]:
    return [sighting.at for sighting in memory.sightings.values()]


def _nearest(me: Troop, places: Sequence[Point]) -> Point | None:
    return min(places, key=lambda place: dist(me.at, place), default=None)


def _patrol(side: Situation, me: Troop, post: Point) -> Point:
    near = [place for place in side.places if dist(place, post) <= 1.5 * side.policy.stride]
    return side.random("patrol", post, side.round // _PATROL_LEG).choice([post, *near])


def sweep(side: Situation, start: Point | None = None) -> Point | None:
    """With no lead at all, a unit goes from place to place, and misses none."""
    if not side.places:
        return None
    order = side.random("sweep", start).sample(side.places, len(side.places))
    return order[side.round // _SWEEP_LEG % len(order)]
