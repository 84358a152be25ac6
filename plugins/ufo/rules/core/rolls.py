"""The roll: 2d6, a stat and modifiers, read in three bands. Odds and play use the same modifiers."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Annotated

from bot.api import Audience, Flag, Label, Modifier, Odds, Roll, Text, named, percent, say
from plugins.ufo.rules.core.experience import gain_xp
from plugins.ufo.state.fighters import Fighter, Operative
from plugins.ufo.state.game import Ask, Turn, actor
from plugins.ufo.state.penalties import penalties
from plugins.ufo.state.terms import Band, Stat

PHYSICAL = (Stat.STRENGTH, Stat.AGILITY)
SUCCESS = (Band.STRONG, Band.WEAK)


Insight = Annotated[bool, Flag(lambda ask: actor(ask).sortie.informed)]
"""The +1 for acting on the GM's answers."""

Outcomes = str | Callable[[Band], Label]
"""A message with an attribute for each band, or a function that words one."""


def modifiers(
    me: Operative, stat: Stat | Modifier, insight: bool = False, *, attack: bool = False
) -> list[Modifier]:
    """Everything added to an operative's roll. To roll +Bond, pass the Bond as `stat`."""
    edge = me.edge
    bonuses = (
        ("bonus-help", edge.helped),
        ("bonus-hindrance", -2 * edge.hindered),
        ("bonus-forward", edge.forward),
        ("bonus-burn", 3 * edge.aim if attack else edge.focus),
        ("bonus-insight", insight),
    )
    return [
        Modifier(named(stat), me.stats[stat]) if isinstance(stat, Stat) else stat,
        *penalties(me.health, me.stress, physical=stat in PHYSICAL),
        *(Modifier(say(key), int(value)) for key, value in bonuses if value),
    ]


def band_of(total: int, *, botches: bool = False) -> Band:
    if botches and total <= 3:
        return Band.BOTCH
    return Band.STRONG if total >= 10 else Band.WEAK if total >= 7 else Band.MISS


def roll_with(
    turn: Turn,
    roller: Fighter | None,
    bonuses: Sequence[Modifier],
    outcomes: Outcomes,
    *,
    botches: bool = False,
    attack: bool = False,
    purpose: Label | None = None,
    to: Audience = "all",
) -> Band:
    """Roll 2d6 and show it. An operative uses up their one-roll bonuses, and gains XP on a natural 1+1."""
    first, second = turn.dice.pool(2)
    total = first + second + sum(modifier.value for modifier in bonuses)
    band = band_of(total, botches=botches)
    words = Text(f"{outcomes}.{band}") if isinstance(outcomes, str) else outcomes(band)
    outcome = say("banded", band=named(band), words=words) if words else named(band)
    gist = say("card-result", action=purpose, results=outcome) if purpose else outcome
    is_in_a_fight = roller is not None and roller.deployed
    shown = Roll(f"{first} + {second}", bonuses, total, outcome, purpose)
    turn.show(replace(shown, gist=gist, alone=bool(purpose)) if is_in_a_fight else shown, to)
    if isinstance(roller, Operative):
        edge = roller.edge
        edge.helped = edge.hindered = False
        edge.forward = 0
        edge.aim, edge.focus = edge.aim and not attack, edge.focus and attack
        if first == second == 1:
            _xp_for_double_one(turn, roller)
    return band


def _xp_for_double_one(turn: Turn, me: Operative) -> None:
    """Rolls at the base can be repeated freely, so there a 1+1 gives XP only once a turn."""
    if not me.deployed and me.day.has_snake_eyes_xp:
        turn.tell(say("xp-once-a-turn"))
        return
    me.day.has_snake_eyes_xp |= not me.deployed
    gain_xp(turn, me, say("xp-snake-eyes"))


def roll(
    turn: Turn, me: Operative, stat: Stat, outcomes: Outcomes, insight: bool = False, *, botches: bool = False
) -> Band:
    return roll_with(turn, me, modifiers(me, stat, insight), outcomes, botches=botches)


@cache
def _shares(bonus: int, botches: bool) -> dict[Band, Fraction]:
    bands = Counter(band_of(sum(dice) + bonus, botches=botches) for dice in product(range(1, 7), repeat=2))
    return {band: Fraction(bands[band], 36) for band in Band if botches or band is not Band.BOTCH}


def band_shares(bonuses: Sequence[Modifier], *, botches: bool = False) -> dict[Band, Fraction]:
    return _shares(sum(modifier.value for modifier in bonuses), botches)


def chances(bonuses: Sequence[Modifier]) -> tuple[Fraction, Fraction]:
    """The chances of 10+ and of 7+."""
    shares = band_shares(bonuses)
    return shares[Band.STRONG], shares[Band.STRONG] + shares[Band.WEAK]


def band_odds(
    bonuses: Sequence[Modifier], wanted: Iterable[Band] = SUCCESS, *, botches: bool = False, detail: str = ""
) -> Odds:
    """The chance of rolling one of the `wanted` bands. `detail` is the message that lists every band's."""
    shares = band_shares(bonuses, botches=botches)
    key = detail or ("odds-bands-botch" if botches else "odds-bands")
    chance = sum((shares[band] for band in wanted), Fraction())
    return Odds(chance, say(key, **{band.value: percent(share) for band, share in shares.items()}))


def stat_odds(
    ask: Ask,
    stat: Stat | Modifier,
    wanted: Iterable[Band] = SUCCESS,
    *,
    botches: bool = False,
    detail: str = "",
) -> Odds:
    bonuses = modifiers(actor(ask), stat, ask.args.get("insight", False))
    return band_odds(bonuses, wanted, botches=botches, detail=detail)


def odds_on(stat: Stat, *, botches: bool = False) -> Callable[[Ask], Odds]:
    return lambda ask: stat_odds(ask, stat, botches=botches)
