"""Reading a move that was typed in words: `attack sectoid 2 with the pistol`, `атакую сектоида 2`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from bot.engine.choices import spread_options
from bot.engine.draft import Draft, prepare, whole_number
from bot.engine.mentions import meant
from bot.engine.moves import WHO, By, Move, Param
from bot.engine.names import Names, plain, unclear, vocabulary
from bot.engine.params import Flag, Number, Option, Pick, Words
from bot.engine.ruleset import AnyRuleset
from bot.engine.selectors import by_other_words, described, number_in, number_of
from bot.engine.text import Label, Refusal, say
from bot.engine.viewer import Viewer

_WORD = re.compile(r"[^\s,;]+")
_LONGEST_NAME = 8
"""In words."""
_VERB_ENDINGS = (
    *(("s", ""), ("es", ""), ("ing", ""), ("ing", "e"), ("ning", ""), ("ping", "")),
    *(("ет", "ю"), ("ет", "у"), ("ит", "ю"), ("ит", "у"), ("жит", "гу"), ("ется", "юсь"), ("ится", "юсь")),
)
"""Each turns "Vega shoots" or "Вега стреляет" into a form by which a move is named."""
_PAST_TENSE = re.compile(r"\w+(?:ed|[аяие]л(?:[аи]|ся|[аи]сь)?)")
_TARGETS = ("target", "targets")
"""The parameters that need not be typed when there is only one thing to pick."""


@dataclass(frozen=True, slots=True)
class Order:
    """A move and what was given for it, not yet checked."""

    move: Move
    given: dict[str, str]
    is_doubtful: bool = False
    """Its words may be only talk about the move, so its user must confirm it."""


class _Words:
    def __init__(self, text: str) -> None:
        self.text = text
        self._meant = meant(text)
        self.spans = [match.span() for match in _WORD.finditer(self._meant)]
        self._read_to = 0

    def phrase(self, count: int, start: int = 0) -> str:
        spans = self.spans[start : start + count]
        return self._meant[spans[0][0] : spans[-1][1]] if spans else ""

    def phrases(self) -> Iterator[tuple[int, str]]:
        """The beginnings of what is left, longest first."""
        return ((n, self.phrase(n)) for n in range(min(len(self.spans), _LONGEST_NAME), 0, -1))

    def drop(self, count: int) -> None:
        self._read_to = self.spans[count - 1][1]
        del self.spans[:count]

    @property
    def rest(self) -> str:
        """As it was typed, spoilers and all."""
        return self.text[self._read_to :].lstrip(" \t\n,;")


def move_names(viewer: Viewer) -> Names:
    """Every name by which a move can be called. Each option's value is an `Order`."""
    actors = [id for id in viewer.characters if viewer.is_gm or id in viewer.own] or [""]
    spread = (
        Option(f"{move.name}:{option.id}", option.label, Order(move, {move.params[0].name: option.id}))
        for move in viewer.rules.moves.values()
        if move.spread and viewer.is_time_for(move)
        for actor in actors
        for option in spread_options(viewer, move, actor)
    )
    return Names(viewer.rules.catalogue, spread, after=_declared_names(viewer.rules))


@cache
def _declared_names(rules: AnyRuleset) -> Names:
    options = []
    for move in rules.moves.values():
        key = f"move-{move.name}.words"
        aliases = rules.catalogue.words(key) if rules.catalogue.has(key) else []
        names: list[Label] = [move.label, move.name, *aliases]
        options += [Option(move.name, name, Order(move, {})) for name in names]
    return Names(rules.catalogue, options)


def is_open_to(viewer: Viewer, move: Move) -> bool:
    """Whether this is the part of the game for the move, and the viewer the kind of person."""
    if move.answers:
        return any(isinstance(prompt, move.answers) for prompt in viewer.inbox())
    return viewer.is_time_for(move) and (viewer.is_gm or move.by is not By.GM)


def read_order(viewer: Viewer, text: str) -> Order:
    """A move as it is typed in a post. A question or other talk about a move is refused."""
    line, *later = text.strip().split("\n")
    words = _Words(line)
    try:
        named, phrase = _take_move(viewer, words)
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
        return _the_one(viewer, name, found)
    words = _Words(name)
    return read_arguments(viewer, _take_move(viewer, words)[0], words.rest)


