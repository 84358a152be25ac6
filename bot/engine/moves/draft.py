"""Turning what a user asked for into a move's arguments: the one gate that every move goes through."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.engine.moves.declaration import WHO, By, Move, Param
from bot.engine.moves.names import ID_MARK, Names, find_option, no_clear_match, without_chance
from bot.engine.moves.params import (
    PICTURE_MEGABYTES,
    PICTURE_MEGAPIXELS,
    UNFIT_PICTURE,
    Ask,
    Flag,
    Member,
    Number,
    Option,
    Pick,
    Picture,
    Someone,
    Words,
)
from bot.engine.moves.ruleset import Actor
from bot.engine.moves.selectors import described
from bot.engine.moves.viewer import Viewer
from bot.engine.text.labels import Refusal, Text, one_line, paragraphs, say

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")
_DASHES = str.maketrans("−–—", "---", " ")


@dataclass(frozen=True, slots=True)
class MoveInput:
    """A move and what was given for it, not yet checked."""

    move: Move
    given: dict[str, str]
    is_doubtful: bool = False
    """The typed words may be only talk about the move, so the user must confirm it."""


@dataclass(slots=True)
class Draft:
    """A move with as many of its arguments as are known."""

    move: Move
    ask: Ask[Any]
    force: bool
    values: dict[str, str] = field(default_factory=dict)
    """What the user gave, with ids in place of names: enough to make this draft again."""
    picked: dict[str, Option] = field(default_factory=dict)
    missing: Param | None = None
    """The first required argument that was not given."""
    options: list[Option] = field(default_factory=list)
    """The options for `missing`, if it is a pick."""
    waived: list[Text] = field(default_factory=list)

    def refuse_if(self, reason: Text | None) -> None:
        if reason and not self.force:
            raise Refusal(reason, waivable=True)
        if reason:
            self.waived.append(reason)


def whole_number(typed: str) -> int | None:
    digits = typed.translate(_DASHES)
    return int(digits) if _WHOLE_NUMBER.fullmatch(digits) else None


def prepare(viewer: Viewer, move: Move, given: Mapping[str, str], *, force: bool = False) -> Draft:
    """Authorise a move and read its arguments, each an id or a name, up to the first that is missing."""
    _authorise(viewer, move, force)
    draft = Draft(move, viewer.ask(move), force)
    is_planned = force and move.name in viewer.later_moves
    if move.during and not is_planned and (reason := move.during(draft.ask.view)):
        raise Refusal(reason)
    if move.has_subject:
        (_take_prompt if move.answers else _take_actor)(viewer, draft, given.get(WHO, ""))
        if draft.missing:
            return _keep_unread_arguments(draft, given)
    ask = draft.ask
    for check in move.checks:
        draft.refuse_if(check(ask))
    for param in move.params:
        typed = given.get(param.name, "").strip()
        if isinstance(param.spec, Pick):
            _take_pick(viewer, draft, param, param.spec, typed)
        elif typed and (value := _read(viewer, draft, param, typed)) != "":
            ask.args[param.name] = value
            draft.values[param.name] = typed
        elif param.required:
            draft.missing = param
        else:
            ask.args[param.name] = param.default
        if draft.missing:
            return _keep_unread_arguments(draft, given)
    return draft


def _authorise(viewer: Viewer, move: Move, force: bool) -> None:
    if move.only_without_gm and not viewer.table.bot_is_gm:
        raise Refusal(say("only-without-gm"))
    if (force and not viewer.may_waive) or not viewer.has_role_for(move):
        raise Refusal(viewer.table.why_refused(for_organiser=move.organiser))
    if move.between_missions and viewer.status.round is not None:
        raise Refusal(say("after-the-mission"))
    if viewer.table.is_archived and move.name != "reopen":
        raise Refusal(say("archived"))
    if move.by in (By.CHARACTER, By.PLAYER) and not (viewer.own or viewer.is_gm):
        raise Refusal(say("no-seat"))


def _keep_unread_arguments(draft: Draft, given: Mapping[str, str]) -> Draft:
    """Keep the arguments after the missing one for later, and fill in defaults so that odds work."""
    for param in draft.move.params:
        if param.name not in draft.ask.args and given.get(param.name, "").strip():
            draft.values[param.name] = given[param.name]
        if not param.required:
            draft.ask.args.setdefault(param.name, param.default)
    return draft


def _take_prompt(viewer: Viewer, draft: Draft, typed: str) -> None:
    assert draft.move.answers
    known = [Option(prompt.id, prompt.question, prompt) for prompt in viewer.prompts(draft.move.answers)]
    own = [option for option in known if viewer.owns(option.value)]
    allowed = known if viewer.is_gm else own
    if typed:
        option = next((option for option in known if option.id == typed), None)
        if option is None or option not in allowed:
            raise Refusal(say("not-your-prompt" if option else "prompt-closed"))
        own = [option]
    if len(own) != 1:
        _ask_who(draft, allowed, say("nothing-to-answer"))
        return
    ask, prompt = draft.ask, own[0].value
    draft.values[WHO], draft.picked[WHO] = prompt.id, own[0]
    ask.prompt, ask.actor, ask.character = prompt, prompt.owner or "", prompt.owner or ""
    if not ask.actor:
        ask.view = viewer.view


def _take_actor(viewer: Viewer, draft: Draft, typed: str) -> None:
    actor = viewer.subject(draft.move, typed) if typed else None
    if actor and viewer.controls(actor):
        _set_actor(viewer, draft, actor)
        return
    if not viewer.reads_names:
        raise Refusal(say("no-character"))
    move, known = draft.move, viewer.subjects(draft.move)
    if typed and typed not in known:
        options = [Option(actor.id, actor.name) for actor in known.values()]
        typed = _find(viewer, draft, WHO, Pick(lambda _: options), options, typed).id
    actors = [known[typed]] if typed else list(filter(viewer.controls, known.values()))
    actors = actors or [known[id] for id in viewer.own if id in known]
    if actors and not viewer.controls(actors[0]):
        raise Refusal(
            say("not-in-control" if actors[0].id in viewer.own else "not-yours", name=actors[0].name)
        )
    if not typed and (len(actors) != 1 or actors[0].character not in viewer.own):
        options = _actor_options(viewer, move, actors)
        able = [option for option in options if not option.why_not]
        # A GM may force any unit's move, so is asked who acts unless only their own character can.
        is_own = bool(able) and known[able[0].id].character in viewer.own
        if (viewer.is_gm and not is_own) or not (move.any_unit and options) or len(able) > 1:
            _ask_who(draft, options, say("no-character"))
            return
        actors = [known[able[0].id] if able else actors[0]]
    _set_actor(viewer, draft, actors[0])


def _set_actor(viewer: Viewer, draft: Draft, actor: Actor) -> None:
    draft.values[WHO], draft.picked[WHO] = actor.id, Option(actor.id, actor.name)
    draft.ask = viewer.ask(draft.move, actor)


def _actor_options(viewer: Viewer, move: Move, actors: list[Actor]) -> list[Option]:
    """For a move of any unit, those whose turn it is come first, and each says why it cannot make it."""
    if not move.any_unit:
        return [Option(actor.id, actor.name) for actor in actors]
    options = []
    for actor in sorted(actors, key=lambda actor: not actor.has_turn):
        ask = viewer.ask(move, actor)
        why_not = next(filter(None, (check(ask) for check in move.checks)), None)
        options.append(Option(actor.id, actor.name, why_not=why_not))
    return options


def _ask_who(draft: Draft, options: list[Option], if_none: Text) -> None:
    if not options:
        raise Refusal(if_none)
    draft.missing, draft.options = Param(WHO, Pick(lambda _: options), True, None), options


def _take_pick(viewer: Viewer, draft: Draft, param: Param, pick: Pick, typed: str) -> None:
    ask = draft.ask
    if not (typed or param.required or pick.first):
        ask.args[param.name] = param.default
        return
    if typed and not viewer.reads_names:
        chosen = [_by_id(ask, pick, id) for id in (typed.split(",") if pick.many else [typed])]
        draft.values[param.name] = typed
    elif typed:
        options = list(pick.options(ask))
        is_list = pick.many and not _is_one_label(viewer, options, typed)
        parts = [part.strip() for part in typed.split(",") if part.strip()] if is_list else [typed]
        found = (_find(viewer, draft, param.name, pick, options, part) for part in parts or [typed])
        chosen = list({option.id: option for option in found}.values())
        draft.values[param.name] = ",".join(option.id for option in chosen)
    else:
        options = list(pick.options(ask))
        allowed = [option for option in options if not option.why_not]
        if not (options or pick.typed):
            raise Refusal(pick.empty or say("nothing-to-pick", what=_label(viewer, draft, param.name)))
        if param.required:
            if not (allowed or pick.typed or draft.force):
                draft.refuse_if(options[0].why_not)
            draft.missing, draft.options = param, options
            return
        chosen = (allowed or options)[:1]
    for option in chosen:
        draft.refuse_if(option.why_not)
    draft.picked[param.name] = chosen[0]
    ask.args[param.name] = [option.picked for option in chosen] if pick.many else chosen[0].picked


def _by_id(ask: Ask[Any], pick: Pick, id: str) -> Option:
    """For a policy, which must never be given another option whose name is like the one it meant."""
    found = pick.by_id and pick.by_id(ask, id)
    found = found or next((option for option in pick.options(ask) if option.id == id), None)
    found = found or (pick.typed and pick.typed(ask, id))
    if not found:
        raise Refusal(say("control-expired"))
    return found


def _is_one_label(viewer: Viewer, options: list[Option], typed: str) -> bool:
    """Tell a label with a comma in it from a list. A list of ids has no space after its commas."""
    return ", " in typed and bool(Names(viewer.rules.catalogue, options).exactly(typed))


def _find(viewer: Viewer, draft: Draft, name: str, pick: Pick, options: list[Option], typed: str) -> Option:
    if by_id := next((option for option in options if option.id == typed), None):
        return by_id
    if unlisted := pick.typed and pick.typed(draft.ask, without_chance(typed)):
        return unlisted
    catalogue, what = viewer.rules.catalogue, _label(viewer, draft, name)
    if not typed.startswith(ID_MARK):
        found = Names(catalogue, options).exactly(typed) or described(
            catalogue, options, typed, alone=not pick.typed
        )
        if len(found) > 1:
            raise no_clear_match(what, typed[:100], found, options)
        if found:
            return found[0]
    return find_option(catalogue, what, options, typed)


def _read(viewer: Viewer, draft: Draft, param: Param, typed: str) -> int | bool | str | Member:
    what = _label(viewer, draft, param.name)
    match param.spec:
        case Number(least, most):
            number = whole_number(typed)
            if number is None or not least <= number <= most:
                raise Refusal(say("bad-number", what=what, typed=typed[:40], least=least, most=most))
            return number
        case Words(limit, long):
            words = paragraphs(typed) if long else one_line(typed)
            if len(words) > limit:
                raise Refusal(say("too-long", what=what, length=len(words), limit=limit))
            return words
        case Flag(when):
            if when and not when(draft.ask):
                raise Refusal(say("flag-unavailable", what=what))
            return True
        case Someone():
            id, _, name = typed.partition(" ")
            if not (id.isdecimal() and name):
                raise Refusal(say("not-a-person"))
            return Member(int(id), name)
        case Picture() if typed == UNFIT_PICTURE:
            raise Refusal(say("bad-picture", limit=PICTURE_MEGABYTES, pixels=PICTURE_MEGAPIXELS))
        case Picture() | Pick():
            return typed


def _label(viewer: Viewer, draft: Draft, name: str) -> Text:
    return viewer.rules.param_label(draft.move, name)
