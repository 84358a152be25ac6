"""The XCOM ruleset, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from bot.api import (
    Actor,
    Block,
    Combatant,
    Drawing,
    Facts,
    GeneratorRuleset,
    Label,
    Layout,
    MapRuleset,
    MissionPlan,
    Point,
    PolicyRuleset,
    Report,
    Site,
    Sketch,
    Status,
    Team,
    Text,
    Unit,
    follow_mission,
    goal_lines,
    say,
)
from plugins.xcom.ai.policy import XcomPolicy
from plugins.xcom.display import bestiary, board, picture
from plugins.xcom.gm import command, content_files, editing, generator, staging
from plugins.xcom.gm.battle_maps import GridEditor
from plugins.xcom.map.squares import distance, middle, square_at, square_name
from plugins.xcom.map.terrain import Tile
from plugins.xcom.rules.base import advances, armoury
from plugins.xcom.rules.combat import grenades, overwatch, shooting, spraying, suppression
from plugins.xcom.rules.core import bennies, checks, rerolls
from plugins.xcom.rules.core.actions import has_action, in_turn, is_turn_spent
from plugins.xcom.rules.core.decisions import Decision
from plugins.xcom.rules.core.fog import update_sight
from plugins.xcom.rules.core.wording import gm_name
from plugins.xcom.rules.health import healing, wounds
from plugins.xcom.rules.health.dying import set_health
from plugins.xcom.rules.mission import blocks, missions, objectives, squad
from plugins.xcom.rules.mission.defaults import take_defaults
from plugins.xcom.rules.movement import contact, walking
from plugins.xcom.state import views
from plugins.xcom.state.content import PACKAGE, SCENARIOS, AlienEntry, Library
from plugins.xcom.state.fighters import Fighter, Health
from plugins.xcom.state.game import Game, Mission, Turn, is_aliens, round_of
from plugins.xcom.state.options import HOUSE_RULES, ORDERS
from plugins.xcom.state.upgrades import UPGRADES
from plugins.xcom.state.views import Ask, View


class Xcom(PolicyRuleset[Game, View], GeneratorRuleset[Game, View], MapRuleset):
    name = "xcom"
    package = PACKAGE
    state = Game
    modules = (
        squad,
        armoury,
        walking,
        contact,
        shooting,
        spraying,
        overwatch,
        grenades,
        suppression,
        healing,
        command,
        blocks,
        rerolls,
        bennies,
        wounds,
        checks,
        advances,
        missions,
        staging,
        editing,
        content_files,
    )
    scenarios = SCENARIOS
    plays_without_gm = True
    options = HOUSE_RULES
    orders = ORDERS
    content = Library
    map_editor = GridEditor
    upgrades = UPGRADES
    force = AlienEntry
    mission_groups = ("fight", "aliens")
    mission_move_names = (("close-mission", "debrief"), ("play-on", "fight-on"))

    def __init__(self) -> None:
        super().__init__()
        self.policy = XcomPolicy(self)

    def start(self, turn: Turn, scenario: str | None) -> None:
        turn.game.skills = dict(Library.built_in().skills)
        if scenario:
            missions.start_mission(turn, scenario)

    def write_mission(self, layout: Layout, sketch: Sketch, library: Library) -> MissionPlan:
        return generator.write_mission(layout, sketch)

    def start_planned_mission(self, turn: Turn, id: str) -> None:
        missions.start_mission(turn, id)

    def library(self, game: Game) -> Library:
        return content_files.library_of(game)

    def add_content(self, turn: Turn, content: Library) -> None:
        content_files.add_content(turn, content)

    def public_view(self, game: Game) -> View:
        return views.public_view(game)

    def gm_view(self, game: Game) -> View:
        return views.gm_view(game)

    def opposing_view(self, game: Game) -> View:
        return views.aliens_view(game)

    def status(self, view: View) -> Status:
        if view.mission is None:
            return Status(say("at-base", missions=view.missions))
        block = view.mission.block
        squad = () if is_aliens(block) else view.units.values()
        awaited = [unit.id for unit in squad if not unit.alien and unit.able and not unit.effort.done]
        return Status(blocks.block_title(block), round_of(block), awaited, opponents_turn=is_aliens(block))

    def characters(self, view: View) -> Mapping[str, Label]:
        return {id: u.name for id, u in view.units.items() if not u.alien and u.health is not Health.DEAD}

    def actors(self, view: View) -> Iterator[Actor]:
        return filter(None, (self.actor(view, id) for id in view.units))

    def actor(self, view: View, id: str) -> Actor | None:
        unit = view.units.get(id)
        if unit is None or unit.health is Health.DEAD:
            return None
        is_due = bool(view.mission and is_aliens(view.mission.block) == unit.alien) and unit.able
        return Actor(id, gm_name(unit), "" if unit.alien else id, is_due and not unit.effort.done)

    def character(self, game: Game, id: str) -> Fighter:
        return game.units[id]

    def units(self, view: View) -> Sequence[Unit]:
        return [board.row(view, unit) for unit in view.units.values()]

    def board(self, view: View) -> Sequence[Block]:
        return [*goal_lines(self, view), *board.board(view)]

    def sheet(self, view: View, unit: str) -> Sequence[Block]:
        return board.sheet(view, view.units[unit])

    def picture(self, view: View) -> Drawing | None:
        return picture.picture(view)

    def preview_picture(self, view: View, plan: object) -> Drawing | None:
        return picture.picture(view, fog=False)

    def current_mission(self, game: Game) -> Mission | None:
        return game.mission

    def current_round(self, game: Game) -> int:
        return round_of(game.fight.block)

    def combatants(self, holder: Game | View) -> Iterator[Combatant]:
        grid = holder.mission and holder.mission.grid
        walls = partial(objectives.is_walled_off, grid) if grid and grid.walls.near else None
        for unit in holder.units.values():
            team = Team.ENEMY if unit.alien else Team.SQUAD
            is_dead = unit.health is Health.DEAD
            yield Combatant(
                unit.id,
                unit.name,
                team,
                unit.able,
                is_dead,
                not unit.seen,
                middle(unit.square),
                unit.role,
                walls,
            )

    def distance(self, start: Point, end: Point) -> float:
        return distance(square_at(start), square_at(end))

    def position_name(self, at: Point) -> Label:
        return square_name(square_at(at))

    def why_cannot_work(self, ask: Ask) -> Text | None:
        return in_turn(ask) or has_action(ask)

    def work(self, turn: Turn, unit: str) -> bool:
        objectives.work(turn, turn.game.units[unit])
        return True

    def why_cannot_capture(self, view: View, unit: str, target: str) -> Text | None:
        return objectives.why_cannot_capture(view.units[target])

    def is_door_open(self, game: Game, at: Point) -> bool:
        return objectives.is_known_open(game.fight, square_at(at))

    def change_terrain(self, turn: Turn, site: Site, terrain: str) -> None:
        objectives.change_tile(turn, square_at(site.at), Tile(terrain))

    def bring_in(self, turn: Turn, forces: Sequence[AlienEntry]) -> list[list[str]]:
        return missions.bring_in(turn, forces)

    def reveal_units(self, turn: Turn, units: Sequence[str]) -> None:
        for id in units:
            turn.game.units[id].revealed = True
        update_sight(turn)

    def remove_unit(self, turn: Turn, unit: str) -> None:
        set_health(turn, turn.game.units[unit], Health.DEAD)

    def debrief(self, turn: Turn, report: Report) -> None:
        missions.debrief(turn, report)

    def facts(self, game: Game, kind: Label) -> Facts:
        return bestiary.facts(game, kind)

    def roles(self, view: View) -> Mapping[str, Label]:
        return {unit.id: unit.role for unit in view.squad}

    def is_out(self, game: Game, character: str) -> bool:
        return not game.units[character].able

    def is_resolving(self, turn: Turn) -> bool:
        return bool(turn.waiting(Decision))

    def retire(self, turn: Turn, character: str) -> None:
        if character in turn.game.units:
            take_defaults(turn, wounds_too=True, only=character)
            del turn.game.units[character]
            if mission := turn.game.mission:
                mission.prepared.pop(character, None)
                update_sight(turn)

    def settle(self, turn: Turn) -> None:
        game = turn.game
        if game.mission:
            # A fallen alien is about to be forgotten, and its grenade must land first.
            for alien in (unit for unit in game.side(alien=True) if not unit.able):
                take_defaults(turn, wounds_too=True, only=alien.id)
            for unit in game.side(alien=False):
                wounds.take_hits(turn, unit)
            follow_mission(turn)
        if game.mission:
            block = game.mission.block
            blocks.advance_turns(turn)
            game.units = {id: unit for id, unit in game.units.items() if unit.able or not unit.alien}
            if game.mission.block != block:
                follow_mission(turn)
        rerolls.withdraw_stale_rerolls(turn)
        bennies.offer_to_shake_off(turn)

    def is_turn_spent(self, turn: Turn, character: str) -> bool:
        return is_turn_spent(turn, turn.game.units[character])

    def deadline(self, turn: Turn) -> None:
        if turn.game.mission and turn.game.side(alien=False):
            take_defaults(turn, wounds_too=False)
            blocks.next_block(turn)

    def rollover(self, turn: Turn) -> None:
        if not turn.game.mission:
            take_defaults(turn, wounds_too=True)
            healing.rest(turn)


RULES = Xcom()
