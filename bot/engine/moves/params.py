"""The kinds of argument that a move can take. Each is an annotation on the move's parameter."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from bot.engine.state.campaign import Table
from bot.engine.state.prompts import Prompt
from bot.engine.text.catalogue import Catalogue
from bot.engine.text.labels import Label, Text

V = TypeVar("V")
P = TypeVar("P", bound=Prompt)


class RulesInfo(Protocol):
    """The part of a ruleset that checks and options can use. None of it reads the game's secrets."""

    orders: Sequence[type[StrEnum]]

    @property
    def catalogue(self) -> Catalogue: ...
    def characters(self, view: Any) -> Mapping[str, Label]: ...
    def status(self, view: Any) -> Any: ...
    def can_deploy(self, view: Any) -> bool: ...
    def house_rules(self, table: Table) -> Sequence[type[StrEnum]]: ...


@dataclass(slots=True)
class Ask(Generic[V]):
    """All that a check, a list of options or a move's odds may know. For a player's move, it is public."""

    rules: RulesInfo
    view: V
    table: Table
    user: int
    known: Callable[[type[Any]], list[Any]]
    actor: str = ""
    """The id of the unit that acts, or of the character who owns the prompt that is being answered."""
    character: str = ""
    """The character whose player controls the actor. With none, the view is the GM's or a policy's."""
    prompt: Any = None
    args: dict[str, Any] = field(default_factory=dict)
    """The arguments chosen so far, by parameter."""

    @property
    def is_gm(self) -> bool:
        """A GM asks, or the bot does in a GM's place."""
        return self.table.is_gm(self.user)

    def waiting(self, kind: type[P]) -> list[P]:
        """The open prompts of a kind that this view may know of."""
        return [p for p in self.known(kind) if not self.character or p.public or p.owner == self.character]

    def given(self, name: str, value: object) -> "Ask[V]":
        return replace(self, args=self.args | {name: value})


Check = Callable[[Ask[Any]], Text | None]
"""Returns the reason why the move cannot be made, or None if it can."""


@dataclass(frozen=True, slots=True)
class Odds:
    """`chance` goes on the option's button, and `detail` beside it."""

    chance: Fraction | None
    detail: Label | None = None
    warning: Label | None = None
    """A harm that the user may not intend, such as friends in a blast. The move waits until they see it."""


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    """Short, stable and free of `|` and `,`: it travels in a control's id."""
    label: Label
    value: Any = None
    """What the move is given. By default, the id."""
    note: Label | Callable[[], Label] | None = None
    why_not: Text | None = None
    """Why it cannot be picked now. The GM can waive this."""
    rare: bool = False
    """Listed in a menu under the buttons."""
    distance: float | None = None
    """Its distance from the unit that acts, so that "nearest" can be typed."""
    words: Text | None = None
    """A message with comma-separated synonyms. If options share one, it means the first that is allowed."""

    @property
    def picked(self) -> Any:
        return self.id if self.value is None else self.value


@dataclass(frozen=True, slots=True)
class Pick:
    """One of some options. A parameter typed as an enum needs no annotation."""

    options: Callable[[Ask[Any]], Iterable[Option]]
    first: bool = False
    """Default to the first allowed option. The user can still change it."""
    many: bool = False
    """Several, given as a list. It must be the move's last pick."""
    typed: Callable[[Ask[Any], str], Option | None] | None = None
    """Parses an option that is not listed, such as a square. It must also parse the ids that it returns."""
    empty: Text | None = None
    """What to say when there is nothing to pick."""
    on_map: bool = True
    """Whether a `typed` pick is a place, so that its picker shows the map."""
    by_id: Callable[[Ask[Any], str], Option | None] | None = None
    """Gives a policy one option, just as it would be listed or typed, without the cost of listing all."""


@dataclass(frozen=True, slots=True)
class Number:
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Words:
    """Free text. With `long`, it keeps its line breaks."""

    limit: int = 200
    long: bool = False
    asked: bool = True
    """If False, no form asks for this optional text: only a command can give it."""


@dataclass(frozen=True, slots=True)
class Flag:
    """A tick box, offered only `when` it applies. A plain `bool` parameter is always offered."""

    when: Callable[[Ask[Any]], bool] | None = None


@dataclass(frozen=True, slots=True)
class Picture:
    """An uploaded image. The move is given the key under which it is stored."""

    square: int = 0
    """Crop it to a square with this many pixels a side."""


class Uploaded(NamedTuple):
    """A picture that has been checked, and is ready to store."""

    key: str
    data: bytes


PICTURE_MEGABYTES = 8
PICTURE_MEGAPIXELS = 50
UNFIT_PICTURE = "?"
"""The key that stands for an upload that is too big, or is not a picture."""


@dataclass(frozen=True, slots=True)
class Someone:
    """Any member of the server, chosen in a form. The move is given a `Member`."""


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str


Spec = Pick | Number | Words | Flag | Picture | Someone

NAME_LIMIT = 32
