"""The GM's storytelling: scenes, secret rolls and private notes."""

from collections.abc import Iterator
from typing import Annotated, Any

from bot.engine.dice import parse, roll
from bot.engine.display.events import Illustration, Prose, Roll
from bot.engine.moves.declaration import By, move
from bot.engine.moves.names import normalised
from bot.engine.moves.params import Ask, Option, Pick, Picture, Words
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.seats import seated_players
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import say

Story = Annotated[str, Words(1800, long=True)]
Lines = Annotated[str, Words(600, long=True)]
"""The optional last parameter, `story`, of a move that gives it to `turn.keep_prose`."""


class Note(Prompt):
    """Private news. It waits in its owner's inbox until they have read it."""

    tag = "Note"
    personal = True


@move(by=By.GM, group="table")
def scene(
    turn: Turn[Any],
    text: Story,
    title: Annotated[str, Words(100)] = "",
    picture: Annotated[str, Picture()] = "",
) -> None:
    turn.title(say("scene-titled", title=title) if title else say("scene-untitled"))
    turn.show(Prose(text))
    if picture:
        turn.show(Illustration(picture))


@move(by=By.GM, group="table")
def secret_roll(turn: Turn[Any], dice: Annotated[str, Words(400)]) -> None:
    expression = parse(dice)
    result = roll(expression, turn.dice)
    turn.title(say("secret-roll-title", dice=expression.text), to="gm")
    turn.show(Roll(result.working, total=result.total, outcome=expression.comment or None), to="gm")


def _readers(ask: Ask[Any]) -> Iterator[Option]:
    """Each player, by their own name and by their characters'."""
    yield from seated_players(ask)
    for id, name in ask.rules.characters(ask.view).items():
        if (user := ask.table.owner(id)) is not None:
            player = ask.table.players[user].name
            if normalised(player) not in map(normalised, ask.rules.catalogue.spellings(name)):
                yield Option(id, name, user, note=player, rare=True)


@move(by=By.GM, group="table")
def note(
    turn: Turn[Any], player: Annotated[int, Pick(_readers, empty=say("no-players"))], text: Story
) -> None:
    seat = turn.table.players[player]
    turn.title(say("note-title", name=seat.name), to=player)
    turn.tell(text, to=player)
    turn.ask(Note(question=say("note-from-gm", text=text), owner=seat.characters[-1]))


@move()
def got_it(turn: Turn[Any], note: Note) -> None:
    turn.title(say("note-read"), to=turn.user or "gm")
