"""Listing the moves that can be made now, with their odds, by the same checks that validate them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from bot.engine.moves.declaration import WHO, By, Move, Param
from bot.engine.moves.draft import Draft, prepare
from bot.engine.moves.params import Flag, Odds, Option, Pick, Words
from bot.engine.moves.viewer import Viewer
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Label, Refusal, Text


@dataclass(slots=True)
class Choice:
    """A move with some or all of its arguments: a line of a menu, or one of a unit's legal actions."""

    move: Move
    label: Label
    given: Mapping[str, str]
    why_not: Text | None = None
    odds: Odds | None = None
    note: Label | None = None


def menu(viewer: Viewer, moves: Iterable[Move], actor: str = "") -> list[Choice]:
    choices = []
    for move in moves:
        given = {WHO: actor} if actor and move.by is By.CHARACTER else {}
        if not move.spread or (move.any_unit and not actor):
            choices.append(_choice(viewer, move, move.label, given))
        for option in spread_options(viewer, move, actor):
            choice = _choice(viewer, move, option.label, given | {move.params[0].name: option.id})
            choices.append(replace(choice, note=note_of(option)))
    return choices


def answers(viewer: Viewer, prompt: Prompt) -> list[Choice]:
    moves = viewer.rules.answers(prompt.tag)
    return [_choice(viewer, move, move.label, {WHO: prompt.id}) for move in moves]


def suggestions(viewer: Viewer, prompt: Prompt) -> Iterator[Choice]:
    """The ready answers to a question to the GM, best first. The note of each is what it will say."""
    for move in viewer.rules.suggested_answers.get(prompt.tag, ()):
        try:
            draft = prepare(viewer, move, {WHO: prompt.id})
        except Refusal:
            continue
        if draft.missing is None:
            picked = (option.label for name, option in draft.picked.items() if name != WHO)
            yield Choice(move, move.label, draft.values, odds=odds_of(draft), note=next(picked, move.help))
        for option in draft.options:
            if draft.missing and not option.why_not:
                given = draft.values | {draft.missing.name: option.id}
                odds = odds_with(viewer, draft, draft.missing, option)
                yield Choice(move, option.label, given, odds=odds, note=note_of(option))


def spread_options(viewer: Viewer, move: Move, actor: str) -> list[Option]:
    """The options that a `spread` move is listed as, whether or not it can be made now."""
    if not move.spread:
        return []
    pick, subject = move.params[0].spec, viewer.subjects(move).get(actor)
    assert isinstance(pick, Pick)
    return list(pick.options(viewer.ask(move, subject))) if subject or move.by is not By.CHARACTER else []


def legal_actions(viewer: Viewer, actor: str, moves: Iterable[Move], **fixed: str) -> Iterator[Choice]:
    """Every way in which a unit can make these moves now, with its odds: the buttons of their pickers.

    `fixed` gives some arguments by id. The other optional ones keep their defaults.
    """
    for move in moves:
        yield from _completions(viewer, move, {WHO: actor, **fixed})


def _completions(viewer: Viewer, move: Move, given: dict[str, str]) -> Iterator[Choice]:
    try:
        draft = prepare(viewer, move, given)
    except Refusal:
        return
    param = draft.missing
    if param is None:
        yield Choice(move, move.label, draft.values, odds=odds_of(draft))
        return
    is_last = not any(later.required for later in move.params[move.params.index(param) + 1 :])
    for option in (option for option in draft.options if not option.why_not):
        values = draft.values | {param.name: option.id}
        if is_last:
            yield Choice(move, option.label, values, odds=odds_with(viewer, draft, param, option))
        else:
            yield from _completions(viewer, move, values)


def _choice(viewer: Viewer, move: Move, label: Label, given: dict[str, str]) -> Choice:
    try:
        return Choice(move, label, given, odds=odds_of(prepare(viewer, move, given)))
    except Refusal as refusal:
        return Choice(move, label, given, refusal.reason)


def note_of(option: Option) -> Label | None:
    return option.note() if callable(option.note) else option.note


def odds_of(draft: Draft) -> Odds | None:
    """The draft's odds, if every pick is made."""
    if draft.move.odds is None or (draft.missing and isinstance(draft.missing.spec, Pick)):
        return None
    picks = (param for param in draft.move.params if isinstance(param.spec, Pick))
    return draft.move.odds(draft.ask) if all(param.name in draft.ask.args for param in picks) else None


def odds_with(viewer: Viewer, draft: Draft, param: Param, option: Option) -> Odds | None:
    """The odds if `option` is picked for `param`."""
    move = draft.move
    if move.odds is None or option.why_not:
        return None
    later = move.params[move.params.index(param) + 1 :] if param.name != WHO else move.params
    if any(isinstance(other.spec, Pick) and other.required for other in later):
        return None
    if param is draft.missing and param.name != WHO and not any(_needs_reading(draft, p) for p in later):
        many = isinstance(param.spec, Pick) and param.spec.many
        return move.odds(draft.ask.given(param.name, [option.picked] if many else option.picked))
    try:
        return odds_of(prepare(viewer, move, draft.values | {param.name: option.id}, force=draft.force))
    except Refusal:
        return None


def _needs_reading(draft: Draft, param: Param) -> bool:
    return param.name in draft.values or (isinstance(param.spec, Pick) and param.spec.first)


def adjustable(draft: Draft) -> list[Param]:
    """The optional picks and flags that offer a real choice now."""
    if draft.missing and draft.missing.name == WHO:
        return []
    found = []
    reached = True
    for param in draft.move.params:
        reached = reached and not (param is draft.missing and isinstance(param.spec, Pick))
        spec = param.spec
        if isinstance(spec, Flag) and (spec.when is None or spec.when(draft.ask)):
            found.append(param)
        elif isinstance(spec, Pick) and reached and not param.required:
            allowed = sum(not option.why_not for option in spec.options(draft.ask))
            if allowed > spec.first:
                found.append(param)
    return found


def form_fields(move: Move) -> list[Param]:
    """The parameters that are typed or uploaded rather than picked."""
    return [
        param
        for param in move.params
        if not isinstance(param.spec, Pick | Flag) and (not isinstance(param.spec, Words) or param.spec.asked)
    ]
