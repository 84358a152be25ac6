"""The ruleset, as the engine sees it."""

from collections.abc import Mapping, Sequence

from bot.engine.events import Block, Unit
from bot.engine.ruleset import Ruleset, Status
from bot.engine.text import Label, say
from plugins.ufo import boards, bonds, experience, joining, rulings, starter
from plugins.ufo.base import admission
from plugins.ufo.gm import design, kit, values
from plugins.ufo.mission import (
    attack,
    burn,
    custom,
    debrief,
    deployment,
    enemies,
    first_aid,
    position,
    reload,
    rounds,
    squads,
    teamwork,
    wits,
)
from plugins.ufo.mission.standing_orders import follow_orders
from plugins.ufo.options import ArmourStacking, BandageFrom, BedOrder, MissionOrder, Overkill
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Game, Play, View, view_of
from plugins.ufo.tracks import strike_off


class Ufo(Ruleset[Game, View]):
    name = "ufo"
    package = starter.PACKAGE
    state = Game
    modules = (
        *(attack, custom, position, teamwork, reload, first_aid, wits, burn, squads, enemies, rounds),
        *(deployment, debrief),
        *(admission,),
        *(joining, values, kit, bonds, design, experience, rulings),
    )
    scenarios = ("first-contact",)
    options = (Overkill, ArmourStacking, BandageFrom)
    orders = (MissionOrder, BedOrder)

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
        return Status(say("status-base", month=view.base.month, turn=view.base.turn))

    def characters(self, view: View) -> Mapping[str, Label]:
        return {one.id: one.name for one in view.living}

    def character(self, game: Game, id: str) -> Operative:
        return game.operatives[id]

    def units(self, view: View) -> Sequence[Unit]:
        return [boards.unit_of(fighter) for fighter in view.fighters]

    def board(self, view: View) -> Sequence[Block]:
        return list(boards.mission_board(view, view.mission)) if view.mission else self.units(view)

    def sheet(self, view: View, unit: str) -> Sequence[Block]:
        return list(boards.sheet_of(view, next(one for one in view.fighters if one.id == unit)))

    def retire(self, turn: Play, character: str) -> None:
        if operative := turn.game.operatives.get(character):
            strike_off(turn, operative)

    def settle(self, turn: Play) -> None:
        if turn.game.mission:
            if rounds.is_over(turn.game):
                rounds.end_round(turn)
            debrief.ask_if_decided(turn)
        experience.ask_for_upgrades(turn)

    def absent(self, turn: Play, character: str) -> None:
        if turn.game.mission:
            follow_orders(turn, turn.game.operatives[character])

    def deadline(self, turn: Play) -> None:
        if turn.game.mission:
            rounds.end_round(turn)


RULES = Ufo()
