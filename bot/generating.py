"""`fireteam generate`: reading its options, and printing the mission."""

import secrets
from pathlib import Path

from bot.engine.content.library import as_text
from bot.engine.content.shelf import merged
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal, say
from bot.kit.difficulty import Difficulty
from bot.kit.generator.content import GeneratorLibrary
from bot.kit.generator.printing import mission_file
from bot.kit.generator.ruleset import SEED_LIMIT, GeneratorRuleset
from bot.kit.generator.sketch import FieldSize, Wish
from bot.kit.rehearsal.sandbox import Rules
from bot.rehearsing import read_content_file

_LEVELS_A_DIFFICULTY = 2


def wish_for(
    seed: int | None,
    place: str | None,
    objective: str | None,
    size: str,
    squad: int | None,
    difficulty: Difficulty,
) -> Wish:
    seed = secrets.randbelow(SEED_LIMIT) if seed is None else seed
    return Wish(seed, place, objective, FieldSize(size), squad, difficulty.step * _LEVELS_A_DIFFICULTY)


def printed(rules: Rules, wish: Wish, own: Path | None, language: Language) -> str:
    """A GM's `own` content follows the mission, which may need its enemies."""
    if not (
        isinstance(rules, GeneratorRuleset) and rules.content and issubclass(rules.content, GeneratorLibrary)
    ):
        raise Refusal(say("generator-unsupported"))
    library, translate, rest = rules.content.built_in(), Translator(rules.catalogue, language), ""
    if own:
        file = read_content_file(rules, str(own), ())
        assert isinstance(file, GeneratorLibrary)
        added = library.accept(file, rules.catalogue)
        library = merged(library, added)
        rest = "\n\n" + as_text(added.model_copy(update={"missions": {}}), translate)
    return (mission_file(rules.name, wish.id, rules.generate(library, wish), translate) + rest).rstrip()
