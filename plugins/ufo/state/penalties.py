"""The penalties that low Health and Stress bring."""

from bot.api import Modifier, Text, say

Tier = tuple[Text, int, int]
"""A name, its penalty on physical rolls, and its penalty on the others."""

_WOUNDS = ((2, (say("badly-wounded"), -2, -1)), (4, (say("wounded"), -1, 0)))

_NERVES = ((1, (say("rattled"), -1, -2)), (3, (say("anxious"), 0, -1)))


def wound_tier(health: int) -> Tier | None:
    return next((tier for most, tier in _WOUNDS if health <= most), None)


def nerve_tier(stress: int) -> Tier | None:
    return next((tier for most, tier in _NERVES if stress <= most), None)


def penalties(health: int, stress: int, *, physical: bool) -> list[Modifier]:
    tiers = filter(None, (wound_tier(health), nerve_tier(stress)))
    found = (Modifier(name, of_body if physical else of_mind) for name, of_body, of_mind in tiers)
    return [modifier for modifier in found if modifier.value]
