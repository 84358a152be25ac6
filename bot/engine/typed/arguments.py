"""Reading the words that follow a move's name: its picks, numbers, flags and free text."""

import itertools
import re
from collections.abc import Iterable, Iterator

from bot.engine.moves.budget import checkpoint
from bot.engine.moves.declaration import WHO, By, Move, Param
from bot.engine.moves.draft import Draft, MoveInput, prepare, whole_number
from bot.engine.moves.names import Names, no_clear_match, normalised, vocabulary
from bot.engine.moves.params import Flag, Number, Option, Pick, Words
from bot.engine.moves.selectors import by_other_words, described, number_in, number_of
from bot.engine.moves.viewer import Viewer
from bot.engine.text.labels import Refusal, say
from bot.engine.typed.mentions import without_asides

_WORD = re.compile(r"[^\s,;]+")
_LONGEST_NAME = 8
"""The most words that a name can have."""
_MOST_ARGUMENTS = 200
"""The most arguments and filler words that are read."""


class TypedWords:
    """The words of a text, which are read from the front."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._meant = without_asides(text)
        self.spans = [match.span() for match in _WORD.finditer(self._meant)]
        self._read_to = 0

    def phrase(self, count: int, start: int = 0) -> str:
        spans = self.spans[start : start + count]
        return self._meant[spans[0][0] : spans[-1][1]] if spans else ""

    def phrases(self) -> Iterator[tuple[int, str]]:
        """Each run of words from the front, with its length, longest first."""
        return ((n, self.phrase(n)) for n in range(min(len(self.spans), _LONGEST_NAME), 0, -1))

    def drop(self, count: int) -> None:
        self._read_to = self.spans[count - 1][1]
        del self.spans[:count]

    def name_length(self, count: int, spellings: Iterable[str]) -> int:
        """Names match whatever symbols follow them, but those may open a text, as in "note Rook — Run"."""
        own = {word for name in spellings for word in name.split()}
        while (
            count > 1 and (last := self.phrase(1, count - 1)) not in own and not any(map(str.isalnum, last))
        ):
            count -= 1
        return count

    @property
    def rest(self) -> str:
        """The unread text exactly as it was typed, including spoilers."""
        return self.text[self._read_to :].lstrip(" \t\n,;")


def read_arguments(viewer: Viewer, input: MoveInput, text: str) -> MoveInput:
    """Add the arguments in `text`. Picks, numbers and flags come in any order, and free text last."""
    move, given, words = input.move, dict(input.given), TypedWords(text)
    if move.by is By.CHARACTER and WHO not in given:
        words = _take_actor(viewer, words, given)
    fillers = vocabulary(viewer.rules.catalogue, "typed-fillers", "typed-articles", "typed-anyone")
    talk = vocabulary(viewer.rules.catalogue, "typed-talk")
    leaving = ""
    for step in itertools.count():
        checkpoint()
        if not words.rest:
            break
        if step == _MOST_ARGUMENTS:
            raise Refusal(say("typed-too-many-words", limit=_MOST_ARGUMENTS))
        # The GM may go on to waive a check, so for them it does not stop the reading.
        draft = prepare(viewer, move, given, force=viewer.may_waive)
        if draft.missing and draft.missing.name == WHO:
            raise Refusal(say("several-prompts" if move.answers else "say-who"))
        texts = [p for p in move.params if isinstance(p.spec, Words) and p.name not in given]
        picking = draft.missing is not None and isinstance(draft.missing.spec, Pick)
        first = normalised(words.phrase(1))
        is_filler = first in fillers or not any(map(str.isalnum, first))
        strict = is_filler or first in talk or bool(texts and not picking)
        if count := _take_argument(viewer, draft, words, given, strict=strict):
            # "Run from the tractor" must not be read as a run to it.
            if leaving and move.by is By.CHARACTER and draft.missing and draft.missing.name in given:
                raise Refusal(say("words-left-over", move=move.label, typed=leaving[:60]))
            leaving = ""
            words.drop(count)
        elif texts and not picking:
            parts = words.rest.split(";", len(texts) - 1)
            given |= {param.name: part for param, part in zip(texts, parts, strict=False)}
            break
        elif not words.spans:
            break
        elif is_filler:
            leaving = words.rest if first in vocabulary(viewer.rules.catalogue, "typed-from") else leaving
            words.drop(1)
        elif first in talk:
            raise Refusal(say("typed-only-talk"))
        elif draft.missing and picking:
            raise no_clear_match(
                viewer.rules.param_label(move, draft.missing.name), words.rest[:60], [], draft.options
            )
        else:
            raise Refusal(say("words-left-over", move=move.label, typed=words.rest[:60]))
    return MoveInput(move, given)


def _take_actor(viewer: Viewer, words: TypedWords, given: dict[str, str]) -> TypedWords:
    """Find `as Vega`. For a player with one character it counts only at the end, as prose may hold it too."""
    markers = viewer.rules.catalogue.words("typed-as")
    names = viewer.actor_names
    for start, end in words.spans:
        if normalised(words.text[start:end]) not in markers:
            continue
        after = TypedWords(words.text[end:])
        for count, phrase in after.phrases():
            if len(found := names.meant_by(phrase)) == 1:
                after.drop(count)
                if viewer.is_gm or sum(map(viewer.controls, viewer.actors.values())) > 1 or not after.spans:
                    given[WHO] = found[0].id
                    return TypedWords(f"{words.text[:start]}{after.rest}")
                break
    return words


def _take_argument(
    viewer: Viewer, draft: Draft, words: TypedWords, given: dict[str, str], *, strict: bool
) -> int:
    """Read one argument from the front, and give the number of words that it took."""
    readers = [(param, _names(viewer, draft, param)) for param in _open_params(draft, given)]
    for count, phrase in words.phrases():
        for param, names in readers:
            found = names.exactly(phrase)
            read_place = param.spec.typed if isinstance(param.spec, Pick) else None
            if read_place and not found:
                found = [option] if (option := read_place(draft.ask, phrase.strip("*_.!?"))) else []
            if strict and (count > 1 or read_place):
                # An option's other words may begin with a filler: "из укрытия", or "enemy" as a place to go.
                found = found or by_other_words(viewer.rules.catalogue, names.options, phrase)
            if not (found or strict) and isinstance(param.spec, Pick):
                alone = _may_stand_alone(viewer, draft, param, words.phrase(1, count))
                found = described(viewer.rules.catalogue, names.options, phrase, alone=alone)
            if not (found or strict):
                found = _resembling(viewer, names, phrase, words.phrase(1, count))
            if len(found) > 1:
                raise no_clear_match(viewer.rules.param_label(draft.move, param.name), phrase, found, [])
            if found:
                given[param.name] = ",".join(filter(None, [given.get(param.name), found[0].id]))
                return words.name_length(count, viewer.rules.catalogue.spellings(found[0].label))
    number = whole_number(words.phrase(1).rstrip(".!"))
    for param in draft.move.params:
        if number is not None and isinstance(param.spec, Number) and param.name not in given:
            given[param.name] = str(number)
            return 1
    return 0


def _may_stand_alone(viewer: Viewer, draft: Draft, param: Param, following: str) -> bool:
    """Whether "2" or "nearest" can mean nothing but an option of this pick."""
    pick, move = param.spec, draft.move
    if not isinstance(pick, Pick) or pick.typed or not (param is draft.missing or pick.many):
        return False
    if any(isinstance(other.spec, Number) for other in move.params):
        return False
    # In a list, "the second lurker" must not be read as two targets.
    joins = vocabulary(viewer.rules.catalogue, "typed-fillers", "typed-anyone")
    return not (pick.many and following) or normalised(following) in joins or number_in(following) is not None


def _resembling(viewer: Viewer, names: Names, phrase: str, following: str) -> list[Option]:
    """In "sectoid 3" the number is part of the name, even if only Sectoid 2 is there."""
    found = names.meant_by(phrase)
    is_numbered = any(number_of(viewer.rules.catalogue, option) is not None for option in found)
    return [] if is_numbered and following[:1] not in "+-−–—" and number_in(following) is not None else found


def _open_params(draft: Draft, given: dict[str, str]) -> list[Param]:
    """The picks and flags that can be read now, starting with the missing one."""
    params = draft.move.params
    reached = params[: params.index(draft.missing) + 1] if draft.missing else params
    picks = [p for p in reached if isinstance(p.spec, Pick) and (p.spec.many or p.name not in given)]
    flags = [p for p in params if isinstance(p.spec, Flag) and p.name not in given]
    return sorted(picks, key=lambda param: param is not draft.missing) + flags


def _names(viewer: Viewer, draft: Draft, param: Param) -> Names:
    if isinstance(param.spec, Pick):
        return Names(viewer.rules.catalogue, param.spec.options(draft.ask))
    return flag_names(viewer, draft.move, param)


def flag_names(viewer: Viewer, move: Move, param: Param) -> Names:
    labels = (param.name, viewer.rules.param_label(move, param.name))
    return Names(viewer.rules.catalogue, (Option("1", label) for label in labels))
