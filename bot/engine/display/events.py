"""What cards, boards, sheets and logs are made of: typed blocks, in no language yet.

The journal stores them, so a change to their fields needs an upgrade step in `journal/record.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.engine.display.drawing import Point
from bot.engine.text.labels import Label, Text

Audience = Literal["all", "gm"] | int
"""Everyone, the GM alone, or one user (by id) and the GM."""


Rank = Literal["lead", "plain", "spare", "quiet"]
"""How a card uses a title. "lead" heads it, wherever it stands. "plain" is an action, which heads it or is
one of its sentences. "spare" heads it only for want of another. "quiet" is left to the details."""


@dataclass(frozen=True, slots=True)
class Title:
    title: Text
    rank: Rank = "plain"
    gist: Text | None = None
    """A shorter wording for the card."""

    @property
    def is_told(self) -> bool:
        return self.rank in ("lead", "plain")


@dataclass(frozen=True, slots=True)
class Heading:
    heading: Label


@dataclass(frozen=True, slots=True)
class Line:
    line: Label
    is_detail: bool = False
    """The card leaves it to the details."""


@dataclass(frozen=True, slots=True)
class Prose:
    """Story text, which keeps its bold, italics and spoilers."""

    text: str
    speaker: Label = ""
    portrait: str = ""
    """The key of a stored picture."""
    author: int | None = None
    """Set if a user can take it out of the story. It is then stored as a passage, outside the journal."""
    character: str = ""
    """The author's character, whose present portrait goes with it."""


@dataclass(frozen=True, slots=True)
class Modifier:
    name: Label
    value: int


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice, each modifier by name, the total and what it means. `dice` is the faces as they should read."""

    dice: str
    modifiers: Sequence[Modifier] = ()
    total: int | None = None
    outcome: Label | None = None
    purpose: Label | None = None
    gist: Label | None = None
    """A few words that the card adds to the action's title in place of the roll, or "" for none."""
    alone: bool = False
    """The gist is a sentence of its own, for a roll that is not the action's result."""


@dataclass(frozen=True, slots=True)
class Track:
    """A number that play moves. It is drawn as a bar if it has a maximum."""

    name: Text
    value: int
    maximum: int = 0
    is_minor: bool = False
    """A change to it alone is left to a card's details."""


@dataclass(frozen=True, slots=True)
class Unit:
    """One row of the board: anything with tracks and conditions."""

    id: str
    name: Label
    tracks: Sequence[Track]
    conditions: Sequence[Label] = ()
    mark: str = ""
    """The label on its token."""


@dataclass(frozen=True, slots=True)
class Change:
    """A unit after a move, with its tracks' values from before it."""

    after: Unit
    before: Sequence[int]
    kept: Sequence[int] = ()
    """The indexes of the conditions that it had already."""


@dataclass(frozen=True, slots=True)
class Call:
    """Pings a user who has something to answer. It never says what."""

    user: int


@dataclass(frozen=True, slots=True)
class Offer:
    """A button on the card that answers a public prompt, or with no `prompt`, that starts a move."""

    prompt: str
    move: str
    owner: Label | None = None


@dataclass(frozen=True, slots=True)
class Illustration:
    """The picture that was handed in with the move."""

    filename: str
    """The key of the stored picture. In version 0.1 it was `picture.png` or the like."""


@dataclass(frozen=True, slots=True)
class Chart:
    """A column chart, drawn as the card's picture. The columns are numbered from `first`."""

    columns: Sequence[int]
    first: int = 1


@dataclass(frozen=True, slots=True)
class Trail:
    """A path or a shot, in the units of the ruleset's map."""

    points: tuple[Point, ...]
    is_shot: bool = False
    is_enemys: bool = False


@dataclass(frozen=True, slots=True)
class Trails:
    """Makes the map the card's picture, with these drawn on it."""

    trails: Sequence[Trail]


Block = Title | Heading | Line | Prose | Roll | Unit | Change | Call | Offer | Illustration | Chart | Trails


@dataclass(frozen=True, slots=True)
class Event:
    block: Block
    to: Audience = "all"

    def reaches(self, user: int | None, *, is_gm: bool) -> bool:
        """Whether `user` may read this. None stands for the channel."""
        return is_gm or self.to in ("all", user)
