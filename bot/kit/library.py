"""A campaign's content: the built-in things, the GM's own laid over them, and the checks on a new file."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from types import UnionType
from typing import Annotated, Any, ClassVar, Self, Union, get_args, get_origin

from pydantic import BaseModel, Field

from bot.engine.content.library import kind_label
from bot.engine.content.model import ID_LIMIT, Content, Faults, KeyPath, folded, look_up
from bot.engine.content.reading import read_content
from bot.engine.content.shelf import Shelf, laid_over, merged
from bot.engine.moves.names import ID_MARK
from bot.engine.play.turn import Turn, check_room
from bot.engine.text.catalogue import Catalogue
from bot.engine.text.labels import Text


@dataclass(frozen=True, slots=True)
class RefersTo:
    """Marks an `Id`, at any depth of a thing, that must be the id of a thing of this kind."""

    kind: str


class Checked(Content):
    """A thing, or a part of one, with rules that its fields' types cannot state."""

    def check(self, library: Any, id: str) -> None:
        """Raise `fault` with a place that starts at this model's own keys.

        It runs when a file is added, once the file's references are known to hold. `library` is the
        campaign's with the file in it, and `id` is that of the thing that this model is, or is part of.
        """


def things(limit: int = 200) -> Any:
    """The default of a `ContentLibrary`'s field. A campaign holds at most `limit` things of that kind."""
    return Field(default_factory=dict, max_length=limit)


class ContentLibrary(Content):
    """The model of a content file, and of all that a campaign holds.

    Each field is a kind of thing: `weapons: dict[Id, Weapon] = things()`. Campaigns share a library's
    tables and things, so copy one before changing it.
    """

    package: ClassVar[str]
    files: ClassVar[tuple[str, ...]]
    """The paths, in `package`, of the built-in content."""

    @classmethod
    @cache
    def built_in(cls) -> Self:
        return merged(*(read_content(cls, cls.package, path) for path in cls.files))

    @classmethod
    def with_own(cls, own: Shelf) -> Self:
        """The built-in content, with a GM's own laid over it."""
        library: Self = _with_own(cls, tuple(own.items()))
        return library

    def accept(self, file: Self, catalogue: Catalogue) -> Self:
        """Refuse a file that does not fit this library. Otherwise give the things that it adds or changes."""
        whole = merged(self, file)
        whole.check_limits()
        for place, kind, id in file.references():
            look_up(getattr(whole, kind), id, place)
        for place, part in file._parts():
            try:
                if isinstance(part, Checked):
                    part.check(whole, str(place[1]))
            except Faults as error:
                raise Faults([([*place, *at], cause) for at, cause in error.faults]) from None
        translatable: Self = _with_messages(catalogue, file, self)
        return translatable.without(self)

    def without(self, other: "ContentLibrary") -> Self:
        """The things that `other` lacks, or has in a different form."""
        tables = {
            kind: {id: thing for id, thing in table.items() if thing != getattr(other, kind).get(id)}
            for kind, table in self
        }
        return self.model_copy(update=tables)

    def check_limits(self) -> None:
        for kind, table in self:
            (length,) = type(self).model_fields[kind].metadata
            check_room(len(table), length.max_length, kind_label(kind))

    def references(self) -> Iterator[tuple[KeyPath, str, str]]:
        """Each place where one thing names another, with the other's kind and id."""
        return ((place, *part) for place, part in self._parts() if isinstance(part, tuple))

    def _parts(self) -> Iterator[tuple[KeyPath, Checked | tuple[str, str]]]:
        return _walk(type(self), self, [])


def free_id(turn: Turn[Any], name: str, taken: Container[str]) -> str:
    """The id by which files can refer to a thing that was made in a form: its name, if that is free."""
    id = folded(" ".join(re.findall(r"[^\W_]+", name.casefold()))[:ID_LIMIT])
    return id if id and id not in taken else turn.new_id().removeprefix(ID_MARK)


@lru_cache(maxsize=256)
def _with_own(model: type[ContentLibrary], own: tuple[tuple[str, str], ...]) -> Any:
    return laid_over(model.built_in(), dict(own))


def _walk(hint: Any, value: Any, place: KeyPath) -> Iterator[tuple[KeyPath, Checked | tuple[str, str]]]:
    """The models to check and the references (kind, id) within a value of the type `hint`."""
    origin, args = get_origin(hint), get_args(hint)
    if isinstance(value, BaseModel):
        if isinstance(value, Checked):
            yield place, value
        for name, field in type(value).model_fields.items():
            yield from _walk(field.rebuild_annotation(), getattr(value, name), [*place, name])
    elif origin is Annotated:
        if isinstance(value, str):
            yield from ((place, (mark.kind, value)) for mark in args if isinstance(mark, RefersTo))
        yield from _walk(args[0], value, place)
    elif origin in (Union, UnionType):
        for member in args:
            yield from _walk(member, value, place)
    elif origin is dict and isinstance(value, dict):
        for key, item in value.items():
            yield from _walk(args[0], key, place)
            yield from _walk(args[1], item, [*place, key])
    elif origin is list and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _walk(args[0], item, [*place, index])


def _with_messages(catalogue: Catalogue, new: Any, old: Any) -> Any:
    """Built-in words that come back as they were downloaded go on reading in both languages."""
    match new, old:
        case str(), Text() if new in catalogue.spellings(old):
            return old
        case BaseModel(), BaseModel():
            return new.model_copy(update=_with_messages(catalogue, dict(new), dict(old)))
        case dict(), dict():
            return {key: _with_messages(catalogue, value, old.get(key)) for key, value in new.items()}
        case list(), list() if len(new) == len(old):
            return [_with_messages(catalogue, *pair) for pair in zip(new, old, strict=True)]
    return new
