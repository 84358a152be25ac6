"""How people appear in the story: a character's portrait and grammatical gender, and the GM's speakers."""

from collections.abc import Iterator
from typing import Annotated, Any

from bot.engine.display.events import Illustration, Prose
from bot.engine.moves.declaration import By, move
from bot.engine.moves.names import normalised
from bot.engine.moves.params import NAME_LIMIT, Ask, Option, Pick, Picture, Words
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.story import Story
from bot.engine.state.campaign import Persona
from bot.engine.text.labels import Gender, named, say

GROUP = "story"
PORTRAIT_SIDE = 256
MOST_SPEAKERS = 100
"""The GM's speakers that are remembered. The one who has been silent longest makes room."""

Portrait = Annotated[str, Picture(square=PORTRAIT_SIDE)]


def _persona(turn: Turn[Any], me: Any) -> Persona:
    persona = turn.table.personas.setdefault(me.id, Persona(name=me.name))
    persona.name = me.name
    return persona


@move(group=GROUP)
def set_portrait(turn: Turn[Any], me: Any, picture: Portrait = "") -> None:
    _persona(turn, me).portrait = picture
    if picture:
        turn.title(say("portrait-set", name=me.name))
        turn.show(Illustration(picture))
    else:
        turn.title(say("portrait-removed", name=me.name), to=turn.user or "gm")


@move(group=GROUP)
def set_gender(turn: Turn[Any], me: Any, gender: Gender) -> None:
    _persona(turn, me).gender = gender
    turn.title(say("pair", name=me.name, value=named(gender)), to=turn.user or "gm")


def _speakers(ask: Ask[Any]) -> Iterator[Option]:
    return (Option(id, speaker.name) for id, speaker in reversed(ask.table.speakers.items()))


@move(by=By.GM, group="table")
def speak_as(
    turn: Turn[Any],
    speaker: Annotated[str, Pick(_speakers, empty=say("no-speakers"))],
    text: Story,
    picture: Portrait = "",
) -> None:
    persona = turn.table.speakers.pop(speaker)
    persona.portrait = picture or persona.portrait
    turn.table.speakers = dict([*turn.table.speakers.items(), (speaker, persona)][-MOST_SPEAKERS:])
    turn.title(say("speech-title", name=persona.name))
    turn.show(Prose(text, persona.name, persona.portrait))


@move(by=By.GM, group="table")
def speak_as_new(
    turn: Turn[Any], name: Annotated[str, Words(NAME_LIMIT)], text: Story, picture: Portrait = ""
) -> None:
    speakers = turn.table.speakers
    known = (id for id, each in speakers.items() if normalised(str(each.name)) == normalised(name))
    id = next(known, None) or turn.new_id()
    speakers.setdefault(id, Persona(name=name))
    speak_as(turn, id, text, picture)
