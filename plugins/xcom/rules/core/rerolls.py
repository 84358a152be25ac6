"""Making a trait roll on which something hangs, and buying a failed one again with a benny."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel

from bot.api import AliensPlayer, Odds, Prompt, Roll, Text, aliens_player, audience_for, move, say, signed
from plugins.xcom.rules.core.bennies import bennies_of, spare_alien_bennies, spend_benny
from plugins.xcom.rules.core.decisions import Decision
from plugins.xcom.rules.core.odds import chance_to_reach, success_chance
from plugins.xcom.rules.core.traits import CRITICAL, TraitRoll, roll_trait, successes
from plugins.xcom.state.fighters import Fighter
from plugins.xcom.state.game import Turn
from plugins.xcom.state.views import Ask

_CONSEQUENCES: "dict[str, type[Consequence]]" = {}


class Consequence(BaseModel):
    """What hangs on a trait roll. It is stored while a benny may still change the roll."""

    tag: ClassVar[str]
    """The name under which it is stored."""
    final: ClassVar[bool] = False
    """Failure has effects of its own, which wait for the owner's word. Otherwise it has none."""
    personal: ClassVar[bool] = False
    """It is about the owner's own wounds."""
    answers_action: ClassVar[bool] = False
    """It is the roll of the action that the card has just named, so its verdict needs no subject there."""

    target: str = ""
    unasked: bool = False
    """It is part of a chain of reactions, or of standing orders, so nobody is waited for."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _CONSEQUENCES[cls.tag] = cls

    def resolve(self, turn: Turn, unit: Fighter, roll: TraitRoll, results: list[int]) -> None:
        """Given a failure only if that `waits`."""

    def waits(self, result: int) -> bool:
        return self.final

    def is_worth_a_benny(self, result: int) -> bool:
        """False for a failure whose whole effect a benny undoes anyway, with no roll."""
        return True

    def is_vital(self, unit: Fighter, result: int) -> bool:
        """Whether an absent owner would spend a benny on this failure."""
        return False

    def next_better(self, roll: TraitRoll, result: int) -> int:
        """The least result that is better for the roller than this failure."""
        return roll.target

    def verdict(self, roll: TraitRoll, results: list[int]) -> Text:
        return say("verdict", successes=successes(results[0], roll.target))


class Failure(BaseModel):
    unit: str
    roll: TraitRoll
    results: list[int]
    kind: str
    fields: dict[str, Any]

    @classmethod
    def of(cls, unit: Fighter, roll: TraitRoll, consequence: Consequence, results: list[int]) -> Self:
        fields = consequence.model_dump(mode="json") | {"unasked": False}
        return cls(unit=unit.id, roll=roll, results=results, kind=consequence.tag, fields=fields)

    @property
    def consequence(self) -> Consequence:
        return _CONSEQUENCES[self.kind].model_validate(self.fields)


class Reroll(Prompt):
    tag = "Reroll"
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
        return self.failure.consequence.personal

    def default(self, turn: Turn) -> None:
        consequence = self.failure.consequence
        consequence.unasked = True
        _apply_result(turn, turn.game.units[self.unit], self.failure.roll, consequence, self.failure.results)


class SecondChance(HeldFailure):
    """Its answers are on the card."""

    tag = "SecondChance"


class UnseenChance(HeldFailure):
    """An unseen alien's, of which only the GM may know. A reminder would tell the squad of it."""

    tag = "UnseenChance"
    public = False
    optional = True
    blocking = True


def show_roll(
    turn: Turn, unit: Fighter, roll: TraitRoll, consequence: Consequence | None = None
) -> list[int]:
    results, dice = roll_trait(turn.dice, roll)
    total, verdict = None, consequence.verdict(roll, results) if consequence else None
    gist, alone = verdict, not (consequence and consequence.answers_action)
    if results == [CRITICAL]:
        gist = verdict = say("critical-failure")
    elif len(results) == 1:
        total = results[0]
    elif verdict:
        verdict = say("pair", name=", ".join(signed(r).lstrip("+") for r in results), value=verdict)
    gist = say("card-result", action=roll.purpose, results=gist) if gist and alone else gist
    # With no consequence it is a contest of who reacts first, which the order of the shots tells.
    turn.show(
        Roll(dice, roll.modifiers, total, verdict, roll.purpose, (consequence and gist) or "", alone),
        audience_for(unit),
    )
    return results


def roll_for(turn: Turn, unit: Fighter, roll: TraitRoll, consequence: Consequence) -> None:
    _apply_result(turn, unit, roll, consequence, show_roll(turn, unit, roll, consequence))


