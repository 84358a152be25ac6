"""Playing one journal entry: the move, and all that follows from it by itself."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from bot.engine.display.events import Call, Change, Event, Offer, Unit
from bot.engine.moves.choices import suggestions
from bot.engine.moves.declaration import WHO, By
from bot.engine.moves.draft import Draft, prepare
from bot.engine.moves.ruleset import Status
from bot.engine.moves.viewer import Viewer
from bot.engine.play.between_missions import (
    chosen_mission,
    is_bot_at_base,
    is_turn_over,
    offer_missions,
    remember_calls,
    yet_to_finish,
)
from bot.engine.play.timers import is_mission_decided, start_timers
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import BOT
from bot.engine.state.prompts import Pending, Prompt
from bot.engine.text.labels import Label, say

Late = Callable[[Pending], bool]

BOT_STREAK_LIMIT = 4
_UNWATCHED_STREAK_LIMIT = 100
"""With no GM and no deadline, nothing would wake a bot that rests, so it plays on to the mission's end."""
_CHAIN_LIMIT = 1000
"""Stops a faulty ruleset from hanging the bot with defaults that keep opening prompts."""


def play_move(turn: Turn[Any], draft: Draft) -> None:
    play(turn, partial(_make, turn, draft))


def play_again(name: str, values: Mapping[str, str], force: bool, turn: Turn[Any]) -> None:
    """Make a move from the values of its draft, in a process that does not have the draft."""
    viewer = Viewer(turn.rules, turn.campaign, turn.user or 0)
    play_move(turn, prepare(viewer, turn.rules.moves[name], values, force=force))


def play_bot_turn(turn: Turn[Any]) -> None:
    """The entry that the bot owes the opposing side."""
    has_work = turn.rules.has_bot_work(turn)
    action = partial(turn.rules.play_bot, turn) if has_work else lambda: None
    play(turn, action, bot_streak=turn.campaign.bot_turn.streak + 1)


def play(turn: Turn[Any], action: Callable[[], None], *, bot_streak: int = 0) -> None:
    view = turn.public_view()
    before, status = turn.rules.units(view), turn.rules.status(view)
    already_open = set(turn.campaign.prompts)
    # If every awaited player is away, only a deadline or the GM moves the game on.
    all_are_away = bool(status.awaited) and _are_away(turn, status.awaited)
    moment, bot = turn.moments, turn.campaign.bot_turn
    paused_since, bot.first = bot.first * bot.is_paused, 0
    was_waiting = is_bot_at_base(turn) and bool(yet_to_finish(turn))
    had_turn = _yet_to_choose(turn, status)
    action()
    settle(turn)
    turn.rules.follow_up(turn)
    if not all_are_away:
        _play_away_characters(turn, status.round)
    if turn.moments == moment and is_bot_at_base(turn) and is_turn_over(turn, was_waiting=was_waiting):
        end_global_turn(turn)
        settle(turn)
    if turn.table.bot_is_gm:
        offer_missions(turn)
    if turn.moments > moment:
        turn.table.schedule.rolled_at = turn.now
        turn.table.schedule.last_awaited = list(status.awaited)
    if paused_since and (bot.first or already_open - turn.campaign.prompts.keys()):
        # The bot went on, or a decision that held it up was made. One undo takes all of that back.
        bot.first = paused_since
    bot.is_paused = (
        bool(bot.first) and turn.rules.is_opponent_due(turn.game) and turn.status().round == status.round
    )
    _owe_bot_turn(turn, bot_streak)
    view = show_changes(turn, before)
    newly_due = _yet_to_choose(turn, turn.rules.status(view))
    newly_due = [id for id in newly_due if turn.moments > moment or id not in had_turn]
    _announce(turn, [id for id in turn.campaign.prompts if id not in already_open], newly_due)
    if is_bot_at_base(turn):
        remember_calls(turn)
    start_timers(turn)


def _yet_to_choose(turn: Turn[Any], status: Status) -> list[str]:
    """The characters whose players have something to do."""
    if is_mission_decided(turn):
        return []
    return [id for id in status.awaited if not turn.rules.has_stored_turn(turn.game, id)]


