"""Making a trait roll on which something hangs, and buying a failed one again with a benny."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel

from bot.api import Odds, Prompt, Roll, Text, move, say, signed
from plugins.xcom.bennies import bennies_of, spend_benny
from plugins.xcom.decisions import Decision
from plugins.xcom.fighters import Fighter
from plugins.xcom.odds import chance_to_reach
from plugins.xcom.state import Turn
from plugins.xcom.traits import CRITICAL, Trial, roll_trial, successes
from plugins.xcom.view import Ask


class Stake(BaseModel):
    """What hangs on a trait roll. It is stored while a benny may still change the roll."""

    final: ClassVar[bool] = False
    """Failure has effects of its own, which wait for the owner's word. Otherwise it has none."""
    personal: ClassVar[bool] = False
    """It is about the owner's own wounds."""

    target: str = ""
    unasked: bool = False
    """It is part of a chain of reactions, or of standing orders, so nobody is waited for."""

    def resolve(self, turn: Turn, unit: Fighter, trial: Trial, results: list[int]) -> None:
        """Given a failure only if that `waits`."""

    def waits(self, result: int) -> bool:
        return self.final

    def is_worth_a_benny(self, result: int) -> bool:
        """False for a failure whose whole effect a benny undoes anyway, with no roll."""
        return True

    def is_vital(self, unit: Fighter, result: int) -> bool:
        """Whether an absent owner would spend a benny on this failure."""
        return False

    def next_better(self, trial: Trial, result: int) -> int:
        """The least result that is better for the roller than this failure."""
        return trial.target

    def verdict(self, trial: Trial, results: list[int]) -> Text:
        return say("verdict", successes=successes(results[0], trial.target))


class Failure(BaseModel):
    unit: str
    trial: Trial
    results: list[int]
    kind: str
    fields: dict[str, Any]

    @classmethod
    def of(cls, unit: Fighter, trial: Trial, stake: Stake, results: list[int]) -> Self:
        fields = stake.model_dump(mode="json") | {"unasked": False}
        return cls(unit=unit.id, trial=trial, results=results, kind=type(stake).__name__, fields=fields)

    @property
    def stake(self) -> Stake:
        kind = next(kind for kind in Stake.__subclasses__() if kind.__name__ == self.kind)
        return kind.model_validate(self.fields)


class Reroll(Prompt):
    public = True
    optional = True

    failure: Failure
    situation: str


class HeldFailure(Decision):
    """A failure that takes effect only when no benny is spent on it."""

    failure: Failure

    @property
    def unit(self) -> str:
        return self.failure.unit

    @property
    def holds_everyone(self) -> bool:
        return not self.outlasts_block

    @property
    def outlasts_block(self) -> bool:
        return self.failure.stake.personal

    def default(self, turn: Turn) -> None:
        stake = self.failure.stake
        stake.unasked = True
        _follow(turn, turn.game.units[self.unit], self.failure.trial, stake, self.failure.results)


class SecondChance(HeldFailure):
    """Its answers are on the card."""


class UnseenChance(HeldFailure):
    """An unseen alien's, of which only the GM may know. A reminder would tell the squad of it."""

    public = False
    optional = True
    blocking = True


def show_roll(turn: Turn, unit: Fighter, trial: Trial, stake: Stake | None = None) -> list[int]:
    results, dice = roll_trial(turn.dice, trial)
    total, verdict = None, stake.verdict(trial, results) if stake else None
    if results == [CRITICAL]:
        verdict = say("critical-failure")
    elif len(results) == 1:
        total = results[0]
    elif verdict:
        verdict = say("pair", name=", ".join(signed(r).lstrip("+") for r in results), value=verdict)
    turn.show(Roll(dice, trial.modifiers, total, verdict, trial.purpose), unit.audience)
    return results


def roll_for(turn: Turn, unit: Fighter, trial: Trial, stake: Stake) -> None:
    _follow(turn, unit, trial, stake, show_roll(turn, unit, trial, stake))


