"""One annotation on a field lets the GM change it."""

from enum import StrEnum, auto
from typing import Annotated

import pytest
from pydantic import BaseModel

from bot.api import Editable, Refusal, Switch, Toggle, conditions_of, say, switches_of, values_of


class Skill(StrEnum):
    AIM = auto()
    WILL = auto()


class Posture(BaseModel):
    cover: Annotated[int, Editable(0, 2, mission_only=True)] = 0
    dug_in: Annotated[bool, Toggle(when=lambda owner: owner.health)] = False


class Trooper(BaseModel):
    health: Annotated[int, Editable(0, lambda owner: owner.max_health)] = 3
    max_health: Annotated[int, Editable(1, 9)] = 5
    medic: Annotated[bool, Editable(0, 1, message="may-operate")] = False
    skills: Annotated[dict[Skill, int], Editable(among=(4, 6))] = {Skill.AIM: 4}
    on_fire: Annotated[bool, Toggle(condition=True)] = False
    veteran: Annotated[bool, Toggle()] = True
    kills: int = 0
    posture: Posture = Posture()


def by_id(things):
    return {thing.id: thing for thing in things}


def test_only_marked_fields_are_listed_with_their_names_and_numbers():
    assert [(value.id, value.name.key, value.now) for value in values_of(Trooper())] == [
        ("health", "value-health", 3),
        ("max_health", "value-max-health", 5),
        ("medic", "may-operate", 0),
        ("aim", "skill-aim", 4),
        ("will", "skill-will", 0),
        ("cover", "value-cover", 0),
    ]


def test_a_number_is_stored_in_its_own_field_with_that_fields_type():
    trooper = Trooper()
    for id, number in {"health": 5, "medic": 1, "will": 6, "cover": 2}.items():
        by_id(values_of(trooper))[id].set(None, number)
    assert (trooper.health, trooper.skills, trooper.posture.cover) == (5, {"aim": 4, "will": 6}, 2)
    assert trooper.medic is True


@pytest.mark.parametrize(
    ("id", "number", "reason"),
    [
        ("health", 6, say("bad-number", what=say("value-health"), typed="6", least=0, most=5)),
        ("health", -1, say("bad-number", what=say("value-health"), typed="-1", least=0, most=5)),
        ("aim", 5, say("bad-value", what=say("skill-aim"), allowed=["4", "6"])),
    ],
)
def test_a_number_that_is_not_allowed_is_refused_and_changes_nothing(id, number, reason):
    trooper = Trooper()
    with pytest.raises(Refusal) as refusal:
        by_id(values_of(trooper))[id].set(None, number)
    assert (refusal.value.reason, trooper) == (reason, Trooper())


def test_a_setter_takes_the_place_of_the_assignment():
    trooper, calls = Trooper(), []
    by_id(values_of(trooper, {"cover": lambda *given: calls.append(given)}))["cover"].set("turn", 1)
    assert (calls, trooper.posture.cover) == ([("turn", trooper, 1)], 0)


def test_what_does_not_apply_now_is_not_listed():
    assert "cover" not in by_id(values_of(Trooper(), in_mission=False))
    assert list(by_id(switches_of(Trooper()))) == ["on-fire", "veteran", "dug-in"]
    assert list(by_id(switches_of(Trooper(health=0)))) == ["on-fire", "veteran"]


def test_a_condition_is_shown_while_its_switch_is_on():
    trooper = Trooper()
    for shown in ([say("switch-on-fire")], []):
        by_id(switches_of(trooper))["on-fire"].flip(None)
        assert conditions_of(trooper) == shown


def test_each_member_of_an_enum_can_be_given_and_taken_away():
    held = [Skill.AIM]
    aim, will = Switch.each(Skill, held)
    assert (aim.option().note, will.option().note) == (say("switch-is-on"), None)
    aim.flip(None)
    will.flip(None)
    assert held == [Skill.WILL]