def _take_move(viewer: Viewer, words: _Words) -> tuple[Order, str]:
    """Read a move's name from the front, past "I will" or a character's name. Gives the name too."""
    catalogue, names, actor = viewer.rules.catalogue, move_names(viewer), ""
    characters = Names(catalogue, (Option(id, name) for id, name in viewer.characters.items()))
    while not (match := _exact_move(viewer, names, words)):
        first = plain(words.phrase(1))
        named = ((count, found) for count, phrase in words.phrases() if (found := characters.exactly(phrase)))
        if not actor and (character := next(named, None)):
            actor = character[1][0].id
            words.drop(character[0])
        elif first in vocabulary(catalogue, "typed-openers") or (first and not any(map(str.isalnum, first))):
            words.drop(1)
        elif first in vocabulary(catalogue, "typed-talk") or _PAST_TENSE.fullmatch(first):
            raise Refusal(say("typed-only-talk"))
        else:
            match = _similar_move(viewer, names, words)
            break
    count, found = match
    phrase = words.phrase(count)
    order = _the_one(viewer, phrase, found)
    if plain(words.rest) in vocabulary(catalogue, "typed-idioms"):
        raise Refusal(say("typed-only-talk"))
    words.drop(count)
    if actor and order.move.by is By.CHARACTER:
        order = replace(order, given=order.given | {WHO: actor})
    elif actor and actor not in viewer.own:
        raise Refusal(say("typed-only-talk"))
    return order, phrase


def _exact_move(viewer: Viewer, names: Names, words: _Words) -> tuple[int, list[Option]] | None:
    articles = vocabulary(viewer.rules.catalogue, "typed-articles")
    for count, phrase in words.phrases():
        verb, *others = plain(phrase).split()
        # The last word stays even if it is an article, as it may begin free text.
        kept = [word for word in others[:-1] if word not in articles] + others[-1:]
        verbs = [verb, *(verb.removesuffix(old) + new for old, new in _VERB_ENDINGS if verb.endswith(old))]
        forms = [phrase, *(" ".join([form, *rest]) for form in verbs for rest in (others, kept))]
        if found := next(filter(None, map(names.exactly, dict.fromkeys(forms))), None):
            return count, found
    return None


def _similar_move(viewer: Viewer, names: Names, words: _Words) -> tuple[int, list[Option]]:
    if plain(words.phrase(1)) not in vocabulary(viewer.rules.catalogue, "typed-fillers"):
        for count, phrase in words.phrases():
            if found := names.meant_by(phrase):
                return count, [_doubted(viewer, option, phrase) for option in found]
    raise Refusal(say("unknown-move", typed=(words.phrase(2) or words.text)[:60]))


def _doubted(viewer: Viewer, option: Option, phrase: str) -> Option:
    """A move that was found by a word from the middle of its name, as by "information", may not be meant."""
    starts = {plain(name)[0] for name in viewer.rules.catalogue.spellings(option.label)}
    return replace(option, value=replace(option.value, is_doubtful=plain(phrase)[0] not in starts))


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


def _the_one(viewer: Viewer, phrase: str, found: list[Option]) -> Order:
    found = [option for option in found if is_open_to(viewer, option.value.move)] or found[:1]
    if len(found) > 1:
        raise Refusal(say("ambiguous", typed=phrase, names=[option.label for option in found[:10]]))
    order: Order = found[0].value
    return order


def read_arguments(viewer: Viewer, order: Order, text: str) -> Order:
    """Add what `text` says to an order. Picks, numbers and flags come in any order, and free text last."""
    move, given, words = order.move, dict(order.given), _Words(text)
    if move.by is By.CHARACTER and WHO not in given:
        words = _take_actor(viewer, words, given)
    fillers = vocabulary(viewer.rules.catalogue, "typed-fillers", "typed-articles", "typed-anyone")
    talk = vocabulary(viewer.rules.catalogue, "typed-talk")
    while words.rest:
        # The GM may go on to waive a check, so for them it does not stop the reading.
        draft = prepare(viewer, move, given, force=viewer.is_gm)
        if draft.missing and draft.missing.name == WHO:
            raise Refusal(say("several-prompts" if move.answers else "say-who"))
        texts = [p for p in move.params if isinstance(p.spec, Words) and p.name not in given]
        picking = draft.missing is not None and isinstance(draft.missing.spec, Pick)
        first = plain(words.phrase(1))
        is_filler = first in fillers or not any(map(str.isalnum, first))
        strict = is_filler or first in talk or bool(texts and not picking)
        if count := _take_argument(viewer, draft, words, given, strict=strict):
            words.drop(count)
        elif texts and not picking:
            parts = words.rest.split(";", len(texts) - 1)
            given |= {param.name: part for param, part in zip(texts, parts, strict=False)}
            break
        elif not words.spans:
            break
        elif is_filler:
            words.drop(1)
        elif first in talk:
            raise Refusal(say("typed-only-talk"))
        elif draft.missing and picking:
            raise unclear(
                viewer.rules.param_label(move, draft.missing.name), words.rest[:60], [], draft.options
            )
        else:
            raise Refusal(say("words-left-over", move=move.label, typed=words.rest[:60]))
    return Order(move, given)


