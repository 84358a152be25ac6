"""What a turn is worth in named terms, and the temperaments that weigh those terms."""

from functools import cache
from typing import Annotated, NamedTuple, Self

from pydantic import Field

from bot.engine.content.model import Content, Name
from bot.engine.text.labels import say
from bot.kit.library import ContentLibrary


class Worth(NamedTuple):
    """What a turn is expected to bring. Rulesets keep to these scales, so that temperaments fit them all."""

    harm: float = 0
    """Enemies put out of the fight: a 60% shot that takes half of one's Health is 0.3. Friends subtract."""
    risk: float = 0
    """The same measure, of what the unit will suffer before its next turn."""
    cover: float = 0
    """Where it ends: from 0 in the open to 1 in the best cover."""
    closing: float = 0
    """How much nearer it gets to the enemy, in full moves. Negative if it backs off."""
    goal: float = 0
    """How much nearer it gets to `Brief.destination`, in full moves. Working on an objective is 1."""
    control: float = 0
    """Enemy turns spoilt without harm, as by suppression, panic or mind control."""
    ambush: float = 0
    """The harm that it expects to do later by waiting, aiming or preparing."""
    support: float = 0
    """Friends kept in or brought into the fight: first aid, a blessing, a call for help."""
    cost: float = 0
    """Scarce things used up, such as a grenade."""

    def score(self, weights: "Worth") -> float:
        harm, risk, cover, closing, goal, control, ambush, support, cost = self
        return (
            harm * weights.harm
            - risk * weights.risk
            + cover * weights.cover
            + closing * weights.closing
            + goal * weights.goal
            + control * weights.control
            + ambush * weights.ambush
            + support * weights.support
            - cost * weights.cost
        )


Weight = Annotated[float, Field(ge=-100, le=100)]


class Temperament(Content):
    """How much a unit cares for each term of `Worth`. The defaults are a skirmisher's."""

    name: Name
    harm: Weight = 10
    risk: Weight = 5
    cover: Weight = 1.5
    closing: Weight = 1
    goal: Weight = 2
    control: Weight = 4
    ambush: Weight = 4
    support: Weight = 6
    cost: Weight = 2
    nerve: Annotated[float, Field(ge=0, le=1)] = 0.75
    """It breaks once its side has lost this share of its units. At 1 it never does."""
    roams: bool = True
    """Otherwise it neither patrols nor searches, and fights near where it started."""

    @property
    def weights(self) -> Worth:
        return Worth(*(getattr(self, term) for term in Worth._fields))


def _built_in(id: str, **weights: float) -> tuple[str, Temperament]:
    return id, Temperament.model_validate({"name": say(f"temperament-{id}"), **weights})


TEMPERAMENTS = dict(
    [
        _built_in("skirmisher"),
        _built_in("brute", harm=12, risk=0.5, cover=0.1, closing=3, control=1, ambush=0.5, cost=1, nerve=1),
        _built_in("sniper", risk=8, cover=2.5, closing=0.2, control=2, ambush=8),
        _built_in("guard", risk=4, cover=2, closing=0, goal=4, control=5, ambush=8, nerve=1, roams=False),
        _built_in("controller", harm=6, risk=7, cover=2, closing=0.6, control=12, support=10, nerve=0.65),
        _built_in("coward", harm=6, risk=12, cover=3, closing=0.2, support=10, nerve=0.4),
    ]
)
DEFAULT_TEMPERAMENT = "skirmisher"


class PolicyLibrary(ContentLibrary):
    """Its built-in content has the kit's temperaments.

    A subclass declares `temperaments: dict[Id, Temperament] = things()` where it wants them listed.
    """

    @classmethod
    @cache
    def built_in(cls) -> Self:
        library = super().built_in()
        return library.model_copy(update={"temperaments": TEMPERAMENTS | dict(library)["temperaments"]})
