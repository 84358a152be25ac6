"""Reading a move that was typed in words: `attack sectoid 2 with the pistol`, `атакую сектоида 2`."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.moves.declaration import WHO, By
from bot.engine.moves.draft import MoveInput, prepare
from bot.engine.moves.names import normalised, vocabulary
from bot.engine.moves.params import Pick, Words
from bot.engine.moves.selectors import by_other_words
from bot.engine.moves.viewer import Viewer
from bot.engine.text.labels import Refusal, say
from bot.engine.typed.arguments import TypedWords, read_arguments
from bot.engine.typed.mentions import without_asides
from bot.engine.typed.verbs import move_names, take_move, the_one_move

_TARGETS = ("target", "targets")
"""The parameters that need not be typed when there is only one thing to pick."""


def read_move(viewer: Viewer, text: str) -> MoveInput:
    """A move as it is typed in a post. A question or other talk about a move is refused."""
    line, *later = text.strip().split("\n")
    words = TypedWords(line)
    try:
        named, phrase = take_move(viewer, words)
        input = read_arguments(viewer, named, words.rest)
    except Refusal:
        if "?" in line:
            raise Refusal(say("typed-only-talk")) from None
        raise
    if later:
        input = _read_on(viewer, named, input, words.rest, later)
    texts = [input.given.get(param.name, "") for param in input.move.params if isinstance(param.spec, Words)]
    if line.count("?") > "".join(texts).count("?") and not _picks_a_question(viewer, input):
        raise Refusal(say("typed-only-talk"))
    if without_asides(line) == line:
        input = with_the_obvious(viewer, input, phrase)
    is_chatty = input.move.by not in (By.GM, By.OWNER) and any(_is_chat(viewer, text) for text in texts)
    return replace(input, is_doubtful=is_chatty or named.is_doubtful)


def find_move(viewer: Viewer, name: str) -> MoveInput:
    """By the id or the label that autocomplete gives, or else as it would be typed."""
    names = move_names(viewer)
    if found := [option for option in names.options if option.id == name][:1] or names.exactly(name):
        return the_one_move(viewer, name, found)
    words = TypedWords(name)
    return read_arguments(viewer, take_move(viewer, words)[0], words.rest)


def _read_on(viewer: Viewer, named: MoveInput, input: MoveInput, rest: str, later: list[str]) -> MoveInput:
    """Later lines are ignored, unless they continue a long text or give a missing argument."""
    long = (param for param in input.move.params if isinstance(param.spec, Words) and param.spec.long)
    if any(param.required or param.name in input.given for param in long):
        return read_arguments(viewer, named, "\n".join([rest, *later]))
    if "?" not in later[0] and any(p.required and p.name not in input.given for p in input.move.params):
        with suppress(Refusal):
            return read_arguments(viewer, named, f"{rest} {later[0]}")
    return input


def _picks_a_question(viewer: Viewer, input: MoveInput) -> bool:
    picked = prepare(viewer, input.move, input.given, force=viewer.is_gm).picked
    labels = (option.label for name, option in picked.items() if name != WHO)
    return any("?" in name for label in labels for name in viewer.rules.catalogue.spellings(label))


def _is_chat(viewer: Viewer, text: str) -> bool:
    """Whether a move's free text reads as a remark on the move: "wait, is it my turn?"."""
    first = normalised(text).partition(" ")[0]
    return text.rstrip().endswith("?") or first in vocabulary(viewer.rules.catalogue, "typed-remarks")


def with_the_obvious(viewer: Viewer, input: MoveInput, phrase: str) -> MoveInput:
    """Pick the only legal target, or what the move's own name points at, as "take cover" does."""
    if not any(
        p.required and isinstance(p.spec, Pick) and p.name not in input.given for p in input.move.params
    ):
        return input
    try:
        draft = prepare(viewer, input.move, input.given)
    except Refusal:
        # The referee will meet the same refusal, and can offer the GM a waiver.
        return input
    if draft.missing is None:
        return input
    found = by_other_words(viewer.rules.catalogue, draft.options, phrase.split()[-1])
    if draft.missing.name in _TARGETS and input.move.has_subject:
        found = [option for option in draft.options if not (option.why_not or option.rare)]
    return (
        MoveInput(input.move, input.given | {draft.missing.name: found[0].id}) if len(found) == 1 else input
    )
