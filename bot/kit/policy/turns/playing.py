"""Committing a player's whole turn, and playing each of its steps in its own phase."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from bot.engine.moves.budget import checkpoint
from bot.engine.moves.declaration import move
from bot.engine.moves.draft import Draft
from bot.engine.moves.params import Ask, Words
from bot.engine.moves.viewer import Viewer
from bot.engine.play.flow import settle
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.story import Lines
from bot.engine.text.labels import Label, Refusal, Text, key_of, say
from bot.kit.policy.candidates import Step
from bot.kit.policy.characters import SUGGESTING, play_unit
from bot.kit.policy.memory import StoredTurn
from bot.kit.policy.playing import policy_of
from bot.kit.policy.policy import Policy
from bot.kit.policy.settings import ImpossibleStep
from bot.kit.policy.turns.offers import GROUP, Adviser, Offer, can_plan, followers


def stored_turns(policy: Policy[Any, Any], game: Any) -> dict[str, StoredTurn]:
    memory = policy.memory(game)
    return memory.stored_turns if memory else {}


def _has_turn(ask: Ask[Any]) -> Text | None:
    return None if can_plan(ask.rules.status(ask.view), ask.actor) else say("no-turn-now")


@move(group=GROUP, checks=[_has_turn], timely=True)
def play_turn(
    turn: Turn[Any], me: Any, plan: Annotated[str, Words(4000, asked=False)] = "", story: Lines = ""
) -> None:
    turn.keep_prose(story, me.id)
    offer, adviser = Offer.load(plan), Adviser(turn.rules, turn.campaign, me.id)
    policy, round = adviser.side.policy, adviser.side.viewer.status.round
    if adviser.me is None or round is None:
        raise Refusal(say("no-turn-now"))
    _check_still_true(turn, adviser, offer)
    for answer in () if offer.is_typed else adviser.standing_answers():
        turn.table.orders.setdefault(me.id, {})[key_of(type(answer))] = answer
    known = [enemy.id for enemy in adviser.side.enemies]
    stored = StoredTurn(round=round, steps=offer.steps, then_choose=offer.then_choose, known=known)
    stored_turns(policy, turn.game)[me.id] = stored
    if me.id not in turn.status().awaited:
        turn.title(say("turn-stored", name=me.name), turn.table.owner(me.id) or "gm")
        return
    if not offer.steps:
        turn.title(say("turn-passes", name=me.name), rank="quiet")
    elif offer.steps[0].phase == policy.phase(turn.game):
        turn.title(say("turn-of", name=me.name), rank="spare")
    else:
        turn.title(say("turn-stays", name=me.name), rank="quiet")
    carry_on(turn, me.id, is_present=True, sees_screen=not offer.is_typed)


def _check_still_true(turn: Turn[Any], adviser: Adviser, offer: Offer) -> None:
    """Nothing is played of a turn that others' moves have spoilt since its player saw it."""
    policy, now = adviser.side.policy, adviser.offer(offer.steps)
    phase = policy.phase(turn.game)
    if not set(offer.targets) <= set(now.targets):
        raise Refusal(say("turn-target-gone"))
    is_late = any(step.phase < phase for step in offer.steps)
    if is_late or now.enemies > offer.enemies or now.warnings > offer.warnings:
        raise Refusal(say("turn-has-changed"))
    if offer.steps and offer.steps[0].phase == phase and not policy.must_wait(turn, adviser.unit):
        adviser.draft(offer.steps[0])


@move(group=GROUP)
def cancel_turn(turn: Turn[Any], me: Any) -> None:
    if not stored_turns(policy_of(turn.rules), turn.game).pop(me.id, None):
        raise Refusal(say("turn-none-stored"))
    turn.title(say("turn-cancelled", name=me.name), turn.table.owner(me.id) or "gm")


def due_turns(turn: Turn[Any]) -> Iterator[str]:
    """The operatives whose stored turns can go on now. Each is checked when its time comes."""
    policy = policy_of(turn.rules)
    for unit in list(stored_turns(policy, turn.game)):
        is_ready = has_stored_turn(policy, turn.game, unit) and not policy.must_wait(turn, unit)
        if is_ready and policy.opposing_round(turn.game) is None:
            status = turn.status()
            if unit in status.awaited and stored_turns(policy, turn.game)[unit].round == status.round:
                yield unit


def has_stored_turn(policy: Policy[Any, Any], game: Any, unit: str) -> bool:
    stored = stored_turns(policy, game).get(unit)
    return stored is not None and policy.phase(game) > stored.finished


def play_stored_turns(turn: Turn[Any]) -> None:
    """The bot's entry for the steps whose phase has come since their players left."""
    turn.title(say("turns-play-out"), rank="spare")
    while unit := next(due_turns(turn), None):
        carry_on(turn, unit, is_present=False)


