"""Blocks as lines of Markdown."""

from collections.abc import Iterable, Iterator

from bot.engine.catalogue import Voice
from bot.engine.events import Block, Change, Heading, Line, Roll, Title, Track, Unit
from bot.engine.text import signed

_BAR_CELLS = 10
# A track breaks between lines as a whole on a phone.
_GLUE = "\xa0"
TRACK_GAP = "\N{EM SPACE}"
"""Between tracks. A visible mark would be left dangling where the line wraps."""


def lines(voice: Voice, blocks: Iterable[Block]) -> Iterator[str]:
    """One string for each block that is read. Pings, buttons and pictures are not."""
    for block in blocks:
        match block:
            case Line(line):
                yield voice(line)
            case Change(unit, before):
                yield _unit(voice, unit, before)
            case Unit():
                yield _unit(voice, block, [track.value for track in block.tracks])
            case Roll():
                yield _roll(voice, block)
            case Title(text) | Heading(text):
                yield f"\n__**{voice(text)}**__"


def _roll(voice: Voice, roll: Roll) -> str:
    parts = ["🎲"]
    if roll.purpose:
        parts.append(f"{voice(roll.purpose)}:")
    parts.append(voice(roll.dice))
    parts += (f"{signed(modifier.value)}{_GLUE}{voice(modifier.name)}" for modifier in roll.modifiers)
    if roll.total is not None:
        parts.append(f"={_GLUE}**{_number(roll.total)}**")
    if roll.outcome:
        parts.append(f"→ {voice(roll.outcome)}")
    return " ".join(parts)


def _unit(voice: Voice, unit: Unit, before: Iterable[int]) -> str:
    head = f"**{voice(unit.name)}**"
    if unit.conditions:
        head += f" ·{_GLUE}" + ", ".join(map(voice, unit.conditions))
    tracks = TRACK_GAP.join(
        [_track(voice, track, old) for track, old in zip(unit.tracks, before, strict=False)]
    )
    return f"{head}\n{tracks}" if tracks else head


def _track(voice: Voice, track: Track, before: int) -> str:
    value = _number(track.value)
    figure = value if before == track.value else f"{_number(before)} → **{value}**"
    drawn = f"{bar(track.value, track.maximum)} " if track.maximum > 0 else ""
    return f"{voice(track.name)} {drawn}{figure}".replace(" ", _GLUE)


def bar(value: int, maximum: int) -> str:
    """Only a full track looks full, and only an empty one looks empty."""
    cells = min(maximum, _BAR_CELLS)
    filled = cells if value >= maximum else 0 if value <= 0 else max(1, value * cells // maximum)
    return "▰" * filled + "▱" * (cells - filled)


def _number(value: int) -> str:
    return str(value).replace("-", "−")
