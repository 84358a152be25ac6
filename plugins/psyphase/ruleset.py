"""The psyphase ruleset, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.api import (
    Actor,
    Block,
    Combatant,
    Drawing,
    Label,
    MissionRuleset,
    Report,
    Status,
    Team,
    Unit,
    goal_lines,
    named,
    say,
)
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
from plugins.psyphase.files import PACKAGE, SCENARIOS, Library, Placement
from plugins.psyphase.library import add_content, library_of
from plugins.psyphase.picture import picture
from plugins.psyphase.sequence import Side, round_at
from plugins.psyphase.settings import AlienDenial, AlienTurn, Conduct, DenialDice, DenialTime, WarpDie
from plugins.psyphase.spotting import reveal
from plugins.psyphase.state import Battle, Game, Model
from plugins.psyphase.upgrades import UPGRADES
from plugins.psyphase.views import gm_view, public_view


class Psyphase(MissionRuleset[Game, Field]):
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
    upgrades = UPGRADES
    force = Placement
    mission_groups = ("actions", "referee")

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
        title = named(view.ending) if view.ending else phase_title(view.step)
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
        return [*goal_lines(self, view), *board.board(view)]

    def sheet(self, view: Field, unit: str) -> Sequence[Block]:
        return list(board.sheet(view, view.models[unit]))

    def picture(self, view: Field) -> Drawing | None:
        return None if view.mission is None else picture(view)

    def current_mission(self, game: Game) -> Battle | None:
        return game.battle

    def current_round(self, game: Game) -> int:
        return round_at(game.mission.step)

    def combatants(self, holder: Game | Field) -> Iterator[Combatant]:
        for m in holder.models.values():
            if m.deployed:
                team = Team.SQUAD if m.operative else Team.ALLY if m.origin is Side.XCOM else Team.ENEMY
                yield Combatant(m.id, m.name, team, m.wounds > 0, m.dead, m.hidden, m.at)

    def bring_in(self, turn: Play, forces: Sequence[Placement]) -> list[list[str]]:
        return mission.bring_in(turn, forces)

    def reveal_units(self, turn: Play, units: Sequence[str]) -> None:
        reveal(turn, *(turn.game.models[id] for id in units))

    def remove_unit(self, turn: Play, unit: str) -> None:
        mission.remove(turn, turn.game.models[unit])

    def debrief(self, turn: Play, report: Report) -> None:
        mission.end_battle(turn)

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