def _follow(turn: Turn, unit: Fighter, trial: Trial, stake: Stake, results: list[int]) -> None:
    best = max(results)
    failed, waits = best < trial.target, stake.waits(best)
    if failed and bennies_of(turn, unit) and stake.is_worth_a_benny(best):
        failure = Failure.of(unit, trial, stake, results)
        question = say("ask-reroll", what=trial.purpose, verdict=stake.verdict(trial, results))
        if not waits:
            owner, situation = None if unit.alien else unit.id, _situation(turn, failure)
            withdraw_reroll(turn, unit)
            turn.ask(Reroll(question=question, owner=owner, failure=failure, situation=situation))
        elif not stake.unasked and (not unit.alien or (unit.wild and not stake.personal)):
            _hold(turn, unit, failure, question)
            return
        elif stake.is_vital(unit, best):
            turn.tell(say("rerolls-by-order", name=unit.name), unit.audience)
            _roll_again(turn, unit, trial, stake, results)
            return
    if waits or not failed:
        stake.resolve(turn, unit, trial, results)


def _hold(turn: Turn, unit: Fighter, failure: Failure, question: Text) -> None:
    if not unit.alien:
        turn.tell(say("may-reroll", name=unit.name))
        turn.ask(SecondChance(question=question, owner=unit.id, failure=failure))
        return
    kind, line = (SecondChance, "gm-may-reroll") if unit.seen else (UnseenChance, "answer-in-inbox")
    turn.tell(say(line), unit.audience)
    turn.ask(kind(question=say("pair", name=unit.name, value=question), failure=failure))


def _roll_again(turn: Turn, unit: Fighter, trial: Trial, stake: Stake, before: list[int]) -> None:
    spend_benny(turn, unit)
    after = show_roll(turn, unit, trial, stake)
    if max(after) < max(before) and stake.final:
        turn.tell(say("better-stands", verdict=stake.verdict(trial, before)), unit.audience)
    _follow(turn, unit, trial, stake, max(before, after, key=max))


def _situation(turn: Turn, failure: Failure) -> str:
    """How the roller and the target stand. The offer of a reroll lasts while this stays the same."""
    ids = (failure.unit, failure.fields["target"], *failure.fields.get("targets", ()))
    units = map(turn.game.units.get, ids)
    return " ".join(
        f"{u.square}:{u.stance}:{u.health}:{u.wounds}:{u.shaken:d}" for u in units if u and u.seen
    )


def withdraw_reroll(turn: Turn, unit: Fighter) -> None:
    for offer in turn.waiting(Reroll):
        if offer.failure.unit == unit.id:
            turn.withdraw(offer)


def withdraw_stale_rerolls(turn: Turn) -> None:
    for offer in turn.waiting(Reroll):
        unit = turn.game.units.get(offer.failure.unit)
        stands = unit and unit.seen and bennies_of(turn, unit)
        if not stands or offer.situation != _situation(turn, offer.failure):
            turn.withdraw(offer)


def _odds(ask: Ask) -> Odds:
    failure: Failure = ask.prompt.failure
    stake, trial = failure.stake, failure.trial
    chance = chance_to_reach(trial, stake.next_better(trial, max(failure.results)))
    detail = say("odds-better-than", verdict=stake.verdict(trial, failure.results))
    return Odds(chance, detail if stake.personal else None)


def _use(turn: Turn, failure: Failure) -> None:
    unit = turn.game.units[failure.unit]
    turn.title(say("rerolls", name=unit.name), unit.audience)
    _roll_again(turn, unit, failure.trial, failure.stake, failure.results)


def _accept(turn: Turn, failure: Failure) -> None:
    unit = turn.game.units[failure.unit]
    turn.title(say("lets-it-stand", name=unit.name), unit.audience)
    failure.stake.resolve(turn, unit, failure.trial, failure.results)


@move(odds=_odds)
def reroll(turn: Turn, offer: Reroll) -> None:
    _use(turn, offer.failure)


@move(odds=_odds)
def try_again(turn: Turn, prompt: SecondChance) -> None:
    _use(turn, prompt.failure)


@move()
def let_it_stand(turn: Turn, prompt: SecondChance) -> None:
    _accept(turn, prompt.failure)


@move(odds=_odds)
def unseen_try_again(turn: Turn, prompt: UnseenChance) -> None:
    _use(turn, prompt.failure)


@move()
def unseen_let_it_stand(turn: Turn, prompt: UnseenChance) -> None:
    _accept(turn, prompt.failure)
