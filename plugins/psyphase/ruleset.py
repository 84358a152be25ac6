"""The psyphase ruleset, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.api import (
    AbsentOrder,
    AbsentSpending,
    Actor,
    AliensPlayer,
    Ask,
    Block,
    Combatant,
    Difficulty,
    Drawing,
    Facts,
    GeneratorRuleset,
    ImpossibleStep,
    Label,
    Layout,
    MapRuleset,
    MissionPlan,
    Point,
    PolicyRuleset,
    Report,
    ReserveTiming,
    Site,
    Sketch,
    Status,
    Team,
    Text,
    Unit,
    goal_lines,
    named,
    say,
)
from plugins.psyphase.ai.policy import PsyphasePolicy
from plugins.psyphase.content.library import PACKAGE, SCENARIOS, Library, Placement, Scenario
from plugins.psyphase.content.profiles import Side
from plugins.psyphase.display import bestiary, board
from plugins.psyphase.display.picture import picture
from plugins.psyphase.display.squares import with_squares
from plugins.psyphase.gm import generator, models, rulings, terrain
from plugins.psyphase.gm.battle_maps import TableEditor
from plugins.psyphase.map.terrain import is_walled_off, piece_at
from plugins.psyphase.rules import melee, missions, objectives, passing, phases
from plugins.psyphase.rules.actions import actors, as_actor
from plugins.psyphase.rules.combat import collisions, shooting
from plugins.psyphase.rules.movement import charging, interacting, moving
from plugins.psyphase.rules.psychic import casting, denial
from plugins.psyphase.rules.tabletop.spotting import reveal
from plugins.psyphase.rules.wording import phase_title, position
from plugins.psyphase.state.equipment import add_content, library_of
from plugins.psyphase.state.game import Game, Mission, Turn
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import round_at
from plugins.psyphase.state.settings import AlienDenial, DenialDice, DenialTime, OverwatchOrder, WarpDie
from plugins.psyphase.state.upgrades import UPGRADES
from plugins.psyphase.state.view import OBJECTIVE_REACH, View
from plugins.psyphase.state.visibility import aliens_view, gm_view, public_view


class Psyphase(GeneratorRuleset[Game, View], PolicyRuleset[Game, View], MapRuleset):
    name = "psyphase"
    package = PACKAGE
    state = Game
    modules = (
        casting,
        denial,
        shooting,
        moving,
        charging,
        melee,
        interacting,
        passing,
        missions,
        models,
        rulings,
        collisions,
        terrain,
    )
    scenarios = SCENARIOS
    plays_without_gm = True
    options = (AliensPlayer, Difficulty, ReserveTiming, WarpDie, AlienDenial)
    orders = (AbsentOrder, AbsentSpending, ImpossibleStep, OverwatchOrder, DenialDice, DenialTime)
    content = Library
    map_editor = TableEditor
    upgrades = UPGRADES
    force = Placement
    reach = OBJECTIVE_REACH
    mission_groups = ("actions", "referee")

    def __init__(self) -> None:
        self.policy = PsyphasePolicy(self)

    def start(self, turn: Turn, scenario: str | None) -> None:
        if scenario:
            missions.start_mission(turn, scenario)

    def write_mission(self, layout: Layout, sketch: Sketch, library: Library) -> MissionPlan:
        return generator.write_mission(layout, sketch, library)

    def start_planned_mission(self, turn: Turn, id: str) -> None:
        missions.start_mission(turn, id)

    def can_deploy(self, view: View) -> bool:
        return any(model.operative and model.wounds for model in view.models.values())

    def public_view(self, game: Game) -> View:
        return public_view(game)

    def gm_view(self, game: Game) -> View:
        return gm_view(game)

    def opposing_view(self, game: Game) -> View:
        return aliens_view(game)

    def status(self, view: View) -> Status:
        if view.mission is None:
            return Status(say("between-missions"))
        title = named(view.ending) if view.ending else phase_title(view.step)
        is_aliens_turn = view.side is Side.ALIENS
        return Status(title, round_at(view.step), phases.awaited(view), phases.able(view), is_aliens_turn)

    def actors(self, view: View) -> Iterable[Actor]:
        return actors(view)

    def actor(self, view: View, id: str) -> Actor | None:
        return as_actor(view, view.models[id]) if id in view.models else None

    def characters(self, view: View) -> Mapping[str, Label]:
        return {id: model.name for id, model in view.models.items() if model.operative and not model.dead}

    def character(self, game: Game, id: str) -> Model:
        return game.models[id]

    def units(self, view: View) -> Sequence[Unit]:
        return list(board.units(view))

    def board(self, view: View) -> Sequence[Block]:
        return [*goal_lines(self, view), *board.board(view)]

    def sheet(self, view: View, unit: str) -> Sequence[Block]:
        return list(board.sheet(view, view.models[unit]))

    def picture(self, view: View) -> Drawing | None:
        return None if view.mission is None else picture(view)

    def preview_picture(self, view: View, plan: Scenario) -> Drawing | None:
        return with_squares(picture(view), plan.square)

    def current_mission(self, game: Game) -> Mission | None:
        return game.mission

    def current_round(self, game: Game) -> int:
        return round_at(game.ongoing.step)

    def combatants(self, holder: Game | View) -> Iterator[Combatant]:
        pieces = (
            holder.pieces if isinstance(holder, View) else holder.mission.pieces if holder.mission else ()
        )

        def walls(at: Point, site: Site) -> bool:
            return is_walled_off(pieces, at, site.at)

        for m in holder.models.values():
            if m.deployed:
                team = Team.SQUAD if m.operative else Team.ALLY if m.origin is Side.XCOM else Team.ENEMY
                yield Combatant(m.id, m.name, team, m.wounds > 0, m.dead, m.hidden, m.at, m.kind, walls)

    def bring_in(self, turn: Turn, forces: Sequence[Placement]) -> list[list[str]]:
        return missions.bring_in(turn, forces)

    def reveal_units(self, turn: Turn, units: Sequence[str]) -> None:
        reveal(turn, *(turn.game.models[id] for id in units))

    def remove_unit(self, turn: Turn, unit: str) -> None:
        missions.remove(turn, turn.game.models[unit])

    def debrief(self, turn: Turn, report: Report) -> None:
        missions.end_mission(turn, report)

    def facts(self, game: Game, kind: Label) -> Facts:
        return bestiary.facts(game, kind)

    def roles(self, view: View) -> Mapping[str, Label]:
        return {id: model.kind for id, model in view.models.items() if model.operative}

    def is_out(self, game: Game, character: str) -> bool:
        return not game.models[character].wounds

    def position_name(self, at: Point) -> Label:
        return position(at)

    def why_cannot_work(self, ask: Ask[View]) -> Text | None:
        return objectives.why_cannot_work(ask.view, ask.view.models[ask.actor])

    def work(self, turn: Turn, unit: str) -> bool:
        turn.game.models[unit].acted = True
        return True

    def why_cannot_capture(self, view: View, unit: str, target: str) -> Text | None:
        return objectives.why_cannot_capture(view.models[target])

    def is_door_open(self, game: Game, at: Point) -> bool:
        door = piece_at(game.ongoing.pieces, at)
        return door is None or door.open

    def change_terrain(self, turn: Turn, site: Site, terrain: str) -> None:
        objectives.change_piece(turn, site.at, terrain)

    def retire(self, turn: Turn, character: str) -> None:
        if character in turn.game.models:
            missions.remove(turn, turn.game.models[character])

    def settle(self, turn: Turn) -> None:
        phases.settle(turn)

    def absent(self, turn: Turn, character: str) -> None:
        phases.absent(turn, character)

    def hand_to_bot(self, turn: Turn) -> bool:
        return not phases.has_gm_waited(turn) and super().hand_to_bot(turn)

    def deadline(self, turn: Turn) -> None:
        phases.deadline(turn)

    def rollover(self, turn: Turn) -> None:
        missions.rollover(turn)

    def library(self, game: Game) -> Library:
        return library_of(game)

    def add_content(self, turn: Turn, content: Library) -> None:
        add_content(turn, content)


RULES = Psyphase()
