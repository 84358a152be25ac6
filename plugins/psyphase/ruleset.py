"""The psyphase ruleset, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence

from bot.api import Actor, Block, Drawing, Label, Ruleset, Status, Unit, say
from plugins.psyphase import (
    board,
    charges,
    collisions,
    denial,
    handling,
    measures,
    melee,
    mission,
    movement,
    passing,
    phases,
    psychic,
    referee,
    shooting,
    terrain,
)
from plugins.psyphase.cards import Play, phase_title
from plugins.psyphase.command import actors
from plugins.psyphase.field import Field
from plugins.psyphase.files import PACKAGE, SCENARIOS, Library
from plugins.psyphase.library import add_content, library_of
from plugins.psyphase.picture import picture
from plugins.psyphase.sequence import Side, round_at
from plugins.psyphase.settings import AlienDenial, AlienTurn, Conduct, DenialDice, DenialTime, WarpDie
from plugins.psyphase.state import Game, Model
from plugins.psyphase.views import gm_view, public_view


class Psyphase(Ruleset[Game, Field]):
    name = "psyphase"
    package = PACKAGE
    state = Game
    modules = (
        psychic,
        denial,
        shooting,
        movement,
        charges,
        melee,
        handling,
        passing,
        mission,
        referee,
        measures,
        collisions,
        terrain,
    )
    scenarios = SCENARIOS
    options = (WarpDie, AlienTurn, AlienDenial)
    orders = (Conduct, DenialDice, DenialTime)
    content = Library

    def start(self, turn: Play, scenario: str | None) -> None:
        if scenario:
            mission.start_mission(turn, scenario)

    def public_view(self, game: Game) -> Field:
        return public_view(game)

    def gm_view(self, game: Game) -> Field:
        return gm_view(game)

    def status(self, view: Field) -> Status:
        if view.mission is None:
            return Status(say("between-missions"))
        title = say(f"won-by-{view.winner}") if view.winner else phase_title(view.step)
        is_aliens_turn = view.side is Side.ALIENS
        return Status(title, round_at(view.step), phases.awaited(view), phases.able(view), is_aliens_turn)

    def actors(self, view: Field) -> Iterable[Actor]:
        return actors(view)

    def characters(self, view: Field) -> Mapping[str, Label]:
        return {id: model.name for id, model in view.models.items() if model.operative and not model.dead}

    def character(self, game: Game, id: str) -> Model:
        return game.models[id]

    def units(self, view: Field) -> Sequence[Unit]:
        return list(board.units(view))

    def board(self, view: Field) -> Sequence[Block]:
        return list(board.board(view))

    def sheet(self, view: Field, unit: str) -> Sequence[Block]:
        return list(board.sheet(view, view.models[unit]))

    def picture(self, view: Field) -> Drawing | None:
        return None if view.mission is None else picture(view)

    def retire(self, turn: Play, character: str) -> None:
        if character in turn.game.models:
            mission.remove(turn, turn.game.models[character])

    def settle(self, turn: Play) -> None:
        phases.settle(turn)

    def absent(self, turn: Play, character: str) -> None:
        phases.absent(turn, character)

    def deadline(self, turn: Play) -> None:
        phases.deadline(turn)

    def rollover(self, turn: Play) -> None:
        mission.rollover(turn)

    def library(self, game: Game) -> Library:
        return library_of(game)

    def add_content(self, turn: Play, content: Library) -> None:
        add_content(turn, content)


RULES = Psyphase()
