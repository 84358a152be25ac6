"""Reading a move that was typed in words: `attack sectoid 2 with the pistol`, `атакую сектоида 2`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.engine.catalogue import core_catalogue
from bot.engine.choices import spread_options
from bot.engine.draft import Draft, prepare, whole_number
from bot.engine.moves import WHO, By, Move, Param
from bot.engine.names import Names, plain, unclear
from bot.engine.params import Flag, Number, Option, Pick, Words
from bot.engine.ruleset import AnyRuleset
from bot.engine.text import Label, Refusal, say
from bot.engine.viewer import Viewer

_WORD = re.compile(r"[^\s,;]+")
_DICE = re.compile(r"[\s({+-]*(\d|[dкд]\s*[\d%])", re.I)
_LONGEST_NAME = 8
"""In words."""


@dataclass(frozen=True, slots=True)
class Order:
    """A move and what was given for it, not yet checked."""

    move: Move
    given: dict[str, str]


class _Words:
    def __init__(self, text: str) -> None:
        self.text = text
        self.spans = [match.span() for match in _WORD.finditer(text)]

    def phrase(self, count: int, start: int = 0) -> str:
        spans = self.spans[start : start + count]
        return self.text[spans[0][0] : spans[-1][1]] if spans else ""

    def phrases(self) -> Iterator[tuple[int, str]]:
        """The beginnings of what is left, longest first."""
        return ((n, self.phrase(n)) for n in range(min(len(self.spans), _LONGEST_NAME), 0, -1))

    @property
    def rest(self) -> str:
        return self.text[self.spans[0][0] :] if self.spans else ""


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
    words = _Words(text)
    names = move_names(viewer)
    for match in (names.exactly, names.meant_by):
        for count, phrase in words.phrases():
            if found := match(phrase):
                del words.spans[:count]
                return read_arguments(viewer, _the_one(viewer, phrase, found), words.rest)
    raise Refusal(say("unknown-move", typed=words.phrase(2)[:60]))


def find_move(viewer: Viewer, name: str) -> Order:
    """By the id that autocomplete gives, or else as it would be typed."""
    by_id: Order | None = next((o.value for o in move_names(viewer).options if o.id == name), None)
    return by_id or read_order(viewer, name)


def after_mention(post: str, user: int) -> str | None:
    *story, text = re.split(f"<@!?{user}>", post)
    return text.strip(" \n,:") if story else None


def typed_roll(text: str) -> str:
    """The dice after the word for a free roll, if that is what the text is."""
    word, _, dice = text.partition(" ")
    is_roll = plain(word) in core_catalogue().words("typed-roll") and _DICE.match(dice)
    return dice if is_roll else ""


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
    fillers = viewer.rules.catalogue.words("typed-fillers")
    while words.spans:
        # The GM may go on to waive a check, so for them it does not stop the reading.
        draft = prepare(viewer, move, given, force=viewer.is_gm)
        if draft.missing and draft.missing.name == WHO:
            raise Refusal(say("several-prompts" if move.answers else "say-who"))
        texts = [p for p in move.params if isinstance(p.spec, Words) and p.name not in given]
        picking = draft.missing is not None and isinstance(draft.missing.spec, Pick)
        is_filler = plain(words.phrase(1)) in fillers or not any(map(str.isalnum, words.phrase(1)))
        strict = is_filler or bool(texts and not picking)
        if count := _take_argument(viewer, draft, words, given, strict=strict):
            del words.spans[:count]
        elif texts and not picking:
            parts = words.rest.split(";", len(texts) - 1)
            given |= {param.name: part for param, part in zip(texts, parts, strict=False)}
            break
        elif is_filler:
            del words.spans[0]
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
    for at, (start, end) in enumerate(words.spans):
        if plain(words.text[start:end]) not in markers:
            continue
        after = _Words(words.text[end:])
        for count, phrase in after.phrases():
            if len(found := names.meant_by(phrase)) == 1:
                del after.spans[:count]
                if viewer.is_gm or len(viewer.own) > 1 or not after.spans:
                    given[WHO] = found[0].id
                    return _Words(f"{words.phrase(at)} {after.rest}")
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
                found = [option] if (option := param.spec.typed(draft.ask, phrase)) else []
            if not (found or strict):
                found = names.meant_by(phrase)
                # In "sectoid 3" the number is part of the name, even if only Sectoid 2 is there.
                if words.phrase(1, count).isdigit() and any(_is_numbered(viewer, o) for o in found):
                    found = []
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


def _is_numbered(viewer: Viewer, option: Option) -> bool:
    return any(
        word.isdigit() for name in viewer.rules.catalogue.spellings(option.label) for word in name.split()
    )