def _apply_result(
    turn: Turn,
    unit: Fighter,
    roll: TraitRoll,
    consequence: Consequence,
    results: list[int],
    *,
    is_reroll: bool = False,
) -> None:
    best = max(results)
    failed, waits = best < roll.target, consequence.waits(best)
    may_reroll = failed and bennies_of(turn, unit) and consequence.is_worth_a_benny(best)
    if may_reroll and unit.alien and _does_bot_decide(turn):
        if consequence.is_vital(unit, best) or (
            not is_reroll and _is_worth_a_try(turn, unit, roll, consequence)
        ):
            turn.detail(say("rerolls", name=unit.name), audience_for(unit))
            _roll_again(turn, unit, roll, consequence, results)
            return
    elif may_reroll:
        failure = Failure.of(unit, roll, consequence, results)
        question = say("ask-reroll", what=roll.purpose, verdict=consequence.verdict(roll, results))
        if not waits:
            owner, situation = None if unit.alien else unit.id, _situation(turn, failure)
            withdraw_reroll(turn, unit)
            turn.ask(Reroll(question=question, owner=owner, failure=failure, situation=situation))
        elif not consequence.unasked and (not unit.alien or (unit.wild and not consequence.personal)):
            _ask_for_reroll(turn, unit, failure, question)
            return
        elif consequence.is_vital(unit, best):
            turn.detail(say("rerolls-by-order", name=unit.name), audience_for(unit))
            _roll_again(turn, unit, roll, consequence, results)
            return
    if waits or not failed:
        consequence.resolve(turn, unit, roll, results)


def _does_bot_decide(turn: Turn) -> bool:
    plan = turn.game.fight.memory.plan
    return bool(plan and plan.approved) or aliens_player(turn) is AliensPlayer.BOT


def _is_worth_a_try(turn: Turn, alien: Fighter, roll: TraitRoll, consequence: Consequence) -> bool:
    """The bot rerolls an attack that was likely to hit, and only once."""
    spare = spare_alien_bennies(turn.game.fight.bennies, turn.game.units.values(), alien)
    return spare > 0 and not consequence.personal and 2 * success_chance(roll) >= 1


def _ask_for_reroll(turn: Turn, unit: Fighter, failure: Failure, question: Text) -> None:
    if not unit.alien:
        turn.tell(say("may-reroll", name=unit.name))
        turn.ask(SecondChance(question=question, owner=unit.id, failure=failure))
        return
    kind, line = (SecondChance, "gm-may-reroll") if unit.seen else (UnseenChance, "answer-in-inbox")
    turn.tell(say(line), audience_for(unit))
    turn.ask(kind(question=say("pair", name=unit.name, value=question), failure=failure))


def _roll_again(
    turn: Turn, unit: Fighter, roll: TraitRoll, consequence: Consequence, before: list[int]
) -> None:
    spend_benny(turn, unit)
    after = show_roll(turn, unit, roll, consequence)
    if max(after) < max(before) and consequence.final:
        turn.tell(say("better-stands", verdict=consequence.verdict(roll, before)), audience_for(unit))
    _apply_result(turn, unit, roll, consequence, max(before, after, key=max), is_reroll=True)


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
    consequence, roll = failure.consequence, failure.roll
    chance = chance_to_reach(roll, consequence.next_better(roll, max(failure.results)))
    detail = say("odds-better-than", verdict=consequence.verdict(roll, failure.results))
    return Odds(chance, detail if consequence.personal else None)


def _spend_on_reroll(turn: Turn, failure: Failure) -> None:
    unit = turn.game.units[failure.unit]
    turn.title(say("rerolls", name=unit.name), audience_for(unit))
    _roll_again(turn, unit, failure.roll, failure.consequence, failure.results)


def _accept(turn: Turn, failure: Failure) -> None:
    unit = turn.game.units[failure.unit]
    turn.title(say("lets-it-stand", name=unit.name), audience_for(unit))
    failure.consequence.resolve(turn, unit, failure.roll, failure.results)


@move(odds=_odds)
def reroll(turn: Turn, offer: Reroll) -> None:
    _spend_on_reroll(turn, offer.failure)


@move(odds=_odds)
def try_again(turn: Turn, prompt: SecondChance) -> None:
    _spend_on_reroll(turn, prompt.failure)


@move()
def let_it_stand(turn: Turn, prompt: SecondChance) -> None:
    _accept(turn, prompt.failure)


@move(odds=_odds)
def unseen_try_again(turn: Turn, prompt: UnseenChance) -> None:
    _spend_on_reroll(turn, prompt.failure)


@move(suggested=True)
def unseen_let_it_stand(turn: Turn, prompt: UnseenChance) -> None:
    _accept(turn, prompt.failure)
