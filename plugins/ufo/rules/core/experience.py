"""Gaining XP, and the log of what it was gained for."""

from typing import Annotated

from bot.api import By, Label, Number, move, say
from plugins.ufo.rules.core.pickers import AnyOperative, Remark
from plugins.ufo.state.fighters import XP_TRACK, Operative, XpEntry
from plugins.ufo.state.game import Turn

MOST_REASONS = 100


def log_xp(entries: list[XpEntry], reason: Label, points: int) -> None:
    """Past the limit, the two oldest reasons become one line, so that the total stays right."""
    if same := next((entry for entry in entries if entry.reason == reason), None):
        same.points += points
    else:
        entries.append(XpEntry(reason=reason, points=points))
    if len(entries) > MOST_REASONS:
        entries[:2] = [XpEntry(reason=say("xp-earlier"), points=entries[0].points + entries[1].points)]


def gain_xp(turn: Turn, operative: Operative, reason: Label, points: int = 1, *, quiet: bool = False) -> None:
    upgrades, operative.xp = divmod(operative.xp + points, XP_TRACK)
    operative.upgrades_due += upgrades
    log_xp(operative.xp_log, reason, points)
    if not quiet:
        turn.tell(say("xp-gained", name=operative.name, points=points, reason=reason, xp=operative.xp))
    if upgrades:
        turn.tell(say("upgrade-earned", name=operative.name))


@move(by=By.GM, group="edit")
def award_xp(
    turn: Turn, operative: AnyOperative, reason: Remark, points: Annotated[int, Number(1, 10)] = 1
) -> None:
    turn.title(say("xp-awarded"))
    gain_xp(turn, operative, reason, points)
