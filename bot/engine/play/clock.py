"""What the clock does when a campaign's time comes."""

from functools import partial
from typing import Any

from bot.engine.display.events import Call
from bot.engine.play.between_missions import yet_to_vote
from bot.engine.play.flow import (
    BOT_STREAK_LIMIT,
    end_global_turn,
    expire_all_prompts,
    expire_prompts,
    expire_round,
    play,
    play_bot_turn,
)
from bot.engine.play.timers import is_gm_returning, is_mission_decided, returning, start_timers, timers
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import Campaign
from bot.engine.state.prompts import Pending
from bot.engine.text.labels import Text, say, timestamp

UNATTENDED_LIMIT = 3
_BOT_RETRY = 60
_LATE = 15 * 60
"""Seconds. A rollover that is later than this is reported as delayed by downtime."""


def tick(turn: Turn[Any]) -> bool:
    """Handle the most urgent timer. Returns False if it only posted a notice, which cannot be undone."""
    if is_bot_due(turn.campaign, turn.now):
        play_bot_turn(turn)
    elif turn.table.schedule.timer.has_run_out(turn.now):
        _on_deadline(turn)
    elif any(pending.timer.has_run_out(turn.now) for pending in turn.campaign.prompts.values()):
        turn.title(say("answers-run-out"))
        play(turn, partial(expire_prompts, turn, early=False))
    elif returning(turn) or is_gm_returning(turn):
        _welcome_back(turn)
        return False
    else:
        _remind(turn)
        return False
    return True


def is_bot_due(campaign: Campaign[Any], now: int) -> bool:
    return 0 < campaign.bot_turn.due <= now


def postpone_bot(turn: Turn[Any], why: Text) -> None:
    """The bot's entry has failed. It is tried again a few times, and then after anyone's next move."""
    bot = turn.campaign.bot_turn
    bot.streak += 1
    will_retry = bot.streak < BOT_STREAK_LIMIT
    bot.due = turn.now + _BOT_RETRY * bot.streak if will_retry else 0
    turn.title(say("bot-turn-failed"))
    turn.tell(why)
    turn.tell(say("bot-will-retry", due=timestamp(bot.due)) if will_retry else say("bot-gives-up"))
    if not will_retry:
        turn.call_organisers()


def advance(turn: Turn[Any]) -> None:
    """End the round by its deadline, or between missions let a global turn pass."""
    turn.table.schedule.timer.set(0, turn.now)
    status = turn.status()
    if status.round is None:
        turn.title(say("rollover-title", moment=status.title))
        end_global_turn(turn, at_deadline=True)
    else:
        turn.title(say("deadline-title", moment=status.title))
        expire_round(turn)


def stop(turn: Turn[Any], why: Text) -> None:
    """Pause the schedule, and tell whoever keeps it."""
    turn.table.schedule.paused = True
    turn.title(say("schedule-stopped"))
    turn.tell(why)
    turn.tell(say("schedule-resume-how"))
    turn.call_organisers()
    start_timers(turn)


def _on_deadline(turn: Turn[Any]) -> None:
    schedule = turn.table.schedule
    if is_mission_decided(turn):
        turn.title(say("deadline-title", moment=turn.status().title))
        schedule.timer.set(0, turn.now)
        play(turn, partial(expire_all_prompts, turn))
        _wait_for_gm_if_stuck(turn)
        return
    if schedule.unattended >= UNATTENDED_LIMIT:
        stop(turn, say("schedule-unattended", count=schedule.unattended))
        return
    due = schedule.timer.due
    schedule.unattended += 1
    play(turn, partial(advance, turn))
    _wait_for_gm_if_stuck(turn)
    if turn.now - due > _LATE:
        turn.tell(say("rollover-late", due=timestamp(due)))
        turn.call_gm()


def _wait_for_gm_if_stuck(turn: Turn[Any]) -> None:
    """Stop the timer if only the GM can end the mission or the deadline did nothing: more would be empty."""
    if turn.table.bot_is_gm:
        return
    did_nothing = not turn.moments and len(turn.events) == 1
    kinds = (turn.rules.prompts[pending.kind] for pending in turn.campaign.prompts.values())
    needs_gm = any(kind.stops_clock and not kind.is_timed() for kind in kinds)
    if turn.status().round is not None and (did_nothing or needs_gm):
        turn.table.schedule.timer.set(0, turn.now)
        turn.table.schedule.awaits_gm = True
        turn.tell(say("schedule-awaits-gm"))
        turn.call_gm()


def _welcome_back(turn: Turn[Any]) -> None:
    if is_gm_returning(turn):
        turn.title(say("gm-back-title"))
    awaited = {turn.table.owner(id) for id in turn.status().awaited}
    for user in returning(turn):
        turn.title(say("back-title", name=turn.table.name_of(user)))
        if user in awaited:
            turn.show(Call(user))
    start_timers(turn)


def _remind(turn: Turn[Any]) -> None:
    table, main = turn.table, turn.table.schedule.timer
    everyone = 0 < main.remind_at <= turn.now and not is_mission_decided(turn)
    reminding = [timer for timer in timers(turn.campaign) if 0 < timer.remind_at <= turn.now]
    prompts = [p for p in turn.campaign.prompts.values() if _is_awaited(turn, p, everyone=everyone)]
    status = turn.status()
    characters = [*(status.awaited if everyone else ()), *(pending.owner or "" for pending in prompts)]
    if everyone and table.bot_is_gm and table.vote.cast:
        characters += yet_to_vote(table, turn.characters(), turn.now)
    if everyone and not characters and status.round is not None:
        characters = [""]
    present = (id for id in characters if not table.is_away(id, turn.now))
    users = list(dict.fromkeys(user for id in present for user in table.players_of(id)))
    if users:
        turn.title(say("reminder-title", moment=status.title))
        due = min(timer.due for timer in reminding)
        turn.tell(say("reminder", users=[table.name_of(user) for user in users], due=timestamp(due)))
        for user in users:
            turn.show(Call(user))
    # Each timer reminds only once.
    for timer in (*reminding, *(pending.timer for pending in prompts)):
        timer.remind_at = 0


def _is_awaited(turn: Turn[Any], pending: Pending, *, everyone: bool) -> bool:
    return (
        turn.rules.prompts[pending.kind].is_timed() if everyone else 0 < pending.timer.remind_at <= turn.now
    )
