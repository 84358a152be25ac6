"""A generated mission as the GM is shown it, before they start it."""

from collections import Counter
from collections.abc import Iterator
from hashlib import blake2s

from bot.engine.text.labels import Label, say
from bot.kit.difficulty import Difficulty
from bot.kit.generator.content import GeneratorLibrary
from bot.kit.generator.sketch import Wish, premise_of
from bot.kit.missions.display import goal_name
from bot.kit.missions.plan import MissionPlan


def fingerprint(plan: MissionPlan) -> str:
    """A wish gives another mission once the content has changed. This tells the two apart."""
    return blake2s(plan.model_dump_json().encode(), digest_size=4).hexdigest()


def describe(
    library: GeneratorLibrary, wish: Wish, plan: MissionPlan, squad: int, difficulty: Difficulty
) -> Iterator[Label]:
    premise = premise_of(library, wish)
    yield plan.briefing
    yield ""
    for goal in plan.objectives.values():
        yield say("goal-optional" if goal.optional else "goal-main", name=goal_name(goal, plan.places))
    yield say("new-mission-rounds", rounds=plan.rounds)
    if premise.twist:
        yield say("new-mission-twist", name=premise.twist.name)
    held_back = {trigger.reinforce for trigger in plan.triggers} - {None}
    coming = [dict(force) for force in plan.forces if force.comes_against(squad, difficulty)]
    for key, is_later in (("new-mission-enemies", False), ("new-mission-wave", True)):
        counts = Counter(force["template"] for force in coming if (force["group"] in held_back) == is_later)
        names = [
            say("new-mission-count", name=library.enemy_kinds()[id].name, count=n) for id, n in counts.items()
        ]
        if names:
            yield say(key, names=names)
