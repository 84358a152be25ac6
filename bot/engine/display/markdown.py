"""Blocks as lines of Markdown."""

from collections.abc import Iterable, Iterator

from bot.engine.display.events import Block, Change, Heading, Line, Prose, Roll, Title, Track, Unit
from bot.engine.display.prose import styled
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Label, signed, with_minus

_BAR_CELLS = 10
# A track breaks between lines as a whole on a phone.
_GLUE = "\xa0"
TRACK_GAP = "\N{EM SPACE}"
"""Between tracks. A visible mark would be left dangling where the line wraps."""


def lines(translate: Translator, blocks: Iterable[Block]) -> Iterator[str]:
    """One string for each block that is read. Pings, buttons and pictures are not."""
    for block in blocks:
        match block:
            case Line(line):
                yield translate(line)
            case Prose(text=prose, speaker=speaker):
                # The GM's speakers are named in their card's title.
                signature = f"✍️ **{translate(speaker)}:** " if block.author and speaker else ""
                yield signature + styled(prose, translate)
            case Change(unit, before):
                yield _unit(translate, unit, before)
            case Unit():
                yield _unit(translate, block, [track.value for track in block.tracks])
            case Roll():
                yield _roll(translate, block)
            case Title(text) | Heading(text):
                yield heading(translate, text)


def heading(translate: Translator, text: Label) -> str:
    return f"\n__**{translate(text)}**__"


def change_line(translate: Translator, change: Change) -> str:
    """Only the tracks that moved and the conditions that are new, or "" if none of that matters."""
    unit = change.after
    moved = [
        (track, old) for track, old in zip(unit.tracks, change.before, strict=False) if track.value != old
    ]
    gained = [translate(each) for at, each in enumerate(unit.conditions) if at not in change.kept]
    tracks = [_track(translate, track, old) for track, old in moved if not track.is_minor]
    if not (tracks or gained):
        return ""
    return _name(translate, unit) + f" ·{_GLUE}" + TRACK_GAP.join([*tracks, ", ".join(gained)]).strip()


def _name(translate: Translator, unit: Unit) -> str:
    """With its token's label, unless the name ends in that already."""
    name = translate(unit.name)
    return f"`{unit.mark}` **{name}**" if unit.mark and not name.endswith(f" {unit.mark}") else f"**{name}**"


def _roll(translate: Translator, roll: Roll) -> str:
    parts = ["🎲"]
    if roll.purpose:
        parts.append(f"{translate(roll.purpose)}:")
    parts.append(translate(roll.dice))
    parts += (f"{signed(modifier.value)}{_GLUE}{translate(modifier.name)}" for modifier in roll.modifiers)
    if roll.total is not None:
        parts.append(f"={_GLUE}**{with_minus(roll.total)}**")
    if roll.outcome:
        parts.append(f"→ {translate(roll.outcome)}")
    return " ".join(parts)


def _unit(translate: Translator, unit: Unit, before: Iterable[int]) -> str:
    head = _name(translate, unit)
    if unit.conditions:
        head += f" ·{_GLUE}" + ", ".join(map(translate, unit.conditions))
    tracks = TRACK_GAP.join(
        [_track(translate, track, old) for track, old in zip(unit.tracks, before, strict=False)]
    )
    return f"{head}\n{tracks}" if tracks else head


def _track(translate: Translator, track: Track, before: int) -> str:
    value = with_minus(track.value)
    figure = value if before == track.value else f"{with_minus(before)} → **{value}**"
    drawn = f"{bar(track.value, track.maximum)} " if track.maximum > 0 else ""
    return f"{translate(track.name)} {drawn}{figure}".replace(" ", _GLUE)


def bar(value: int, maximum: int) -> str:
    """Only a full track looks full, and only an empty one looks empty."""
    cells = min(maximum, _BAR_CELLS)
    filled = cells if value >= maximum else 0 if value <= 0 else max(1, value * cells // maximum)
    return "▰" * filled + "▱" * (cells - filled)
