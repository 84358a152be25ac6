"""A campaign's schedule, as data. Times are Unix seconds, lengths are seconds, and 0 is none."""

from pydantic import BaseModel, Field

from bot.engine.times import Cadence

_LONGEST_WARNING = 6 * 3600


class Timer(BaseModel):
    """A deadline and its reminder. Neither is optional, so undo patches still apply after a reminder."""

    due: int = 0
    remind_at: int = 0

    def set(self, due: int, now: int) -> None:
        self.due = due
        self.remind_at = due - min((due - now) // 4, _LONGEST_WARNING) if due else 0

    def has_run_out(self, now: int) -> bool:
        return 0 < self.due <= now


class Schedule(BaseModel):
    cadence: Cadence | None = None
    """When global turns roll over. It also ends a mission's rounds, unless they have a limit."""
    zone: str = "UTC"
    round_limit: int = 0
    prompt_limit: int = 0
    paused: bool = False
    timer: Timer = Field(default_factory=Timer)
    """The deadline of the current round, block, phase or global turn."""
    rolled_at: int = 0
    """When the current round or turn began, or 0 for the campaign's first."""
    last_awaited: list[str] = []
    """The characters who had yet to act when the previous round ended."""
    awaits_gm: bool = False
    """A deadline could not advance the mission, so `timer` is stopped until someone plays on."""
    unattended: int = 0
    """How many times the clock has moved the game on since a person last did anything."""

    @property
    def is_set(self) -> bool:
        return bool(self.cadence or self.round_limit or self.prompt_limit)
