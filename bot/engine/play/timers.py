"""Starting and stopping a campaign's timers."""

from typing import Any

from bot.engine.play.turn import Turn
from bot.engine.state.campaign import Campaign
from bot.engine.state.schedule import Schedule, Timer


def timers(campaign: Campaign[Any]) -> list[Timer]:
    return [campaign.table.schedule.timer, *(pending.timer for pending in campaign.prompts.values())]


def is_running(campaign: Campaign[Any]) -> bool:
    """Whether any deadline is counting down."""
    return any(timer.due for timer in timers(campaign))


def next_due(campaign: Campaign[Any]) -> int | None:
    """When the clock next has something to do."""
    times = [timer.remind_at or timer.due for timer in timers(campaign) if timer.due]
    if not campaign.table.is_archived:
        times += filter(None, [campaign.bot_turn.due, campaign.table.gm_away_until])
        times += [player.away_until for player in campaign.table.players.values() if player.away_until]
    return min(times, default=None)


def returning(turn: Turn[Any]) -> list[int]:
    """The users whose absence has run out, but who are still marked as away."""
    return [user for user, player in turn.table.players.items() if 0 < (player.away_until or 0) <= turn.now]


def is_gm_returning(turn: Turn[Any]) -> bool:
    return 0 < (turn.table.gm_away_until or 0) <= turn.now


def is_mission_decided(turn: Turn[Any]) -> bool:
    return any(turn.rules.prompts[pending.kind].stops_clock for pending in turn.campaign.prompts.values())


def start_timers(turn: Turn[Any]) -> None:
    """Start each timer that should be running and is not. A new round or turn restarts its own."""
    schedule = turn.table.schedule
    for user in returning(turn):
        turn.table.players[user].away_until = None
    if is_gm_returning(turn):
        turn.table.gm_away_until = None
    if schedule.awaits_gm and not is_mission_decided(turn):
        schedule.awaits_gm = False
    if schedule.paused or turn.table.is_archived or not schedule.is_set:
        schedule.awaits_gm = False
        for timer in timers(turn.campaign):
            timer.set(0, turn.now)
        return
    if not schedule.awaits_gm and (turn.moments or not schedule.timer.due):
        schedule.timer.set(_next_deadline(turn, schedule), turn.now)
    for pending in turn.campaign.prompts.values():
        if schedule.prompt_limit and not pending.timer.due and turn.rules.prompts[pending.kind].is_timed():
            pending.timer.set(turn.now + schedule.prompt_limit, turn.now)


def drop_expired_timers(turn: Turn[Any]) -> None:
    """After an undo, restart timers that are in the past, or the clock would at once redo the entry."""
    for timer in timers(turn.campaign):
        if timer.has_run_out(turn.now):
            timer.set(0, turn.now)
        elif timer.remind_at <= turn.now:
            timer.remind_at = 0
    start_timers(turn)


def _next_deadline(turn: Turn[Any], schedule: Schedule) -> int:
    if schedule.round_limit and turn.status().round is not None:
        return turn.now + schedule.round_limit
    if schedule.cadence is None:
        return 0
    previous, coming = schedule.cadence.before(turn.now), schedule.cadence.after(turn.now)
    # A turn that begins shortly before a rollover lasts until the next one.
    if turn.moments and coming - turn.now < (coming - previous) / 2:
        return schedule.cadence.after(coming)
    return coming
