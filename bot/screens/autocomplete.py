"""Autocomplete, as pairs of a name and a value. It knows no more than a picker would show."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from bot.engine.moves.choices import odds_with
from bot.engine.moves.declaration import WHO, Move
from bot.engine.moves.draft import prepare
from bot.engine.moves.names import Names
from bot.engine.moves.params import Option, Pick
from bot.engine.text.labels import Refusal
from bot.engine.typed.verbs import is_open_to, move_names
from bot.screens.context import ScreenContext
from bot.screens.picker import with_chance
from bot.screens.screen import MENU_LENGTH


def suggest_moves(ctx: ScreenContext, typed: str) -> Iterator[tuple[str, str]]:
    names = move_names(ctx.viewer)
    labels = {option.id: option.label for option in names.options[::-1]}
    found = (option for option in names.containing(typed) if is_open_to(ctx.viewer, option.value.move))
    return ((ctx.plain(labels[option.id]), option.id) for option in found)


def suggest_options(
    move: Move, name: str, ctx: ScreenContext, given: Mapping[str, str], typed: str
) -> list[tuple[str, str]]:
    viewer, catalogue = ctx.viewer, ctx.rules.catalogue
    if name == WHO:
        playable = (Option(a.id, a.name) for a in viewer.subjects(move).values() if viewer.controls(a))
        return [(ctx.plain(o.label), o.id) for o in Names(catalogue, playable).containing(typed)]
    names = [WHO, *(param.name for param in move.params)]
    earlier = names[: names.index(name)]
    try:
        draft = prepare(
            viewer, move, {key: given[key] for key in earlier if key in given}, force=viewer.is_gm
        )
    except Refusal:
        return []
    param = move.params[len(earlier) - 1]
    if not isinstance(param.spec, Pick) or (draft.missing and draft.missing.name in earlier):
        return []
    if param.spec.many and "," in typed:
        return []
    allowed = [option for option in param.spec.options(draft.ask) if viewer.is_gm or not option.why_not]
    found = sorted(Names(catalogue, allowed).containing(typed), key=lambda option: option.rare)
    with suppress(Refusal):
        unlisted = param.spec.typed(draft.ask, typed) if param.spec.typed and typed.strip() else None
        if unlisted and (viewer.is_gm or not unlisted.why_not) and all(o.id != unlisted.id for o in found):
            found.insert(0, unlisted)
    return [
        (with_chance(ctx, option.label, odds_with(viewer, draft, param, option)), option.id)
        for option in islice(found, MENU_LENGTH)
    ]
