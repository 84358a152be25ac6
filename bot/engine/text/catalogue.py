"""Fluent catalogues, and the translator that renders `Text` in one language."""

import logging
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.syntax.ast import Resource

from bot.engine.text.labels import Gender, Label, Language, Text

log = logging.getLogger(__name__)

# Fluent refuses an argument over 2,500 characters, to guard against hostile catalogues. Ours are trusted,
# and a list of names or a player's note can be longer.
resolver.MAX_PART_LENGTH = sys.maxsize


@cache
def resources(package: str, language: Language) -> tuple[Resource, ...]:
    """The parsed files of `<package>/locales/<language>/`."""
    folder = files(package) / "locales" / language.value
    paths = sorted((path for path in folder.iterdir() if path.name.endswith(".ftl")), key=str)
    return tuple(FluentResource(path.read_text("utf-8")) for path in paths)


Argument = int | str | tuple[str, Gender]


class _Name(str):
    """A character's name, which tells its gender to the catalogues' function `GENDER`."""

    gender: Gender


def _for_fluent(argument: Argument) -> int | str:
    if not isinstance(argument, tuple):
        return argument
    name = _Name(argument[0])
    name.gender = argument[1]
    return name


def _gender_of(name: object) -> Any:
    return (name.gender if isinstance(name, _Name) else Gender.NEUTRAL).value


class Catalogue:
    """The bot's own messages, with those of the given packages laid over them."""

    def __init__(self, *packages: str) -> None:
        self.packages = ("bot", *packages)
        self._bundles = {
            language: FluentBundle([language], {"GENDER": _gender_of}, use_isolating=False)
            for language in Language
        }
        for language, bundle in self._bundles.items():
            for package in self.packages:
                for resource in resources(package, language):
                    bundle.add_resource(resource, allow_overrides=True)
        # Fluent takes tens of microseconds a message, and cards repeat the same few.
        self.format = lru_cache(maxsize=4096)(self._format)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        bundle = self._bundles[Language.EN]
        return bundle.has_message(name) and (
            not attribute or attribute in bundle.get_message(name).attributes
        )

    def spellings(self, label: Label) -> set[str]:
        """What a label reads as in each language."""
        return {Translator(self, language)(label) for language in Language}

    def words(self, key: str) -> list[str]:
        """The words in a message that is a comma-separated list, from every language."""
        return sorted({word.strip() for line in self.spellings(Text(key)) for word in line.split(",")})

    def _format(self, language: Language, key: str, args: tuple[tuple[str, Argument], ...]) -> str:
        name, _, attribute = key.partition(".")
        bundle = self._bundles[language]
        message = bundle.get_message(name)
        pattern: Any = message.attributes[attribute] if attribute else message.value
        result, errors = bundle.format_pattern(pattern, {each: _for_fluent(value) for each, value in args})
        if errors:
            raise LookupError(f"message {key!r} ({language}): {errors[0]}")
        return str(result)


@cache
def core_catalogue() -> Catalogue:
    return Catalogue()


class Translator:
    """Renders labels in one language, passing every user's word through `quote`.

    name_of: what to call a user, in place of a mention.
    genders: the names that have a grammatical gender. Of two that read the same, the later counts.
    strict: a message that cannot be rendered raises `LookupError`. Otherwise it is logged and replaced.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        language: Language,
        quote: Callable[[str], str] = str,
        *,
        name_of: Callable[[int], Label] | None = None,
        genders: Iterable[tuple[Label, Gender]] = (),
        strict: bool = True,
    ) -> None:
        self.catalogue = catalogue
        self.language = language
        self._quote = quote
        self._name_of = name_of
        self._strict = strict
        self._genders: dict[str, Gender] = {}
        for name, gender in genders:
            self._genders[self(name)] = gender

    def __call__(self, label: Label) -> str:
        if isinstance(label, str):
            return self._quote(label)
        try:
            if label.key == "mention" and self._name_of:
                return self(self._name_of(int(str(label.args["user"]))))
            args = tuple([(name, self._argument(value)) for name, value in label.args.items()])
            return self.catalogue.format(self.language, label.key, args)
        except (LookupError, ValueError):
            if self._strict:
                raise
            log.exception("The message %r cannot be rendered", label.key)
            return self(Text("text-unreadable"))

    def _argument(self, value: int | Label | Sequence[Label]) -> Argument:
        if isinstance(value, int):
            return value
        if isinstance(value, str | Text):
            text = self(value)
            return (text, self._genders[text]) if text in self._genders else text
        return ", ".join(map(self, value))
