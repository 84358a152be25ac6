"""The ruleset, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence

from bot.api import (
    AbsentOrder,
    AbsentSpending,
    AliensPlayer,
    Block,
    Combatant,
    Difficulty,
    Facts,
    GeneratorRuleset,
    ImpossibleStep,
    Label,
    Layout,
    MissionPlan,
    Odds,
    PolicyRuleset,
    Report,
    ReserveTiming,
    Site,
    Sketch,
    Status,
    Text,
    Unit,
    follow_mission,
    goal_lines,
    say,
)
from plugins.ufo.ai import answers
from plugins.ufo.ai.policy import UfoPolicy
from plugins.ufo.display import bestiary
from plugins.ufo.display.base_board import LEDGER, base_board, ledger_sheet
from plugins.ufo.display.lines import unit_of
from plugins.ufo.display.mission_board import mission_board
from plugins.ufo.display.sheets import sheet_of
from plugins.ufo.gm import (
    base_editing,
    content_files,
    equipment,
    generator,
    lost_nerve,
    scenarios,
    tactics,
    templates,
    values,
)
from plugins.ufo.rules.base import (
    admission,
    barracks,
    command,
    council,
    duties,
    global_turn,
    guard,
    infirmary,
    jobs,
    projects,
    work,
)
from plugins.ufo.rules.core import advancement, bonds, experience, joining, rulings
from plugins.ufo.rules.core.checks import has_action
from plugins.ufo.rules.core.tracks import remove_operative
from plugins.ufo.rules.custom_moves import moves as special
from plugins.ufo.rules.mission import (
    attack,
    burn_xp,
    cover,
    debrief,
    deployment,
    enemies,
    first_aid,
    reload,
    rounds,
    squads,
    subdue,
)
from plugins.ufo.rules.narrative import called_rolls, finds, helping, objectives, questions
from plugins.ufo.rules.narrative import moves as narrative
from plugins.ufo.state.content import ContentFile
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Game, Mission, Turn, View, gm_view, public_view
from plugins.ufo.state.library import PACKAGE, Force
from plugins.ufo.state.options import (
    ArmourStacking,
    BandageFrom,
    BaseOrder,
    BedOrder,
    DeathClock,
    Overkill,
    SpendingOrder,
)
from plugins.ufo.state.upgrades import UPGRADES


class Ufo(GeneratorRuleset[Game, View], PolicyRuleset[Game, View]):
    name = "ufo"
    package = PACKAGE
    state = Game
    # Menus and buttons come in this order. The board's four at the base leave Help to the player's panel.
    modules = (
        *(attack, special, cover, objectives, reload, squads, called_rolls, enemies, deployment),
        *(tactics, lost_nerve),
        *(work, projects, jobs, guard, barracks, infirmary, global_turn, command, duties, council),
        *(
            narrative,
            helping,
            questions,
            finds,
            first_aid,
            subdue,
            burn_xp,
            rounds,
            debrief,
            admission,
            base_editing,
        ),
        *(joining, values, equipment, bonds, templates, experience, advancement, rulings, answers),
    )
    scenarios = scenarios.SCENARIOS
    plays_without_gm = True
    has_map = False
    options = (AliensPlayer, Difficulty, ReserveTiming, Overkill, ArmourStacking, BandageFrom, DeathClock)
    orders = (AbsentOrder, AbsentSpending, ImpossibleStep, BaseOrder, BedOrder, SpendingOrder)
    content = ContentFile
    upgrades = UPGRADES
    force = Force
    reach = 0
    counts_hidden_enemies = False
    mission_groups = ("combat", "run")
    mission_move_names = (("close-mission", "call-it"),)

    def __init__(self) -> None:
        self.policy = UfoPolicy(self)

    def start(self, turn: Turn, scenario: str | None) -> None:
        scenarios.set_up(turn, scenario)

    def can_deploy(self, view: View) -> bool:
        return not all(map(deployment.why_cannot_deploy, view.living))

    def write_mission(self, layout: Layout, sketch: Sketch, library: ContentFile) -> MissionPlan:
        return generator.write_mission(layout, sketch)

    def start_planned_mission(self, turn: Turn, id: str) -> None:
        deployment.send_everyone_fit(turn, id)

    def public_view(self, game: Game) -> View:
        return public_view(game)

    def gm_view(self, game: Game) -> View:
        return gm_view(game)

    def status(self, view: View) -> Status:
        if mission := view.mission:
            title = say("status-mission", name=mission.name, round=mission.round)
            return Status(title, mission.round, rounds.awaited(view))
        return Status(
            say("status-base", month=view.base.month, turn=view.base.turn), None, jobs.awaited(view)
        )

    def characters(self, view: View) -> Mapping[str, Label]:
        return {one.id: one.name for one in view.living}

    def character(self, game: Game, id: str) -> Operative:
        return game.operatives[id]

    def units(self, view: View) -> Sequence[Unit]:
        return [*map(unit_of, view.fighters), LEDGER]

    def board(self, view: View) -> Sequence[Block]:
        return [
            *goal_lines(self, view),
            *(mission_board(view, view.mission) if view.mission else base_board(view, jobs.awaited(view))),
        ]

    def sheet(self, view: View, unit: str) -> Sequence[Block]:
        if unit == LEDGER.id:
            return list(ledger_sheet(view))
        return list(sheet_of(view, next(one for one in view.fighters if one.id == unit)))

    def current_mission(self, game: Game) -> Mission | None:
        return game.mission

    def current_round(self, game: Game) -> int:
        return game.round

    def combatants(self, holder: Game | View) -> Iterator[Combatant]:
        return objectives.combatants(holder)

    def facts(self, game: Game, kind: Label) -> Facts:
        return bestiary.facts(game, kind)

    def roles(self, view: View) -> Mapping[str, Label]:
        return {one.id: one.role for one in view.living}

    def is_out(self, game: Game, character: str) -> bool:
        """One night in the infirmary is not worth a reserve, unless a mission leaves without them."""
        operative = game.operatives[character]
        is_patient = operative.stay and (game.mission or operative.stay.turns > 1)
        return bool(is_patient) or operative.critical or operative.insane

    def why_cannot_work(self, ask: Ask) -> Text | None:
        return has_action(ask)

    def work_odds(self, ask: Ask) -> Odds:
        return objectives.work_odds(ask)

    def work(self, turn: Turn, unit: str) -> bool:
        return objectives.work(turn, turn.game.operatives[unit])

    def why_cannot_capture(self, view: View, unit: str, target: str) -> Text | None:
        return objectives.why_cannot_capture(next(one for one in view.enemies if one.id == target))

    def change_terrain(self, turn: Turn, site: Site, terrain: str) -> None:
        objectives.change_cover(turn, site, int(terrain))

    def bring_in(self, turn: Turn, forces: Sequence[Force]) -> list[list[str]]:
        return enemies.bring_in(turn, forces)

    def reveal_units(self, turn: Turn, units: Sequence[str]) -> None:
        for id in units:
            enemies.bring_into_view(turn, turn.game.enemies[id])
        turn.tell(say("pair", name=say("contact"), value=[turn.game.enemies[id].name for id in units]))

    def remove_unit(self, turn: Turn, unit: str) -> None:
        del turn.game.enemies[unit]

    def debrief(self, turn: Turn, report: Report) -> None:
        debrief.debrief(turn, report)

    def retire(self, turn: Turn, character: str) -> None:
        if operative := turn.game.operatives.get(character):
            remove_operative(turn, operative)

    def settle(self, turn: Turn) -> None:
        squads.pull_back_leaderless(turn)
        follow_mission(turn)
        if turn.game.mission and rounds.is_over(turn.game):
            rounds.end_round(turn)
            follow_mission(turn)
        if not turn.game.mission:
            debrief.ask_for_fates(turn)
            global_turn.settle_base(turn)
        advancement.ask_for_upgrades(turn)

    def absent(self, turn: Turn, character: str) -> None:
        if turn.game.mission:
            super().absent(turn, character)
        else:
            global_turn.follow_orders(turn, turn.game.operatives[character])

    def deadline(self, turn: Turn) -> None:
        if turn.game.mission:
            rounds.end_round(turn)

    def rollover(self, turn: Turn) -> None:
        if not turn.game.mission:
            global_turn.pass_time(turn)

    def library(self, game: Game) -> ContentFile:
        return content_files.content_of(game)

    def add_content(self, turn: Turn, content: ContentFile) -> None:
        content_files.add_content(turn, content)


RULES = Ufo()
