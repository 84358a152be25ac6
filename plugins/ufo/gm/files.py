"""A GM's content file: giving out all that a campaign holds, and taking a file in."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from bot.api import Catalogue, Text, check_room, fault, look_up, say
from plugins.ufo.gm.holdings import add_holdings, holdings_of, tell_of_holdings
from plugins.ufo.special.effects import why_unfit_effect, why_unfit_move
from plugins.ufo.state.content import ContentFile
from plugins.ufo.state.fighters import MOST_ENEMIES
from plugins.ufo.state.game import Game, Play
from plugins.ufo.state.library import MOST_TEMPLATES, CustomMove, Library, built_in

MOST_KILOBYTES = 400
"""The state is read and written on every click."""

Place = list[str | int]


def content_of(game: Game) -> ContentFile:
    return ContentFile.model_construct(**dict(game.library), **holdings_of(game))


def add_content(turn: Play, content: ContentFile) -> None:
    game = turn.game
    content = _with_messages(turn.rules.catalogue, content, content_of(game))
    for kind, shelf in game.own:
        for id, template in getattr(content, kind).items():
            if id in shelf or template != getattr(built_in(), kind).get(id):
                shelf[id] = template
    library = game.library
    for place, kind, id in references(content):
        look_up(getattr(library, kind), id, place)
    for id, plan in content.missions.items():
        if sum(force.count for force in plan.enemies) > MOST_ENEMIES:
            cause = say("over-limit", what=say("limit-enemies"), limit=MOST_ENEMIES)
            raise fault(["missions", id, "enemies"], cause)
    for id, custom in content.moves.items():
        _check_move(custom, ["moves", id])
    before = holdings_of(game)
    add_holdings(turn, content)
    tell_of_holdings(turn, before)
    check_shelves(game)


def references(library: Library) -> Iterator[tuple[Place, str, str]]:
    """Where one template names another, with the other's kind and id."""
    for id, role in library.classes.items():
        for key in ("weapon", "item", "move"):
            yield ["classes", id, key], f"{key}s", getattr(role, key)
    for id, plan in library.missions.items():
        for at, force in enumerate(plan.enemies):
            yield ["missions", id, "enemies", at, "template"], "enemies", force.template


def check_shelves(game: Game) -> None:
    for kind, shelf in game.library:
        check_room(len(shelf), MOST_TEMPLATES, say(f"kind-{kind}"))
    size = sum(
        len(one.model_dump_json(exclude_defaults=True).encode()) for one in (game.own, *game.base.projects)
    )
    check_room(size // 1024, MOST_KILOBYTES, say("limit-content"))


def _check_move(custom: CustomMove, place: Place) -> None:
    if cause := why_unfit_move(custom):
        raise fault([*place, "aim"], cause)
    for band, result in custom.results.items():
        for at, effect in enumerate(result.effects):
            if cause := why_unfit_effect(custom, effect):
                raise fault([*place, "results", band.value, "effects", at], cause)


def _with_messages(catalogue: Catalogue, new: Any, old: Any) -> Any:
    """Words that come back as they were downloaded go on reading in both languages."""
    match new, old:
        case str(), Text() if new in catalogue.spellings(old):
            return old
        case BaseModel(), BaseModel():
            return new.model_copy(update=_with_messages(catalogue, dict(new), dict(old)))
        case dict(), dict():
            return {key: _with_messages(catalogue, value, old.get(key)) for key, value in new.items()}
        case list(), list() if len(new) == len(old):
            return [_with_messages(catalogue, *pair) for pair in zip(new, old, strict=True)]
    return new
