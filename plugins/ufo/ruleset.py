"""The ruleset, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence

from bot.api import (
    Block,
    Combatant,
    Label,
    MissionRuleset,
    Report,
    Status,
    Team,
    Unit,
    follow_mission,
    goal_lines,
    say,
)
from plugins.ufo import advancement, bonds, experience, joining, rulings, starter
from plugins.ufo.base import (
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
from plugins.ufo.base.board import BOOKS, base_board, books_sheet
from plugins.ufo.gm import design, estate, files, kit, values
from plugins.ufo.lines import unit_of
from plugins.ufo.mission import (
    attack,
    burn,
    debrief,
    deployment,
    enemies,
    first_aid,
    position,
    reload,
    rounds,
    squads,
    standing_orders,
    subdue,
)
from plugins.ufo.mission.board import mission_board
from plugins.ufo.options import (
    ArmourStacking,
    BandageFrom,
    BaseOrder,
    BedOrder,
    DeathClock,
    MissionOrder,
    Overkill,
    SpendingOrder,
)
from plugins.ufo.sheets import sheet_of
from plugins.ufo.special import moves as special
from plugins.ufo.state.content import ContentFile
from plugins.ufo.state.fighters import Enemy, Operative
from plugins.ufo.state.game import Game, Mission, Play, View, view_of
from plugins.ufo.state.library import PACKAGE, Force
from plugins.ufo.state.upgrades import UPGRADES
from plugins.ufo.tracks import strike_off
from plugins.ufo.wits import called_rolls, feats, finds, questions, teamwork


class Ufo(MissionRuleset[Game, View]):
    name = "ufo"
    package = PACKAGE
    state = Game
    # Menus and buttons come in this order. The board's four at the base leave Help to the player's panel.
    modules = (
        *(attack, special, position, reload, squads, called_rolls, enemies, deployment),
        *(work, projects, jobs, guard, barracks, infirmary, global_turn, command, duties, council),
        *(feats, teamwork, questions, finds, first_aid, subdue, burn, rounds, debrief, admission, estate),
        *(joining, values, kit, bonds, design, experience, advancement, rulings),
    )
    scenarios = ("first-contact", "groundwork")
    options = (Overkill, ArmourStacking, BandageFrom, DeathClock)
    orders = (MissionOrder, BaseOrder, BedOrder, SpendingOrder)
    content = ContentFile
    upgrades = UPGRADES
    force = Force
    reach = 0
    counts_hidden_enemies = False
    mission_groups = ("combat", "run")
    mission_move_names = (("close-mission", "call-it"),)

    def start(self, turn: Play, scenario: str | None) -> None:
        starter.set_up(turn, scenario)

    def public_view(self, game: Game) -> View:
        return view_of(game)

    def gm_view(self, game: Game) -> View:
        return view_of(game, gm=True)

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
        return [*map(unit_of, view.fighters), BOOKS]

    def board(self, view: View) -> Sequence[Block]:
        return [
            *goal_lines(self, view),
            *(mission_board(view, view.mission) if view.mission else base_board(view)),
        ]

    def sheet(self, view: View, unit: str) -> Sequence[Block]:
        if unit == BOOKS.id:
            return list(books_sheet(view))
        return list(sheet_of(view, next(one for one in view.fighters if one.id == unit)))

    def current_mission(self, game: Game) -> Mission | None:
        return game.mission

    def current_round(self, game: Game) -> int:
        return game.round

    def combatants(self, holder: Game | View) -> Iterator[Combatant]:
        for one in holder.fighters:
            if one.deployed:
                team = Team.ENEMY if isinstance(one, Enemy) else Team.SQUAD
                yield Combatant(one.id, one.name, team, one.able, one.gone, one.hidden)

    def bring_in(self, turn: Play, forces: Sequence[Force]) -> list[list[str]]:
        return enemies.bring_in(turn, forces)

    def reveal_units(self, turn: Play, units: Sequence[str]) -> None:
        for id in units:
            enemies.uncover(turn, turn.game.enemies[id])
        turn.tell(say("pair", name=say("contact"), value=[turn.game.enemies[id].name for id in units]))

    def remove_unit(self, turn: Play, unit: str) -> None:
        del turn.game.enemies[unit]

    def debrief(self, turn: Play, report: Report) -> None:
        debrief.debrief(turn, report)

    def retire(self, turn: Play, character: str) -> None:
        if operative := turn.game.operatives.get(character):
            strike_off(turn, operative)

    def settle(self, turn: Play) -> None:
        follow_mission(turn)
        if turn.game.mission and rounds.is_over(turn.game):
            rounds.end_round(turn)
            follow_mission(turn)
        if not turn.game.mission:
            debrief.ask_for_fates(turn)
            global_turn.keep_house(turn)
        advancement.ask_for_upgrades(turn)

    def absent(self, turn: Play, character: str) -> None:
        follow = standing_orders.follow_orders if turn.game.mission else global_turn.follow_orders
        follow(turn, turn.game.operatives[character])

    def deadline(self, turn: Play) -> None:
        if turn.game.mission:
            rounds.end_round(turn)

    def rollover(self, turn: Play) -> None:
        if not turn.game.mission:
            global_turn.pass_time(turn)

    def library(self, game: Game) -> ContentFile:
        return files.content_of(game)

    def add_content(self, turn: Play, content: ContentFile) -> None:
        files.add_content(turn, content)


RULES = Ufo()
