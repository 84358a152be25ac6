"""Reading a move that was typed in words: `attack sectoid 2 with the pistol`, `атакую сектоида 2`."""

from contextlib import suppress
from dataclasses import replace

from bot.engine.draft import prepare
from bot.engine.mentions import meant
from bot.engine.moves import WHO, By
from bot.engine.names import plain, vocabulary
from bot.engine.params import Pick, Words
from bot.engine.selectors import by_other_words
from bot.engine.text import Refusal, say
from bot.engine.typed_arguments import Order, TypedWords, read_arguments
from bot.engine.typed_verbs import is_open_to, move_names, take_move, the_one_move
from bot.engine.viewer import Viewer

__all__ = ["Order", "find_move", "is_open_to", "move_names", "read_arguments", "read_order"]

_TARGETS = ("target", "targets")
"""The parameters that need not be typed when there is only one thing to pick."""


def read_order(viewer: Viewer, text: str) -> Order:
    """A move as it is typed in a post. A question or other talk about a move is refused."""
    line, *later = text.strip().split("\n")
    words = TypedWords(line)
    try:
        named, phrase = take_move(viewer, words)
        order = read_arguments(viewer, named, words.rest)
    except Refusal:
        if "?" in line:
            raise Refusal(say("typed-only-talk")) from None
        raise
    if later:
        order = _read_on(viewer, named, order, words.rest, later)
    texts = [order.given.get(param.name, "") for param in order.move.params if isinstance(param.spec, Words)]
    if line.count("?") > "".join(texts).count("?") and not _picks_a_question(viewer, order):
        raise Refusal(say("typed-only-talk"))
    if meant(line) == line:
        order = _with_the_obvious(viewer, order, phrase)
    is_chatty = order.move.by not in (By.GM, By.OWNER) and any(_is_chat(viewer, text) for text in texts)
    return replace(order, is_doubtful=is_chatty or named.is_doubtful)


def find_move(viewer: Viewer, name: str) -> Order:
    """By the id or the label that autocomplete gives, or else as it would be typed."""
    names = move_names(viewer)
    if found := [option for option in names.options if option.id == name][:1] or names.exactly(name):
        return the_one_move(viewer, name, found)
    words = TypedWords(name)
    return read_arguments(viewer, take_move(viewer, words)[0], words.rest)


def _read_on(viewer: Viewer, named: Order, order: Order, rest: str, later: list[str]) -> Order:
    """Later lines are prose, unless they go on with a long text or give what the first line lacks."""
    long = (param for param in order.move.params if isinstance(param.spec, Words) and param.spec.long)
    if any(param.required or param.name in order.given for param in long):
        return read_arguments(viewer, named, "\n".join([rest, *later]))
    if "?" not in later[0] and any(p.required and p.name not in order.given for p in order.move.params):
        with suppress(Refusal):
            return read_arguments(viewer, named, f"{rest} {later[0]}")
    return order


def _picks_a_question(viewer: Viewer, order: Order) -> bool:
    picked = prepare(viewer, order.move, order.given, force=viewer.is_gm).picked
    labels = (option.label for name, option in picked.items() if name != WHO)
    return any("?" in name for label in labels for name in viewer.rules.catalogue.spellings(label))


def _is_chat(viewer: Viewer, text: str) -> bool:
    """Whether a move's free text reads as a remark on the move: "wait, is it my turn?"."""
    first = plain(text).partition(" ")[0]
    return text.rstrip().endswith("?") or first in vocabulary(viewer.rules.catalogue, "typed-remarks")


def _with_the_obvious(viewer: Viewer, order: Order, phrase: str) -> Order:
    """Pick the only legal target, or what the move's own name points at, as "take cover" does."""
    if not any(
        p.required and isinstance(p.spec, Pick) and p.name not in order.given for p in order.move.params
    ):
        return order
    try:
        draft = prepare(viewer, order.move, order.given)
    except Refusal:
        # Whoever plays the order meets the same refusal, and can then offer the GM a waiver.
        return order
    if draft.missing is None:
        return order
    found = by_other_words(viewer.rules.catalogue, draft.options, phrase.split()[-1])
    if draft.missing.name in _TARGETS and order.move.has_subject:
        found = [option for option in draft.options if not (option.why_not or option.rare)]
    return Order(order.move, order.given | {draft.missing.name: found[0].id}) if len(found) == 1 else order
