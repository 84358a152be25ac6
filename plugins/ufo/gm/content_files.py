"""A GM's content file: giving out all that a campaign holds, and taking a file in."""

from bot.api import check_room, fault, say
from plugins.ufo.gm.base_content import add_holdings, holdings_of, tell_of_holdings
from plugins.ufo.rules.custom_moves.effects import why_invalid_effect, why_invalid_move
from plugins.ufo.state.content import ContentFile
from plugins.ufo.state.game import Game, Turn
from plugins.ufo.state.library import CustomMove

MOST_KILOBYTES = 400
"""The state is read and written on every click."""


def content_of(game: Game) -> ContentFile:
    return ContentFile.model_construct(**dict(game.library), **holdings_of(game))


def add_content(turn: Turn, file: ContentFile) -> None:
    game = turn.game
    content = content_of(game).accept(file, turn.rules.catalogue)
    for id, custom in file.moves.items():
        _check_move(custom, ["moves", id])
    for kind, own in game.own:
        own |= getattr(content, kind)
    before = holdings_of(game)
    add_holdings(turn, content)
    tell_of_holdings(turn, before)
    check_size(game)


def check_size(game: Game) -> None:
    size = sum(
        len(one.model_dump_json(exclude_defaults=True).encode()) for one in (game.own, *game.base.projects)
    )
    check_room(size // 1024, MOST_KILOBYTES, say("limit-content"))


def _check_move(custom: CustomMove, place: list[str]) -> None:
    if cause := why_invalid_move(custom):
        raise fault([*place, "aim"], cause)
    for band, result in custom.results.items():
        for at, effect in enumerate(result.effects):
            if cause := why_invalid_effect(custom, effect):
                raise fault([*place, "results", band.value, "effects", at], cause)
