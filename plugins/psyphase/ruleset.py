"""The psyphase ruleset, as the engine sees it."""

from collections.abc import Mapping, Sequence

from bot.engine.drawing import Drawing
from bot.engine.events import Block, Unit
from bot.engine.ruleset import Ruleset, Status
from bot.engine.text import Label, say
from plugins.psyphase import (
    board,
    charges,
    collisions,
    denial,
    handling,
    mission,
    movement,
    phases,
    psychic,
    referee,
    shooting,
    terrain,
)
from plugins.psyphase.cards import Play
from plugins.psyphase.field import Field, seen, whole
from plugins.psyphase.picture import picture
from plugins.psyphase.scenario import PACKAGE, SCENARIOS, starter_content
from plugins.psyphase.sequence import round_at
from plugins.psyphase.settings import AlienDenial, AlienTurn, Conduct, DenialDice, DenialTime, WarpDie
from plugins.psyphase.state import Game, Model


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
        handling,
        phases,
        mission,
        referee,
        collisions,
        terrain,
    )
    scenarios = SCENARIOS
    options = (WarpDie, AlienTurn, AlienDenial)
    orders = (Conduct, DenialDice, DenialTime)

    def start(self, turn: Play, scenario: str | None) -> None:
        turn.game.content = starter_content().model_copy(deep=True)
        if scenario:
            mission.start_mission(turn, scenario)

    def public_view(self, game: Game) -> Field:
        return seen(game)

    def gm_view(self, game: Game) -> Field:
        return whole(game)

    def status(self, view: Field) -> Status:
        if view.mission is None:
            return Status(say("between-missions"))
        title = say(f"won-by-{view.winner}") if view.winner else mission.phase_title(view)
        return Status(title, round_at(view.step), phases.awaited(view))

    def characters(self, view: Field) -> Mapping[str, Label]:
        return {id: model.name for id, model in view.models.items() if model.operative and not model.dead}

    def character(self, game: Game, id: str) -> Model:
        return game.models[id]

    def units(self, view: Field) -> Sequence[Unit]:
        return [board.unit(view, model) for model in view.models.values() if model.operative or model.wounds]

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


RULES = Psyphase()
