"""The GM's voice: scenes, secret rolls and private notes."""

from typing import Annotated, Any

from bot.engine.common.seats import Seated
from bot.engine.dice import parse, roll
from bot.engine.events import Illustration, Roll
from bot.engine.moves import By, move
from bot.engine.params import Picture, Words
from bot.engine.prompts import Prompt
from bot.engine.text import say
from bot.engine.turn import Turn

Story = Annotated[str, Words(1800, long=True)]


class Note(Prompt):
    """Private news. It waits in its owner's inbox until they have read it."""

    personal = True


@move(by=By.GM, group="table")
def scene(
    turn: Turn[Any],
    text: Story,
    title: Annotated[str, Words(100)] = "",
    picture: Annotated[str, Picture()] = "",
) -> None:
    turn.title(say("scene-titled", title=title) if title else say("scene-untitled"))
    turn.tell(text)
    if picture:
        turn.show(Illustration(picture))


@move(by=By.GM, group="table")
def secret_roll(turn: Turn[Any], dice: Annotated[str, Words(400)]) -> None:
    expression = parse(dice)
    result = roll(expression, turn.dice)
    turn.title(say("secret-roll-title", dice=expression.text), to="gm")
    turn.show(Roll(result.working, total=result.total, outcome=expression.comment or None), to="gm")


@move(by=By.GM, group="table")
def note(turn: Turn[Any], player: Seated, text: Story) -> None:
    seat = turn.table.players[player]
    turn.title(say("note-title", name=seat.name), to=player)
    turn.tell(text, to=player)
    turn.ask(Note(question=say("note-from-gm", text=text), owner=seat.characters[-1]))


@move()
def got_it(turn: Turn[Any], note: Note) -> None:
    turn.title(say("note-read"), to=turn.user or "gm")
