"""Finding the move that the first words name: `shoot`, `I am going to shoot`, `Вега стреляет`."""

import re
from dataclasses import replace
from functools import cache

from bot.engine.moves.choices import spread_options
from bot.engine.moves.declaration import WHO, By, Move
from bot.engine.moves.draft import MoveInput
from bot.engine.moves.names import Names, normalised, vocabulary
from bot.engine.moves.params import Flag, Option
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.moves.viewer import Viewer
from bot.engine.text.labels import Label, Refusal, say
from bot.engine.typed.arguments import TypedWords, flag_names

_VERB_ENDINGS = (
    *(("s", ""), ("es", ""), ("ing", ""), ("ing", "e"), ("ning", ""), ("ping", "")),
    *(("ет", "ю"), ("ет", "у"), ("ит", "ю"), ("ит", "у"), ("жит", "гу"), ("ется", "юсь"), ("ится", "юсь")),
)
"""Each turns "Vega shoots" or "Вега стреляет" into a form by which a move is named."""
_PAST_TENSE = re.compile(r"\w+(?:ed|[аяие]л(?:[аи]|ся|[аи]сь)?)")
_MOST_OPENERS = 12


def move_names(viewer: Viewer) -> Names:
    """Every name by which a move can be called. Each option's value is a `MoveInput`."""
    actors = [id for id in viewer.characters if viewer.is_gm or id in viewer.own] or [""]
    spread = (
        Option(f"{move.name}:{option.id}", option.label, MoveInput(move, {move.params[0].name: option.id}))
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
        options += [Option(move.name, name, MoveInput(move, {})) for name in names]
    return Names(rules.catalogue, options)


def is_open_to(viewer: Viewer, move: Move) -> bool:
    """Whether the move exists at this point of the game, and this user's role may make it."""
    if move.answers:
        return any(isinstance(prompt, move.answers) for prompt in viewer.inbox())
    return viewer.is_time_for(move) and viewer.has_role_for(move)


def take_move(viewer: Viewer, words: TypedWords) -> tuple[MoveInput, str]:
    """Read a move's name from the front, past "I will" or a character's name. Gives the name too."""
    catalogue, names, actor = viewer.rules.catalogue, move_names(viewer), ""
    characters = viewer.actor_names
    openers = vocabulary(catalogue, "typed-openers")
    for skipped in range(_MOST_OPENERS):
        # In "going to shoot", the first word is not the move "go".
        if (match := _exact_move(viewer, names, words)) and not _opens_a_move(viewer, names, words):
            break
        first = normalised(words.phrase(1))
        named = ((count, found) for count, phrase in words.phrases() if (found := characters.exactly(phrase)))
        # "I will" does not speak of a character called Will.
        if not (actor or (skipped and first in openers)) and (character := next(named, None)):
            actor = character[1][0].id
            words.drop(character[0])
        elif first in openers or (first and not any(map(str.isalnum, first))):
            words.drop(1)
        elif first in vocabulary(catalogue, "typed-talk") or _PAST_TENSE.fullmatch(first):
            raise Refusal(say("typed-only-talk"))
        else:
            match = _similar_move(viewer, names, words)
            break
    else:
        raise Refusal(say("unknown-move", typed=words.text[:60]))
    count, found = match
    count = words.name_length(count, catalogue.spellings(found[0].label))
    phrase = words.phrase(count)
    input = _with_named_flag(viewer, the_one_move(viewer, phrase, found), phrase)
    if normalised(words.rest) in vocabulary(catalogue, "typed-idioms"):
        raise Refusal(say("typed-only-talk"))
    words.drop(count)
    if actor and input.move.by is By.CHARACTER:
        input = replace(input, given=input.given | {WHO: actor})
    elif actor and actor not in viewer.own:
        raise Refusal(say("typed-only-talk"))
    return input, phrase


def the_one_move(viewer: Viewer, phrase: str, found: list[Option]) -> MoveInput:
    found = [option for option in found if is_open_to(viewer, option.value.move)] or found[:1]
    if len(found) > 1:
        raise Refusal(say("ambiguous", typed=phrase, names=[option.label for option in found[:10]]))
    input: MoveInput = found[0].value
    return input


def _opens_a_move(viewer: Viewer, names: Names, words: TypedWords) -> bool:
    openers, after = vocabulary(viewer.rules.catalogue, "typed-openers"), TypedWords(words.rest)
    while after.spans and normalised(after.phrase(1)) in openers:
        after.drop(1)
    return after.rest != words.rest and _exact_move(viewer, names, after) is not None


def _with_named_flag(viewer: Viewer, input: MoveInput, phrase: str) -> MoveInput:
    """In "run to C5" the verb names a flag. It may be only a figure of speech, so the user confirms."""
    for param in input.move.params:
        if isinstance(param.spec, Flag) and flag_names(viewer, input.move, param).meant_by(phrase):
            return MoveInput(input.move, input.given | {param.name: "1"}, is_doubtful=True)
    return input


def _exact_move(viewer: Viewer, names: Names, words: TypedWords) -> tuple[int, list[Option]] | None:
    articles = vocabulary(viewer.rules.catalogue, "typed-articles")
    for count, phrase in words.phrases():
        verb, *others = normalised(phrase).split()
        # The last word stays even if it is an article, as it may begin free text.
        kept = [word for word in others[:-1] if word not in articles] + others[-1:]
        verbs = [verb, *(verb.removesuffix(old) + new for old, new in _VERB_ENDINGS if verb.endswith(old))]
        forms = [phrase, *(" ".join([form, *rest]) for form in verbs for rest in (others, kept))]
        if found := next(filter(None, map(names.exactly, dict.fromkeys(forms))), None):
            return count, found
    return None


def _similar_move(viewer: Viewer, names: Names, words: TypedWords) -> tuple[int, list[Option]]:
    if normalised(words.phrase(1)) not in vocabulary(viewer.rules.catalogue, "typed-fillers"):
        for count, phrase in words.phrases():
            if found := names.meant_by(phrase):
                return count, [_doubted(viewer, option, phrase) for option in found]
    raise Refusal(say("unknown-move", typed=(words.phrase(2) or words.text)[:60]))


def _doubted(viewer: Viewer, option: Option, phrase: str) -> Option:
    """A move that was found by a word from the middle of its name, as by "information", may not be meant."""
    starts = {normalised(name)[0] for name in viewer.rules.catalogue.spellings(option.label)}
    return replace(option, value=replace(option.value, is_doubtful=normalised(phrase)[0] not in starts))
