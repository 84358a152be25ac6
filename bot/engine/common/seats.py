"""Who sits at the table."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Annotated, Any

from bot.engine.moves import By, move
from bot.engine.names import plain
from bot.engine.params import NAME_LIMIT, Ask, Option, Pick, Words
from bot.engine.text import Label, Text, numbered, say
from bot.engine.turn import Turn

NewName = Annotated[str, Words(NAME_LIMIT, asked=False)]
"""The optional last parameter of a ruleset's `join`, which is called `name`."""


def may_join(ask: Ask[Any]) -> Text | None:
    """The check for a ruleset's `join`. The GM may bring in any number of characters."""
    player = ask.table.players.get(ask.user)
    if player is None or player.may_join or ask.user == ask.table.gm:
        return None
    return say("already-seated" if player.characters else "was-removed")


def free_name(turn: Turn[Any], wanted: Label, taken: Iterable[Label]) -> Label:
    """`wanted`, numbered if another unit could be mistaken for it."""

    def spellings(name: Label) -> set[str]:
        return set(map(plain, turn.rules.catalogue.spellings(name)))

    used = set().union(*map(spellings, taken))
    candidates = (numbered(wanted, n) if n > 1 else wanted for n in count(1))
    return next(name for name in candidates if used.isdisjoint(spellings(name)))


def known_players(ask: Ask[Any]) -> Iterator[Option]:
    return (Option(str(user), player.name, user) for user, player in ask.table.players.items())


def seated_players(ask: Ask[Any]) -> Iterator[Option]:
    return (option for option in known_players(ask) if ask.table.characters_of(option.value))


Seated = Annotated[int, Pick(seated_players, empty=say("no-players"))]


@move(by=By.GM, group="table")
def new_character(
    turn: Turn[Any], player: Annotated[int, Pick(known_players, empty=say("no-players"))]
) -> None:
    turn.table.players[player].may_join = True
    turn.title(say("may-join-again", name=turn.table.players[player].name))
    turn.tell(say("may-join-how"))


@move(by=By.GM, group="table")
def remove_player(turn: Turn[Any], player: Seated) -> None:
    seat = turn.table.players[player]
    turn.title(say("player-removed", name=seat.name))
    for character in seat.characters:
        turn.rules.retire(turn, character)
    prompts = turn.campaign.prompts
    for id in [id for id, pending in prompts.items() if pending.owner in seat.characters]:
        if not turn.rules.prompts[prompts[id].kind].has_default():
            del prompts[id]
    seat.characters = []
    seat.may_join = False
