"""Decisions that a rule waits for. A prompt is stored with all that its answer needs."""

from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from pydantic import BaseModel, Field

from bot.engine.state.schedule import Timer
from bot.engine.text.labels import Text

if TYPE_CHECKING:
    from bot.engine.play.turn import Turn

_P = TypeVar("_P", bound="Prompt")


class Prompt(BaseModel):
    """Subclass it with the fields that the rest of the resolution needs.

    A move whose second parameter has that type answers it, and closes it.
    """

    tag: ClassVar[str]
    """The name under which it is stored. By default it is the class's, which then must never change."""
    public: ClassVar[bool] = False
    """Its answers are buttons on the card that raised it, and anyone's checks may see that it is open."""
    optional: ClassVar[bool] = False
    """An offer that may be ignored: nobody is pinged or awaited for it."""
    personal: ClassVar[bool] = False
    """It is for the player rather than the character: it stays with them, and the GM cannot answer it."""
    blocking: ClassVar[bool] = False
    """Play cannot go on until it is answered, so the inbox lists it first, like one with a default."""
    stops_clock: ClassVar[bool] = False
    """It asks the GM to end a decided mission. While it is open, a deadline ends no round."""

    question: Text
    owner: str | None = None
    """The character whose player answers, or None for the GM. The GM can answer for any player."""
    id: str = ""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.tag = vars(cls).get("tag", cls.__name__)

    def default(self, turn: "Turn[Any]") -> None:
        """Answer for an absent owner, by their standing orders. Without this, the prompt waits for ever."""
        raise NotImplementedError

    def is_stale(self, turn: "Turn[Any]") -> bool:
        """Whether the question is no longer true. It is asked after every move, and a stale prompt closes."""
        return False

    def topic(self) -> str | None:
        """What it is about, such as a unit's id. It replaces an open prompt of its kind on that topic."""
        return None

    @classmethod
    def has_default(cls) -> bool:
        return cls.default is not Prompt.default

    @classmethod
    def is_timed(cls) -> bool:
        return cls.has_default() and not cls.optional

    @classmethod
    def blocks_play(cls) -> bool:
        return cls.blocking or cls.stops_clock or cls.is_timed()


class Pending(BaseModel):
    """A prompt as it is stored."""

    kind: str
    owner: str | None
    fields: dict[str, Any]
    timer: Timer = Field(default_factory=Timer)

    def read(self, kind: type[_P], id: str) -> _P:
        return kind.model_validate(self.fields | {"id": id, "owner": self.owner}, extra="forbid")
