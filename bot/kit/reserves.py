"""A reserve or a replacement for a player whose operative is down, dead or in the infirmary."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Any

from pydantic import BaseModel, Field

from bot.engine.display.events import Call, Offer
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.seats import unseat
from bot.engine.state.campaign import Player
from bot.engine.text.labels import Label, say


class ReserveTiming(StrEnum):
    """A house rule: when a player with nobody to play may bring in another operative."""

    AT_ONCE = auto()
    BETWEEN_MISSIONS = auto()


class Reserves(BaseModel, extra="forbid"):
    offered: list[str] = Field(default_factory=list)
    """The characters whose players have been offered another, and have yet to join with one."""
    stand_ins: dict[str, str] = Field(default_factory=dict)
    """The character that each reserve stands in for."""
    arrived: list[str] = Field(default_factory=list)
    """Those that came during this mission. A player gets one in each, or no mission could be lost."""


def follow_reserves(turn: Turn[Any], is_out: Callable[[str], bool], *, in_mission: bool) -> None:
    """Offer a reserve to each player who needs one, and send away those that are needed no more."""
    table, reserves = turn.table, turn.game.reserves
    if not table.players:
        return
    names = turn.characters()
    fit = {id for id in names if not is_out(id)}
    if reserves.arrived and not in_mission:
        reserves.arrived = []
    for id in list(reserves.offered):
        _follow_offer(turn, id, fit, in_mission=in_mission)
    for id in list(reserves.stand_ins):
        _follow_stand_in(turn, id, names, fit, in_mission=in_mission)
    if in_mission and table.option(ReserveTiming) is ReserveTiming.BETWEEN_MISSIONS:
        return
    for user, player in table.players.items():
        has_nobody = player.characters and fit.isdisjoint(player.characters) and not table.is_gm(user)
        if has_nobody and not (player.may_join or set(player.characters) & set(reserves.arrived)):
            _offer(turn, user, player, names)


def _offer(turn: Turn[Any], user: int, player: Player, names: Mapping[str, Label]) -> None:
    living = [id for id in player.characters if id in names]
    turn.game.reserves.offered.append((living or player.characters)[-1])
    player.may_join = True
    turn.tell(
        say("reserve-offered", player=player.name, name=names[living[-1]])
        if living
        else say("replacement-offered", player=player.name)
    )
    turn.show(Offer("", "join", player.name))
    if user != turn.user and not turn.table.is_away(player.characters[-1], turn.now):
        turn.show(Call(user))


def _follow_offer(turn: Turn[Any], id: str, fit: set[str], *, in_mission: bool) -> None:
    """The offer ends when its player joins, or has someone to play again."""
    reserves, user = turn.game.reserves, turn.table.owner(id)
    player = turn.table.players[user] if user is not None else None
    if player and player.may_join and fit.isdisjoint(player.characters):
        return
    reserves.offered.remove(id)
    if player and player.may_join:
        player.may_join = False
    elif player and (newcomer := player.characters[-1]) != id:
        reserves.stand_ins[newcomer] = id
        reserves.arrived += [newcomer] * in_mission


def _follow_stand_in(
    turn: Turn[Any], id: str, names: Mapping[str, Label], fit: set[str], *, in_mission: bool
) -> None:
    """A reserve leaves once its operative is fit and the mission is over, and stays for good if they die."""
    stand_ins = turn.game.reserves.stand_ins
    absent = stand_ins[id]
    user = turn.table.owner(absent)
    if id not in names or absent not in names or user is None:
        del stand_ins[id]
    elif turn.table.owner(id) is None:
        # The GM has taken back the debrief at which it left.
        turn.table.players[user].characters.append(id)
    elif absent in fit and not in_mission:
        del stand_ins[id]
        turn.tell(say("reserve-leaves", name=names[absent], reserve=names[id]))
        turn.rules.retire(turn, id)
        unseat(turn, id, leaving=True)
