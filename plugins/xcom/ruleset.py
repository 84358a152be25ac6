"""The XCOM ruleset, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence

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
    follow_mission,
    goal_lines,
    say,
)
from plugins.xcom import (
    absence,
    advances,
    aliens,
    armoury,
    bennies,
    blocks,
    board,
    checks,
    contact,
    editing,
    grenades,
    infirmary,
    library,
    missions,
    movement,
    overwatch,
    picture,
    shooting,
    spraying,
    squad,
    staging,
    stakes,
    suppression,
    view,
    wounds,
)
from plugins.xcom.decisions import Decision
from plugins.xcom.dying import set_health
from plugins.xcom.fighters import Fighter, Health
from plugins.xcom.fog import look
from plugins.xcom.options import HOUSE_RULES, ORDERS
from plugins.xcom.roster import gm_name
from plugins.xcom.state import Game, Mission, Turn, is_aliens, round_of
from plugins.xcom.templates import PACKAGE, SCENARIOS, Library, Posting
from plugins.xcom.upgrades import UPGRADES
from plugins.xcom.view import View


class Xcom(MissionRuleset[Game, View]):
    name = "xcom"
    package = PACKAGE
    state = Game
    modules = (
        squad,
        armoury,
        movement,
        contact,
        shooting,
        spraying,
        overwatch,
        grenades,
        suppression,
        infirmary,
        aliens,
        blocks,
        stakes,
        bennies,
        wounds,
        checks,
        advances,
        missions,
        staging,
        editing,
        library,
    )
    scenarios = SCENARIOS
    options = HOUSE_RULES
    orders = ORDERS
    content = Library
    upgrades = UPGRADES
    force = Posting
    mission_groups = ("fight", "aliens")
    mission_move_names = (("close-mission", "debrief"), ("play-on", "fight-on"))

    def start(self, turn: Turn, scenario: str | None) -> None:
        turn.game.skills = dict(Library.built_in().skills)
        if scenario:
            missions.start_mission(turn, scenario)

    def library(self, game: Game) -> Library:
        return library.library_of(game)

    def add_content(self, turn: Turn, content: Library) -> None:
        library.add_content(turn, content)

    def public_view(self, game: Game) -> View:
        return view.public_view(game)

    def gm_view(self, game: Game) -> View:
        return view.gm_view(game)

    def status(self, view: View) -> Status:
        if view.field is None:
            return Status(say("at-base", missions=view.missions))
        block = view.field.block
        squad = () if is_aliens(block) else view.units.values()
        awaited = [unit.id for unit in squad if not unit.alien and unit.able and not unit.effort.done]
        return Status(blocks.block_title(block), round_of(block), awaited, opponents_turn=is_aliens(block))

    def characters(self, view: View) -> Mapping[str, Label]:
        return {id: u.name for id, u in view.units.items() if not u.alien and u.health is not Health.DEAD}

    def actors(self, view: View) -> Iterator[Actor]:
        for id, unit in view.units.items():
            if unit.health is not Health.DEAD:
                is_due = bool(view.field and is_aliens(view.field.block) == unit.alien) and unit.able
                yield Actor(id, gm_name(unit), "" if unit.alien else id, is_due and not unit.effort.done)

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

    def current_mission(self, game: Game) -> Mission | None:
        return game.mission

    def current_round(self, game: Game) -> int:
        return round_of(game.fight.block)

    def combatants(self, holder: Game | View) -> Iterator[Combatant]:
        for unit in holder.units.values():
            team = Team.ENEMY if unit.alien else Team.SQUAD
            yield Combatant(unit.id, unit.name, team, unit.able, unit.health is Health.DEAD, not unit.seen)

    def bring_in(self, turn: Turn, forces: Sequence[Posting]) -> list[list[str]]:
        return missions.bring_in(turn, forces)

    def reveal_units(self, turn: Turn, units: Sequence[str]) -> None:
        for id in units:
            turn.game.units[id].revealed = True
        look(turn)

    def remove_unit(self, turn: Turn, unit: str) -> None:
        set_health(turn, turn.game.units[unit], Health.DEAD)

    def debrief(self, turn: Turn, report: Report) -> None:
        missions.debrief(turn, report)

    def is_resolving(self, turn: Turn) -> bool:
        return bool(turn.waiting(Decision))

    def retire(self, turn: Turn, character: str) -> None:
        if character in turn.game.units:
            absence.answer_for_all(turn, wounds_too=True, only=character)
            del turn.game.units[character]
            if mission := turn.game.mission:
                mission.prepared.pop(character, None)
                look(turn)

    def settle(self, turn: Turn) -> None:
        game = turn.game
        if game.mission:
            # A fallen alien is about to be forgotten, and its grenade must land first.
            for alien in (unit for unit in game.side(alien=True) if not unit.able):
                absence.answer_for_all(turn, wounds_too=True, only=alien.id)
            for unit in game.side(alien=False):
                wounds.take_hits(turn, unit)
            follow_mission(turn)
        if game.mission:
            block = game.mission.block
            blocks.move_on(turn)
            game.units = {id: unit for id, unit in game.units.items() if unit.able or not unit.alien}
            if game.mission.block != block:
                follow_mission(turn)
        stakes.withdraw_stale_rerolls(turn)
        bennies.offer_to_shake_off(turn)

    def absent(self, turn: Turn, character: str) -> None:
        absence.follow_orders(turn, turn.game.units[character])

    def deadline(self, turn: Turn) -> None:
        if turn.game.mission and turn.game.side(alien=False):
            absence.answer_for_all(turn, wounds_too=False)
            absence.play_idle_aliens(turn)
            blocks.next_block(turn)

    def rollover(self, turn: Turn) -> None:
        if not turn.game.mission:
            absence.answer_for_all(turn, wounds_too=True)
            infirmary.rest(turn)


RULES = Xcom()