def _owe_bot_turn(turn: Turn[Any], streak: int) -> None:
    """With no operative able to act, one turn of the bot's would follow another, so they are counted."""
    bot = turn.campaign.bot_turn
    bot.due, bot.streak = 0, streak
    bot.is_held = bot.is_held and turn.rules.is_opponent_due(turn.game)
    if bot.is_held or turn.table.is_archived or not turn.rules.has_bot_work(turn):
        return
    seated = [id for player in turn.table.players.values() for id in player.characters]
    is_unwatched = turn.table.is_gm_away(turn.now) and not turn.table.schedule.is_set
    limit = _UNWATCHED_STREAK_LIMIT if is_unwatched else BOT_STREAK_LIMIT
    if streak < (1 if _are_away(turn, seated) else limit):
        bot.due = turn.now
    else:
        turn.tell(say("bot-rests"))


def expire_prompts(turn: Turn[Any], *, early: bool = True) -> None:
    """Give open prompts their default answers. Without `early`, only those whose timer has run out."""
    timed = {id: p for id, p in turn.campaign.prompts.items() if turn.rules.prompts[p.kind].is_timed()}
    overdue = {id for id, pending in timed.items() if early or pending.timer.has_run_out(turn.now)}
    owners = {timed[id].owner for id in overdue}
    settle(turn, lambda pending: pending.owner in owners and (early or pending.timer.due <= turn.now))
    # If one default ended the round, the other overdue prompts still need theirs.
    if overdue & turn.campaign.prompts.keys():
        settle(turn, overdue=overdue)


def expire_all_prompts(turn: Turn[Any]) -> None:
    """As a deadline begins: the GM's open questions take their suggested answers, and the rest defaults."""
    _answer_for_gm(turn)
    expire_prompts(turn)


def end_global_turn(turn: Turn[Any], *, at_deadline: bool = False) -> None:
    """Between missions: let a turn pass, or with the bot as GM start the mission that the players chose."""
    moment = turn.moments
    expire_all_prompts(turn)
    if turn.moments > moment:
        return
    if mission := turn.table.bot_is_gm and chosen_mission(turn, at_deadline=at_deadline):
        turn.rules.start_next_mission(turn, mission)
    else:
        turn.rules.rollover(turn)


def expire_round(turn: Turn[Any]) -> None:
    """The deadline: prompts take their defaults, absentees follow their orders, and the round ends."""
    moment = turn.moments
    expire_all_prompts(turn)
    if turn.moments == moment and turn.rules.hand_to_bot(turn):
        return
    if turn.moments == moment:
        _play_absentees(turn, turn.status().awaited)
    if turn.moments == moment:
        expire_prompts(turn)
    if turn.moments == moment:
        turn.rules.deadline(turn)


def _make(turn: Turn[Any], draft: Draft) -> None:
    character = draft.ask.character
    stands_in = bool(character) and turn.table.owner(character) not in (turn.user, None)
    name = draft.picked[WHO].label if draft.move.by is By.CHARACTER else _name(turn, character)
    turn.make(draft)
    audience = turn.events[0].to if turn.events else "gm"
    if stands_in and name:
        turn.tell(say("gm-acts-for", name=name), audience)
    for reason in draft.waived:
        turn.tell(say("gm-waives", reason=reason), audience if character else "gm")


def settle(turn: Turn[Any], late: Late | None = None, overdue: Container[str] = ()) -> None:
    """Run `settle` and default answers: for away owners, `overdue` prompts, and `late` ones this round."""
    moment = turn.moments
    for _ in range(_CHAIN_LIMIT):
        _withdraw_stale_prompts(turn)
        _settle_rules(turn)
        if _withdraw_stale_prompts(turn):
            # Settle again: the ruleset may have been waiting for a prompt that has just closed.
            continue
        if turn.table.is_gm_away(turn.now) and _answer_for_gm(turn):
            continue
        prompt = _first_to_default(turn, late if turn.moments == moment else None, overdue)
        if prompt is None:
            return
        turn.withdraw(prompt)
        if name := _name(turn, prompt.owner):
            turn.tell(say("answered-by-default", name=name))
        prompt.default(turn)
    raise RuntimeError("prompts keep raising prompts")


def _answer_for_gm(turn: Turn[Any]) -> bool:
    """Play the best suggestion for each open question to the GM. True if there were any."""
    has_answered = False
    for id, pending in list(turn.campaign.prompts.items()):
        is_answerable = pending.owner is None and pending.kind in turn.rules.suggested_answers
        # An earlier answer may have closed this question, or made it stale.
        if not is_answerable or id not in turn.campaign.prompts:
            continue
        prompt = pending.read(turn.rules.prompts[pending.kind], id)
        viewer = Viewer(turn.rules, turn.campaign, BOT)
        if not prompt.is_stale(turn) and (best := next(suggestions(viewer, prompt), None)):
            turn.make(prepare(viewer, best.move, best.given))
            has_answered = True
    return has_answered