def follow_up(turn: Turn[Any]) -> None:
    """After any entry: go on with its user's own turn, end the phases that have no steps, and tidy up."""
    policy = policy_of(turn.rules)

    def is_own(unit: str) -> bool:
        return not turn.moments and turn.user is not None and turn.table.owner(unit) == turn.user

    def is_idle(unit: str) -> bool:
        steps = stored_turns(policy, turn.game)[unit].steps
        has_step = any(step.phase == policy.phase(turn.game) for step in steps)
        return not (has_step or followers(Viewer(turn.rules, turn.campaign, 0), unit))

    while unit := next((unit for unit in due_turns(turn) if is_own(unit) or is_idle(unit)), None):
        carry_on(turn, unit, is_present=is_own(unit))
    if turns := stored_turns(policy, turn.game):
        status = turn.status()
        for unit, stored in list(turns.items()):
            if stored.round != status.round or not can_plan(status, unit):
                for step in turns.pop(unit).steps:
                    _tell_of(turn, unit, step, "step-dropped")


def end_spent_turns(turn: Turn[Any], is_spent: Callable[[Turn[Any], str], bool]) -> None:
    """A stored turn is left to end itself, because its last steps may cost nothing."""
    policy, moment = policy_of(turn.rules), turn.moments
    for unit in turn.status().awaited if policy.memory(turn.game) else ():
        if turn.moments == moment and not has_stored_turn(policy, turn.game, unit) and is_spent(turn, unit):
            end_phase(turn, unit)


def carry_on(turn: Turn[Any], unit: str, *, is_present: bool, sees_screen: bool = False) -> None:
    """Play a stored turn's steps for this phase and end the phase, unless a decision comes first."""
    policy, moment = policy_of(turn.rules), turn.moments
    turns, phase = stored_turns(policy, turn.game), policy.phase(turn.game)
    stored, already_open = turns[unit], set(turn.campaign.prompts)
    while stored.steps and stored.steps[0].phase <= phase and not policy.must_wait(turn, unit):
        checkpoint()
        _play_step(turn, unit, stored.steps.pop(0), phase)
        settle(turn)
        if policy.memory(turn.game) is None:
            return
        if is_present and _stops_for_contact(turn, unit, stored):
            del turns[unit]
            return
        if turn.moments != moment:
            return
    if policy.must_wait(turn, unit):
        return
    is_offered = sees_screen and _would_lose_an_offer(turn, unit, already_open)
    if (stored.then_choose or is_offered) and not stored.steps:
        del turns[unit]
        return
    stored.finished = phase
    end_phase(turn, unit)


def end_phase(turn: Turn[Any], unit: str) -> None:
    """For an operative. The policy plays the other units that its player controls, and has not moved."""
    moment = turn.moments
    for follower in followers(Viewer(turn.rules, turn.campaign, 0), unit):
        if turn.moments == moment and follower.has_turn:
            play_unit(turn, follower.id, SUGGESTING)
    if turn.moments == moment and unit in turn.status().awaited:
        policy_of(turn.rules).finish(turn, unit)
    settle(turn)


def _would_lose_an_offer(turn: Turn[Any], unit: str, already_open: set[str]) -> bool:
    """Ending the squad's last turn lets the aliens play at once, which closes an offer such as a reroll."""
    opened = (pending for id, pending in turn.campaign.prompts.items() if id not in already_open)
    is_offered = any(p.owner == unit and turn.rules.prompts[p.kind].public for p in opened)
    return is_offered and list(turn.status().awaited) == [unit]


def _stops_for_contact(turn: Turn[Any], unit: str, stored: StoredTurn) -> bool:
    adviser = Adviser(turn.rules, turn.campaign, unit)
    status, is_new = adviser.side.viewer.status, any(e.id not in stored.known for e in adviser.side.enemies)
    if is_new and adviser.me and status.round == stored.round and can_plan(status, unit):
        turn.tell(say("turn-contact", name=adviser.me.name))
        return True
    return False


def _play_step(turn: Turn[Any], unit: str, step: Step, phase: int) -> None:
    adviser = Adviser(turn.rules, turn.campaign, unit)
    draft = _allowed(adviser, step) if step.phase == phase else None
    if draft is None:
        if step.phase == phase and turn.table.order(unit, ImpossibleStep) is ImpossibleStep.NEXT_BEST:
            draft = _next_best(adviser, step)
        _tell_of(turn, unit, step, "step-replaced" if draft else "step-dropped")
    if draft:
        turn.make_as_step(draft)


def _allowed(adviser: Adviser, step: Step) -> Draft | None:
    try:
        return adviser.draft(step)
    except Refusal:
        return None


def _next_best(adviser: Adviser, lost: Step) -> Draft | None:
    """The best step of the same move that can be made now, and that has nothing to be warned of."""
    firsts = (step for each in adviser.continuations([]) for step in each.candidate.steps[:1])
    alike = (step for step in firsts if (step.move, step.phase) == (lost.move, lost.phase))
    return next(filter(None, (_allowed(adviser, s) for s in alike if not adviser.warnings([s]))), None)


def _tell_of(turn: Turn[Any], unit: str, step: Step, key: str) -> None:
    name: Label | None = turn.characters().get(unit)
    if name and (move := turn.rules.moves.get(step.move)):
        turn.tell(say(key, name=name, move=move.label))
