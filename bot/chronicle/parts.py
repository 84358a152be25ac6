"""What a chronicle is made of: chapters of stages, and in them prose, maps and folded cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from markupsafe import Markup

from bot.chronicle.figures import Figure, Map
from bot.chronicle.tracks import TrackHistory
from bot.engine.state.campaign import Persona
from bot.engine.text.labels import Label, Text


@dataclass(slots=True)
class Card:
    """One journal entry's public part."""

    title: Markup
    footer: str
    is_scene: bool
    paragraphs: Sequence[tuple[str, Markup]]
    figures: Sequence[Figure]
    headline: Markup


@dataclass(slots=True)
class Fold:
    """Cards in a row, which are hidden until the reader opens them."""

    cards: Sequence[Card]

    @property
    def headlines(self) -> list[Markup]:
        """What the fold says while it is shut."""
        return list(dict.fromkeys(card.headline for card in self.cards if card.headline)) or [
            self.cards[0].title
        ]


@dataclass(slots=True)
class Speech:
    """Someone's prose. With no speaker, it is the GM's narration."""

    text: Markup
    speaker: Label
    portrait: str
    is_outdated: bool = False


@dataclass(slots=True)
class Highlight:
    """A card's line that tells the story rather than the rules: a briefing or a result."""

    kind: str
    text: Markup


@dataclass(slots=True)
class Death:
    character: str
    at: int = 0
    name: Label = ""
    chapter: int = 0
    """Counted from 1."""
    stage: int = 0


Part = Card | Fold | Speech | Highlight | Death | Map


@dataclass(slots=True)
class Stage:
    """A round or a global turn."""

    heading: Markup
    parts: Sequence[Part]
    round: int | None


@dataclass(slots=True)
class Chapter:
    """A mission, or the time between two."""

    title: Text | None
    is_mission: bool
    stages: Sequence[Stage]
    span: tuple[int, int]
    """How many cards come after its start, and after its end."""
    dates: Sequence[int]
    """Of its first and last cards, if it has any."""


@dataclass(slots=True)
class Story:
    chapters: list[Chapter] = field(default_factory=list)
    tracks: TrackHistory = field(default_factory=TrackHistory)
    cards: int = 0
    figures: list[Figure] = field(default_factory=list)
    fallen: list[Death] = field(default_factory=list)
    personas: dict[str, Persona] = field(default_factory=dict)
    players: dict[str, str] = field(default_factory=dict)
    """The name of each character's last player. This and the next are by the character's id."""
    last_words: dict[str, Markup] = field(default_factory=dict)

    @property
    def missions(self) -> list[tuple[int, int]]:
        return [chapter.span for chapter in self.chapters if chapter.is_mission]

    @property
    def dates(self) -> list[int]:
        return [date for chapter in self.chapters for date in chapter.dates]

    def portrait_of(self, character: str) -> str:
        return self.personas[character].portrait if character in self.personas else ""


def folded(parts: Sequence[Part]) -> Iterator[Part]:
    """With each run of cards, other than scenes, in one fold."""
    for is_folded, run in groupby(parts, lambda part: isinstance(part, Card) and not part.is_scene):
        if is_folded:
            yield Fold([part for part in run if isinstance(part, Card)])
        else:
            yield from run
