"""The numbers and switches that the GM can change, each declared on the field that stores it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from functools import cache, partial
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from bot.engine.moves.params import Option
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Label, Refusal, Text, named, say, signed

Bound = int | Callable[[Any], int]
Setter = Callable[[Turn[Any], Any, int], object]
"""Given the turn, the owner and the new number, it stores the number and applies what follows from it."""


@dataclass(frozen=True, slots=True)
class Value:
    """A number that the GM can set. Make one by hand only for a number that no field stores."""

    id: str
    name: Label
    now: int
    allowed: Sequence[int]
    write: Callable[[Turn[Any], int], object]

    def option(self, *, rare: bool = False) -> Option:
        now = say("value-now", value=signed(self.now).removeprefix("+"))
        return Option(self.id, self.name, self, now, rare=rare)

    def set(self, turn: Turn[Any], number: int) -> None:
        allowed = self.allowed
        if number in allowed:
            self.write(turn, number)
        elif isinstance(allowed, range):
            least, most = allowed.start, allowed.stop - 1
            raise Refusal(say("bad-number", what=self.name, typed=str(number), least=least, most=most))
        else:
            raise Refusal(say("bad-value", what=self.name, allowed=[str(each) for each in allowed]))


@dataclass(frozen=True, slots=True)
class Switch:
    """Something that a unit has or has not, and that the GM can give or take away."""

    id: str
    name: Label
    on: bool
    flip: Callable[[Turn[Any]], object]

    def option(self, *, rare: bool = False) -> Option:
        return Option(self.id, self.name, self, say("switch-is-on") if self.on else None, rare=rare)

    @staticmethod
    def in_list(items: list[Any], item: object, id: str, name: Label) -> "Switch":
        """Whether `item` is among `items`."""
        on = item in items
        return Switch(id, name, on, lambda _: items.remove(item) if on else items.append(item))

    @staticmethod
    def each(kind: type[StrEnum], items: list[Any]) -> "list[Switch]":
        """Whether each member of an enum is among `items`."""
        return [Switch.in_list(items, member, member.value, named(member)) for member in kind]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Mark:
    """A function here is given the owner: the model that was passed to `values_of` or `switches_of`."""

    when: Callable[[Any], object] = lambda owner: True
    mission_only: bool = False
    message: str = ""
    """The key of its name, in place of the usual one."""


@dataclass(frozen=True, slots=True)
class Editable(_Mark):
    """Marks a number for `values_of`: `armour: Annotated[int, Editable(0, 9)]`, named `value-armour`.

    On a table whose keys are an enum, it marks a number for each member, named as the member is.
    """

    least: Bound = 0
    most: Bound = 1
    _: KW_ONLY
    among: Sequence[int] = ()
    """The only numbers allowed, in place of the bounds."""

    def allowed(self, owner: BaseModel) -> Sequence[int]:
        least, most = (bound(owner) if callable(bound) else bound for bound in (self.least, self.most))
        return self.among or range(least, most + 1)


@dataclass(frozen=True, slots=True, kw_only=True)
class Toggle(_Mark):
    """Marks a flag for `switches_of`: `shaken: Annotated[bool, Toggle()]`, named `switch-shaken`."""

    condition: bool = False
    """`conditions_of` lists it while it is on."""


M = TypeVar("M", bound=_Mark)


def values_of(
    owner: BaseModel, setters: Mapping[str, Setter] | None = None, *, in_mission: bool = True
) -> Iterator[Value]:
    """The `Editable` numbers of a model and of the models in its fields. An id is a field's name, or a key.

    setters: by id, for the numbers whose change is more than an assignment.
    """

    def write(id: str, assign: Callable[[int], object], turn: Turn[Any], number: int) -> object:
        return setters[id](turn, owner, number) if setters and id in setters else assign(number)

    for holder, field, mark in _marked(Editable, owner, owner, in_mission):
        stored, allowed = getattr(holder, field), mark.allowed(owner)
        if isinstance(stored, dict):
            for key in get_args(type(holder).model_fields[field].annotation)[0]:
                store = partial(write, key, partial(stored.__setitem__, key))
                yield Value(key.value, named(key), stored.get(key, 0), allowed, store)
        else:
            store = partial(write, field, partial(_assign, holder, field))
            yield Value(field, _name("value", field, mark), int(stored), allowed, store)


def switches_of(owner: BaseModel, *, in_mission: bool = True) -> Iterator[Switch]:
    """The `Toggle` flags of a model and of the models in its fields. An id is a field's name, hyphenated."""
    for holder, field, mark in _marked(Toggle, owner, owner, in_mission):
        name, on = _name("switch", field, mark), getattr(holder, field)
        yield Switch(field.replace("_", "-"), name, on, partial(_flip, holder, field))


def conditions_of(unit: BaseModel) -> list[Text]:
    """The names of a model's own `Toggle(condition=True)` flags that are on, for its row and its sheet."""
    return [
        _name("switch", field, mark)
        for field, mark in _marks(type(unit))
        if isinstance(mark, Toggle) and mark.condition and getattr(unit, field)
    ]


@cache
def _marks(model: type[BaseModel]) -> list[tuple[str, _Mark]]:
    fields = model.model_fields.items()
    return [(name, mark) for name, field in fields for mark in field.metadata if isinstance(mark, _Mark)]


def _marked(
    kind: type[M], owner: BaseModel, holder: BaseModel, in_mission: bool
) -> Iterator[tuple[BaseModel, str, M]]:
    for field, mark in _marks(type(holder)):
        if isinstance(mark, kind) and (in_mission or not mark.mission_only) and mark.when(owner):
            yield holder, field, mark
    for _, part in holder:
        if isinstance(part, BaseModel):
            yield from _marked(kind, owner, part, in_mission)


def _name(prefix: str, field: str, mark: _Mark) -> Text:
    return Text(mark.message or f"{prefix}-{field.replace('_', '-')}")


def _assign(holder: BaseModel, field: str, number: int) -> None:
    """A flag that is set by number stays a flag."""
    setattr(holder, field, type(getattr(holder, field))(number))


def _flip(holder: BaseModel, field: str, turn: Turn[Any]) -> None:
    setattr(holder, field, not getattr(holder, field))