def _take_actor(viewer: Viewer, words: _Words, given: dict[str, str]) -> _Words:
    """Find `as Vega`. For a player with one character it counts only at the end, as prose may hold it too."""
    markers = viewer.rules.catalogue.words("typed-as")
    names = Names(viewer.rules.catalogue, (Option(id, name) for id, name in viewer.characters.items()))
    for start, end in words.spans:
        if plain(words.text[start:end]) not in markers:
            continue
        after = _Words(words.text[end:])
        for count, phrase in after.phrases():
            if len(found := names.meant_by(phrase)) == 1:
                after.drop(count)
                if viewer.is_gm or len(viewer.own) > 1 or not after.spans:
                    given[WHO] = found[0].id
                    return _Words(f"{words.text[:start]}{after.rest}")
                break
    return words


def _take_argument(
    viewer: Viewer, draft: Draft, words: _Words, given: dict[str, str], *, strict: bool
) -> int:
    """Read one argument from the front, and give the number of words that it took."""
    readers = [(param, _names(viewer, draft, param)) for param in _open_params(draft, given)]
    for count, phrase in words.phrases():
        for param, names in readers:
            found = names.exactly(phrase)
            if isinstance(param.spec, Pick) and param.spec.typed and not found:
                found = [option] if (option := param.spec.typed(draft.ask, phrase.strip("*_.!?"))) else []
            if strict and count > 1:
                # An option's other words may begin with a filler, as "из укрытия" does.
                found = found or by_other_words(viewer.rules.catalogue, names.options, phrase)
            if not (found or strict) and isinstance(param.spec, Pick):
                alone = _may_stand_alone(viewer, draft, param, words.phrase(1, count))
                found = described(viewer.rules.catalogue, names.options, phrase, alone=alone)
            if not (found or strict):
                found = _resembling(viewer, names, phrase, words.phrase(1, count))
            if len(found) > 1:
                raise unclear(viewer.rules.param_label(draft.move, param.name), phrase, found, [])
            if found:
                given[param.name] = ",".join(filter(None, [given.get(param.name), found[0].id]))
                return count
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
    return not (pick.many and following) or plain(following) in joins or number_in(following) is not None


def _resembling(viewer: Viewer, names: Names, phrase: str, following: str) -> list[Option]:
    """In "sectoid 3" the number is part of the name, even if only Sectoid 2 is there."""
    found = names.meant_by(phrase)
    is_numbered = any(number_of(viewer.rules.catalogue, option) is not None for option in found)
    return [] if is_numbered and following[:1] not in "+-−–—" and number_in(following) is not None else found


def _open_params(draft: Draft, given: dict[str, str]) -> list[Param]:
    """The picks and flags that can be read now, the awaited one first."""
    params = draft.move.params
    reached = params[: params.index(draft.missing) + 1] if draft.missing else params
    picks = [p for p in reached if isinstance(p.spec, Pick) and (p.spec.many or p.name not in given)]
    flags = [p for p in params if isinstance(p.spec, Flag) and p.name not in given]
    return sorted(picks, key=lambda param: param is not draft.missing) + flags


def _names(viewer: Viewer, draft: Draft, param: Param) -> Names:
    if isinstance(param.spec, Pick):
        return Names(viewer.rules.catalogue, param.spec.options(draft.ask))
    labels = (param.name, viewer.rules.param_label(draft.move, param.name))
    return Names(viewer.rules.catalogue, (Option("1", label) for label in labels))
