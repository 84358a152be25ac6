"""A move whose odds have a warning is not played until its user has seen and confirmed it."""

from hashlib import blake2s

from bot.engine.moves.choices import odds_of
from bot.engine.moves.draft import Draft
from bot.engine.moves.params import Odds


def warning_digest(odds: Odds | None) -> str:
    """A confirm button carries this, so it cannot confirm a different warning. Empty with no warning."""
    return blake2s(repr(odds.warning).encode(), digest_size=4).hexdigest() if odds and odds.warning else ""


def needs_confirming(draft: Draft, confirmed: str = "") -> bool:
    """`confirmed` is the digest of the warning that the user was shown."""
    return warning_digest(odds_of(draft)) not in ("", confirmed)
