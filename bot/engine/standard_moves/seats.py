"""Players and their characters: who may join, and giving, retiring and removing characters."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from itertools import count
from typing import Annotated, Any

from bot.engine.display.events import Call
from bot.engine.moves.declaration import By, move
from bot.engine.moves.names import normalised
from bot.engine.moves.params import NAME_LIMIT, Ask, Member, Option, Pick, Someone, Words
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import Player
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Label, Text, named, numbered, say

GROUP = "seats"

NewName = Annotated[str, Words(NAME_LIMIT, asked=False)]
"""The optional last parameter of a ruleset's `join`, which is called `name`."""


def may_join(ask: Ask[Any]) -> Text | None:
    """The check for a ruleset's `join`. The GM may bring in any number of characters."""
    player = ask.table.players.get(ask.user)
    if ask.table.is_gm(ask.user) or (player and player.may_join):
        return None
    if player is None:
        return say("campaign-closed") if ask.table.is_closed else None
    is_playing = not ask.rules.characters(ask.view).keys().isdisjoint(player.characters)
    if ask.table.bot_is_gm and player.characters and not is_playing:
        # Not at once, or a squad could replace its dead in the middle of a fight.
        return None if ask.rules.status(ask.view).round is None else say("join-after-mission")
    return say("already-seated" if is_playing else "character-gone")


def free_name(turn: Turn[Any], wanted: Label, taken: Iterable[Label]) -> Label:
    """`wanted`, numbered if another unit could be mistaken for it."""

    def spellings(name: Label) -> set[str]:
        return set(map(normalised, turn.rules.catalogue.spellings(name)))

    used = set().union(*map(spellings, taken))
    candidates = (numbered(wanted, n) if n > 1 else wanted for n in count(1))
    return next(name for name in candidates if used.isdisjoint(spellings(name)))


def known_players(ask: Ask[Any]) -> Iterator[Option]:
    return (Option(str(user), player.name, user) for user, player in ask.table.players.items())


def seated_players(ask: Ask[Any]) -> Iterator[Option]:
    return (option for option in known_players(ask) if ask.table.characters_of(option.value))


Seated = Annotated[int, Pick(seated_players, empty=say("no-players"))]
Chosen = Annotated[Member, Someone()]


@move(by=By.GM, group=GROUP, organiser=True)
def new_character(
    turn: Turn[Any], player: Annotated[int, Pick(known_players, empty=say("no-players"))]
) -> None:
    turn.table.players[player].may_join = True
    turn.title(say("may-join-again", name=turn.table.players[player].name))
    turn.tell(say("may-join-how"))


def _characters(ask: Ask[Any]) -> Iterator[Option]:
    for id, name in ask.rules.characters(ask.view).items():
        owner = ask.table.owner(id)
        yield Option(id, name, note=ask.table.players[owner].name if owner else None)


def unseat(turn: Turn[Any], character: str, *, leaving: bool) -> None:
    """Take a character from its player. Their private notes stay with them."""
    user = turn.table.owner(character)
    if user is not None:
        seat = turn.table.players[user]
        seat.characters = [id for id in seat.characters if id != character]
    for prompt in turn.waiting(Prompt):
        if prompt.owner != character:
            continue
        if prompt.personal and user is not None:
            _leave_with_player(turn, prompt, user)
        elif leaving and not prompt.has_default():
            turn.withdraw(prompt)


def _leave_with_player(turn: Turn[Any], prompt: Prompt, user: int) -> None:
    """Move a private note to the player's other character. With none, it goes into their log."""
    seat = turn.table.players[user]
    if seat.characters:
        turn.ask(prompt.model_copy(update={"owner": seat.characters[-1]}))
        return
    turn.withdraw(prompt)
    turn.tell(say("note-unread", name=seat.name), to=user)
    turn.tell(prompt.question, to=user)
    if user != turn.user:
        turn.show(Call(user))


@move(by=By.GM, group=GROUP, organiser=True)
def give_character(
    turn: Turn[Any], character: Annotated[str, Pick(_characters, empty=say("no-players"))], person: Chosen
) -> None:
    name = turn.rules.character(turn.game, character).name
    turn.title(say("character-given", name=name, player=person.name))
    if turn.table.owner(character) != person.id:
        unseat(turn, character, leaving=False)
        turn.table.players.setdefault(person.id, Player(name=person.name)).characters.append(character)
    turn.show(Call(person.id))


def _may_retire(ask: Ask[Any]) -> Text | None:
    """Only between missions, or a player could swap a wounded character for a fresh one mid-fight."""
    is_free = ask.table.is_gm(ask.user) or ask.rules.status(ask.view).round is None
    return None if is_free else say("retire-later")


@move(group=GROUP, checks=[_may_retire])
def retire_character(turn: Turn[Any], me: Any) -> None:
    if owner := turn.table.owner(me.id):
        turn.table.players[owner].may_join = True
    turn.title(say("character-retired", name=me.name))
    turn.rules.retire(turn, me.id)
    unseat(turn, me.id, leaving=True)


@move(by=By.GM, group=GROUP, organiser=True)
def remove_player(turn: Turn[Any], player: Seated) -> None:
    seat = turn.table.players[player]
    turn.title(say("player-removed", name=seat.name))
    for character in seat.characters:
        turn.rules.retire(turn, character)
        unseat(turn, character, leaving=True)
    seat.may_join = False


class Admission(StrEnum):
    OPEN = auto()
    CLOSED = auto()


@move(by=By.GM, group=GROUP, organiser=True)
def set_admission(turn: Turn[Any], value: Admission) -> None:
    turn.table.is_closed = value is Admission.CLOSED
    turn.title(named(value))