def _settle_rules(turn: Turn[Any]) -> None:
    """A ruleset's `settle` may have a policy play a unit, and is not called again from within that."""
    if not turn.is_settling:
        turn.is_settling = True
        turn.rules.settle(turn)
        turn.is_settling = False


def _withdraw_stale_prompts(turn: Turn[Any]) -> bool:
    """True if there were any."""
    count = len(turn.campaign.prompts)
    for id, pending in list(turn.campaign.prompts.items()):
        kind = turn.rules.prompts[pending.kind]
        if kind.is_stale is not Prompt.is_stale and (prompt := pending.read(kind, id)).is_stale(turn):
            turn.withdraw(prompt)
    return len(turn.campaign.prompts) < count


def _first_to_default(turn: Turn[Any], late: Late | None, overdue: Container[str]) -> Prompt | None:
    for id, pending in turn.campaign.prompts.items():
        kind = turn.rules.prompts[pending.kind]
        if kind.is_timed() and (
            id in overdue or (late and late(pending)) or turn.table.is_away(pending.owner or "", turn.now)
        ):
            return pending.read(kind, id)
    return None


def _play_away_characters(turn: Turn[Any], round_before: int | None) -> None:
    """Play away characters by their orders, up to the round's end, so that a game never plays itself."""
    if not any(player.away_until for player in turn.table.players.values()):
        return
    status = first = turn.status()
    # If everyone is away, one entry must not end a second round.
    if first.round != round_before and _are_away(turn, first.able):
        return
    while first.round is not None and status.round == first.round:
        moment = turn.moments
        if _are_away(turn, status.awaited):
            _play_absentees(turn, status.awaited)
        if turn.moments == moment:
            return
        status = turn.status()


def _are_away(turn: Turn[Any], characters: Sequence[str]) -> bool:
    return all(turn.table.is_away(character, turn.now) for character in characters)


def _play_absentees(turn: Turn[Any], characters: Sequence[str]) -> None:
    moment = turn.moments
    for character in characters:
        if turn.moments == moment and character in turn.status().awaited:
            turn.tell(say("follows-orders", name=_name(turn, character) or ""))
            turn.rules.absent(turn, character)
            settle(turn, (lambda pending: pending.owner in characters) if turn.moments == moment else None)


def show_changes(turn: Turn[Any], units: Iterable[Unit]) -> Any:
    """Add to the card each unit that differs from its earlier state in `units`. Gives the public view."""
    before, view = {unit.id: unit for unit in units}, turn.public_view()
    for unit in turn.rules.units(view):
        old = before.get(unit.id)
        if old is None:
            # A new round brings a new board, which shows the newcomers.
            if not turn.moments:
                turn.show(unit)
        elif old.tracks != unit.tracks or old.conditions != unit.conditions:
            values = {track.name.key: track.value for track in old.tracks}
            kept = [at for at, condition in enumerate(unit.conditions) if condition in old.conditions]
            turn.show(Change(unit, [values.get(track.name.key, track.value) for track in unit.tracks], kept))
    return view


def _announce(turn: Turn[Any], opened: list[str], newly_due: list[str]) -> None:
    """Put public prompts on the card, and ping each user who has a new turn or something new to answer."""
    present = (turn.table.owner(id) for id in newly_due if not turn.table.is_away(id, turn.now))
    called = dict.fromkeys(user for user in present if user and user != turn.user)
    for id in opened:
        pending = turn.campaign.prompts[id]
        kind = turn.rules.prompts[pending.kind]
        if kind.public:
            for answer in turn.rules.answers(pending.kind):
                turn.show(Offer(id, answer.name, _name(turn, pending.owner)))
        users = turn.table.players_of(pending.owner or "")
        is_away = turn.table.is_away(pending.owner or "", turn.now)
        # A GM is not pinged for a prompt that their own move opened: the ping would reveal it.
        is_own = turn.table.is_gm(turn.user) and turn.user in users
        if not (kind.optional or is_away or is_own):
            called |= dict.fromkeys(users)
    for user in called:
        if Event(Call(user)) not in turn.events:
            turn.show(Call(user))


def _name(turn: Turn[Any], character: str | None) -> Label | None:
    return turn.characters().get(character) if character else None
