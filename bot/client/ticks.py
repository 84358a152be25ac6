"""Doing what is due in one campaign, and what becomes of a fault in that."""

from bot.client.reply import report_fault
from bot.engine.text.labels import say
from bot.referee import Played, Referee
from bot.workers import WorkerFailed
from db.outages import UNAVAILABLE


async def tick(referee: Referee, channel: int) -> Played | None:
    """Work that fails is put off or paused, since it would otherwise fail again at every sweep."""
    try:
        return await referee.tick(channel)
    except UNAVAILABLE:
        raise
    except Exception as error:
        if isinstance(error, WorkerFailed):
            played = await referee.postpone_bot(channel, error.reason)
            if played or not await referee.is_due(channel):
                return played
        reference = report_fault(f"A rollover in channel {channel}")
    postponed = await referee.postpone_bot(channel, say("bot-turn-fault", reference=reference))
    # A move or a tick that was next in line may have done the work, or put it off.
    if postponed or not await referee.is_due(channel):
        return postponed
    return await referee.stop_clock(channel, say("schedule-fault", reference=reference))
