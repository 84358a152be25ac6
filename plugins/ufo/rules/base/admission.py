"""Going into the infirmary."""

from bot.api import Text, at_base, move, say
from plugins.ufo.display.lines import stay_report
from plugins.ufo.rules.base.ledger import post, why_cannot_pay
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.rulings import OperativePrompt
from plugins.ufo.state.base import Account
from plugins.ufo.state.fighters import Operative, Stay
from plugins.ufo.state.game import Ask, Turn, actor, public_view
from plugins.ufo.state.options import BedOrder

WALKING_WOUNDED = 2
"""With no more Health lost than this, the bed is the player's choice."""


def stay_for(patient: Operative) -> Stay:
    lost = patient.max_health - patient.health
    if patient.was_critical:
        return Stay(operations=2, cost=50, turns=10)
    if lost >= 5:
        return Stay(operations=1, cost=30, turns=6)
    if lost >= 3:
        return Stay(operations=0, cost=5, turns=3)
    return Stay(operations=0, cost=1, turns=1)


def needs_bed(operative: Operative) -> bool:
    return operative.was_critical or operative.max_health - operative.health > WALKING_WOUNDED


def admit(turn: Turn, patient: Operative) -> None:
    turn.withdraw_all(BedChoice, subject=patient.id)
    patient.stay = stay_for(patient)
    _pay_for(turn, patient)
    tell_stay(turn, patient)


def tell_stay(turn: Turn, patient: Operative) -> None:
    if patient.stay:
        turn.tell(stay_report(patient, public_view(turn.game)))


def _pay_for(turn: Turn, patient: Operative) -> None:
    stay = patient.stay
    if stay and not why_cannot_pay(turn.game.base, stay.cost):
        post(turn, -stay.cost, Account.INFIRMARY, say("reason-infirmary", name=patient.name))
        stay.cost = 0


def admit_the_wounded(turn: Turn) -> None:
    """Admit everyone who needs a bed, and pay for waiting patients if the base now can."""
    for operative in turn.game.operatives.values():
        if operative.stay:
            _pay_for(turn, operative)
        elif needs_bed(operative) and not (operative.dying or operative.insane):
            admit(turn, operative)


class BedChoice(OperativePrompt):
    tag = "BedChoice"
    public = True

    def default(self, turn: Turn) -> None:
        operative = turn.game.operatives[self.subject]
        if turn.table.order(operative.id, BedOrder) is BedOrder.DUTY:
            turn.tell(say("stays-on-duty", name=operative.name))
        elif operative.health < operative.max_health:
            admit(turn, operative)

    def is_stale(self, turn: Turn) -> bool:
        operative = turn.game.operatives[self.subject]
        return operative.health == operative.max_health


def triage(turn: Turn, operative: Operative) -> None:
    if needs_bed(operative):
        admit(turn, operative)
    elif operative.health < operative.max_health:
        question = say("bed-choice", name=operative.name)
        turn.tell(question)
        turn.ask(BedChoice(question=question, owner=operative.id, subject=operative.id))


def _is_hurt(ask: Ask) -> Text | None:
    me = actor(ask)
    return (
        unless(not me.stay, "in-infirmary", name=me.name)
        or unless(not me.dying, "awaits-fate", name=me.name)
        or unless(me.health < me.max_health, "not-hurt", name=me.name)
    )


@move(during=at_base, checks=[_is_hurt])
def take_bed(turn: Turn, choice: BedChoice) -> None:
    go_to_infirmary(turn, turn.game.operatives[choice.subject])


@move()
def stay_on_duty(turn: Turn, choice: BedChoice) -> None:
    turn.title(say("stays-on-duty", name=turn.game.operatives[choice.subject].name))


@move(during=at_base, checks=[_is_hurt], group="self")
def go_to_infirmary(turn: Turn, me: Operative) -> None:
    turn.title(say("takes-bed", name=me.name))
    admit(turn, me)
