"""Operations, ward care and discharge."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from bot.api import By, Label, Modifier, Odds, Option, Pick, Text, at_base, move, say, signed
from plugins.ufo.rules.base.admission import tell_stay
from plugins.ufo.rules.base.command import in_command
from plugins.ufo.rules.base.jobs import RESTS_FROM, why_cannot_serve
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.pickers import option
from plugins.ufo.rules.core.rolls import Insight, band_odds, modifiers, odds_on, roll_with, stat_odds
from plugins.ufo.rules.core.tracks import change_stress
from plugins.ufo.state.base import STAFF_STRESS, Post, Staffer
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn, actor
from plugins.ufo.state.penalties import penalties
from plugins.ufo.state.terms import Band, Stat

VISITING_SKILL = 2


def _skill(staffer: Staffer) -> list[Modifier]:
    return [Modifier(say("value-skill"), staffer.skill), *penalties(6, staffer.stress, physical=False)]


def _why_not_operate(patient: Operative) -> Text | None:
    assert patient.stay is not None
    return unless(not patient.stay.cost, "stay-unpaid", name=patient.name, cost=patient.stay.cost) or unless(
        not patient.day.operated_on, "operated-already", name=patient.name
    )


def _surgery_patients(ask: Ask) -> Iterator[Option]:
    waiting = (one for one in ask.view.living if one.stay and one.stay.operations and one.id != ask.actor)
    return (option(one, _why_not_operate(one)) for one in waiting)


SurgeryPatient = Annotated[Operative, Pick(_surgery_patients, empty=say("no-cases"))]


def _operate(
    turn: Turn,
    medic: Operative | None,
    bonuses: Sequence[Modifier],
    patient: Operative,
    by: Label | None = None,
) -> None:
    purpose = say("operation-by", name=by, patient=patient.name) if by else None
    band = roll_with(turn, medic, bonuses, "operation-result", purpose=purpose)
    patient.day.operated_on = True
    if band.success and patient.stay:
        patient.stay.operations -= 1


def _on_duty(ask: Ask) -> Text | None:
    return why_cannot_serve(actor(ask))


def _is_medic(ask: Ask) -> Text | None:
    return unless(actor(ask).medic, "not-a-medic")


def _has_strength_left(ask: Ask) -> Text | None:
    me = actor(ask)
    return unless(me.stress > 0 or not me.day.operations, "too-tired", name=me.name)


@move(during=at_base, checks=[_is_medic, _on_duty, _has_strength_left], odds=odds_on(Stat.MIND), group="work")
def operate(turn: Turn, me: Operative, patient: SurgeryPatient, insight: Insight = False) -> None:
    turn.title(say("operates", name=me.name, patient=patient.name))
    _operate(turn, me, modifiers(me, Stat.MIND, insight), patient)
    if me.day.operations:
        change_stress(turn, me, -1)
    me.day.operations += 1
    me.day.tending = True
    tell_stay(turn, patient)


def _staff_operate(turn: Turn, surgeon: Staffer, patient: Operative, by: Label | None) -> None:
    _operate(turn, None, _skill(surgeon), patient, by)
    if surgeon.operations:
        surgeon.stress = max(0, surgeon.stress - 1)
    surgeon.operations += 1


def _surgeons(ask: Ask) -> Iterator[Option]:
    for one in ask.view.base.staff:
        if one.post is Post.SURGEON:
            fresh = one.stress > 0 or not one.operations
            yield option(
                one,
                unless(fresh, "too-tired", name=one.name),
                say("rated", what=say("value-skill"), amount=signed(one.skill)),
            )


def _surgeon_odds(ask: Ask) -> Odds:
    return band_odds(_skill(ask.args["surgeon"]))


@move(by=By.PLAYER, during=at_base, checks=[in_command], odds=_surgeon_odds, group="command")
def order_surgery(
    turn: Turn,
    surgeon: Annotated[Staffer, Pick(_surgeons, first=True, empty=say("no-surgeon"))],
    patient: SurgeryPatient,
) -> None:
    turn.title(say("operates", name=surgeon.name, patient=patient.name))
    _staff_operate(turn, surgeon, patient, None)
    tell_stay(turn, patient)


@move(by=By.GM, during=at_base, group="run")
def send_surgeon(turn: Turn, patient: SurgeryPatient) -> None:
    turn.title(say("operates", name=say("visiting-surgeon"), patient=patient.name))
    _operate(turn, None, [Modifier(say("value-skill"), VISITING_SKILL)], patient)
    tell_stay(turn, patient)


def _unpaid(ask: Ask) -> Iterator[Option]:
    return (option(one) for one in ask.view.living if one.stay and one.stay.cost)


@move(by=By.GM, during=at_base, group="run")
def waive_cost(turn: Turn, patient: Annotated[Operative, Pick(_unpaid, empty=say("none-unpaid"))]) -> None:
    assert patient.stay is not None
    patient.stay.cost = 0
    turn.title(say("cost-waived", name=patient.name))
    tell_stay(turn, patient)


def _care(
    turn: Turn,
    carer: Operative | None,
    bonuses: Sequence[Modifier],
    patient: Operative,
    by: Label | None = None,
) -> None:
    purpose = say("care-by", name=by, patient=patient.name) if by else None
    stay = patient.stay

    def outcome(band: Band) -> Text:
        return Text(f"care-result.{Band.WEAK if band.success and not stay else band}")

    band = roll_with(turn, carer, bonuses, outcome, purpose=purpose)
    patient.day.cared_for = True
    if band.success:
        change_stress(turn, patient, 1)
    if band is Band.STRONG and stay:
        stay.turns = max(stay.turns - 1, 0 if stay.under_way else 1)
        if not stay.turns:
            _discharge(turn, patient)


def _in_need(ask: Ask) -> Iterator[Option]:
    for one in ask.view.living:
        if one.id != ask.actor and (one.stay or one.stress < one.max_stress) and not one.insane:
            yield option(one, unless(not one.day.cared_for, "cared-already", name=one.name))


def _care_odds(ask: Ask) -> Odds:
    """A patient who is calm already gains only from the 10+ that shortens their stay."""
    patient = ask.args["patient"]
    if patient.stress < patient.max_stress:
        return stat_odds(ask, Stat.EMPATHY)
    can_be_cut = patient.stay.under_way or patient.stay.turns > 1
    return stat_odds(ask, Stat.EMPATHY, [Band.STRONG] if can_be_cut else [])


@move(during=at_base, checks=[_on_duty], odds=_care_odds, group="work")
def ward_care(
    turn: Turn,
    me: Operative,
    patient: Annotated[Operative, Pick(_in_need, empty=say("none-in-need"))],
    insight: Insight = False,
) -> None:
    turn.title(say("cares", name=me.name, patient=patient.name))
    me.day.tending = True
    _care(turn, me, modifiers(me, Stat.EMPATHY, insight), patient)
    tell_stay(turn, patient)


def _discharge(turn: Turn, patient: Operative) -> None:
    patient.stay, patient.was_critical, patient.health = None, False, patient.max_health
    turn.tell(say("discharged", name=patient.name))


def run_infirmary(turn: Turn) -> bool:
    """True if anyone is discharged. Stays run first, so one starts the turn after its last operation."""
    everyone, staff = list(turn.game.operatives.values()), turn.game.base.staff
    patients = [one for one in everyone if one.stay]
    for patient in patients:
        if patient.stay and patient.stay.under_way:
            patient.stay.turns -= 1
            if patient.stay.turns <= 0:
                _discharge(turn, patient)
    by_skill = sorted(staff, key=lambda one: -one.skill)
    cases = [one for one in patients if one.stay and one.stay.operations and not _why_not_operate(one)]
    free = [one for one in by_skill if one.post is Post.SURGEON and not one.operations]
    for surgeon, patient in zip(free, cases, strict=False):
        _staff_operate(turn, surgeon, patient, surgeon.name)
    if medic := next((one for one in by_skill if one.post is Post.MEDIC), None):
        for one in everyone:
            if one.stress < RESTS_FROM and not (one.day.cared_for or one.insane):
                _care(turn, None, _skill(medic), one, medic.name)
    for staffer in staff:
        staffer.stress = min(staffer.stress + (not staffer.operations), STAFF_STRESS)
    return any(not patient.stay for patient in patients)
