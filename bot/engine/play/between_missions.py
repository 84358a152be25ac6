"""What the bot does between missions when it is the GM: offer the next, count the votes, let turns pass."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from bot.engine.display.events import Call
from bot.engine.moves.choices import note_of
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import Table
from bot.engine.state.vote import STAY, OfferedMission, Vote
from bot.engine.text.labels import Text, joined, say

SILENT_TURNS_LIMIT = 3
"""At this many deadlines in a row with no vote, the first mission on offer starts."""
_MOST_OFFERS = 3


def voters(table: Table, in_play: Collection[str]) -> dict[int, str]:
    """The one character for whom each player votes, by user id."""
    return {user: id for user, player in table.players.items() for id in player.characters if id in in_play}


def yet_to_vote(table: Table, in_play: Collection[str], now: int) -> list[str]:
    silent = (id for id in voters(table, in_play).values() if id not in table.vote.cast)
    return [id for id in silent if not table.is_away(id, now)]


def without_character(table: Table, in_play: Collection[str]) -> list[int]:
    """The players whose characters have all died or left."""
    playing = voters(table, in_play)
    return [user for user, player in table.players.items() if player.characters and user not in playing]


def is_bot_at_base(turn: Turn[Any]) -> bool:
    return turn.table.bot_is_gm and not turn.table.is_archived and turn.status().round is None


def yet_to_finish(turn: Turn[Any]) -> list[str]:
    """The characters that the global turn waits for. A vote finishes its player's turn."""
    table = turn.table
    voted = set(map(table.owner, table.vote.cast))
    present = (id for id in turn.status().awaited if not table.is_away(id, turn.now))
    return [id for id in present if table.owner(id) not in voted]


def is_turn_over(turn: Turn[Any], *, was_waiting: bool) -> bool:
    """Once a mission is proposed, everyone has a say in it. Until then, finishing one's work is enough."""
    cast = _votes(turn)
    if cast and not yet_to_vote(turn.table, turn.characters(), turn.now):
        return True
    return was_waiting and not yet_to_finish(turn) and all(choice == STAY for choice in cast)


def chosen_mission(turn: Turn[Any], *, at_deadline: bool) -> str | None:
    """Count the votes. A tie goes to the earliest. None means that the squad stays for a turn."""
    vote, cast = turn.table.vote, _votes(turn)
    can_deploy = turn.rules.can_deploy(turn.public_view())
    vote.silent_turns = vote.silent_turns + 1 if at_deadline and can_deploy and not cast else 0
    if vote.silent_turns >= SILENT_TURNS_LIMIT:
        cast = list(vote.offers)[:1]
    choice = Counter(cast).most_common(1)[0][0] if cast else STAY
    vote.cast = {}
    return choice if can_deploy and choice in vote.offers else None


def last_call(vote: Vote) -> Text | None:
    """The warning that a mission starts at the next deadline, if it does."""
    is_last = vote.offers and vote.silent_turns + 1 >= SILENT_TURNS_LIMIT
    return say("vote-last-call", name=next(iter(vote.offers.values())).name) if is_last else None


def offer_missions(turn: Turn[Any]) -> None:
    """Keep the offers up to date, and announce them when the squad comes home."""
    table = turn.table
    if not is_bot_at_base(turn):
        table.vote = Vote()
        return
    is_news = not table.vote.offers
    table.vote.offers = {
        each.id: OfferedMission(name=each.label, note=note_of(each))
        for each in turn.rules.next_missions(turn)[:_MOST_OFFERS]
    }
    if turn.moments:
        table.vote.cast = {}
        if warning := last_call(table.vote):
            turn.tell(warning)
    if is_news and table.vote.offers:
        turn.title(say("missions-on-offer"))
        for offer in table.vote.offers.values():
            turn.tell(say("mission-on-offer", mission=joined(offer.name, offer.note)))
        can_deploy = turn.rules.can_deploy(turn.public_view())
        if can_deploy or not table.players:
            turn.tell(say("vote-how"))
        elif voters(table, turn.characters()):
            turn.tell(say("vote-nobody-fit"))
        call_voters(turn)
        for user in without_character(table, turn.characters()):
            if not table.players[user].may_join:
                turn.tell(say("rejoin-how", name=table.name_of(user)))
            turn.show(Call(user))


def call_voters(turn: Turn[Any]) -> None:
    for id in yet_to_vote(turn.table, turn.characters(), turn.now):
        if (user := turn.table.owner(id)) and user not in (turn.user, *turn.table.vote.called):
            turn.show(Call(user))


def remember_calls(turn: Turn[Any]) -> None:
    """So that a proposal does not ping a player who has yet to answer an earlier ping."""
    vote = turn.table.vote
    unanswered = (user for user in vote.called if user != turn.user and not turn.moments)
    pinged = (event.block.user for event in turn.events if isinstance(event.block, Call))
    vote.called = sorted({*unanswered, *pinged})


def _votes(turn: Turn[Any]) -> list[str]:
    counted = voters(turn.table, turn.characters()).values()
    return [choice for id, choice in turn.table.vote.cast.items() if id in counted]
