"""What the rules leave to the GM. A ruling waits in the GM's inbox, and never holds up play."""

from bot.api import Audience, By, Label, Prompt, Text, move, named, say
from plugins.ufo.picks import Telling, unless
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Look, Play
from plugins.ufo.state.terms import Band
from plugins.ufo.wording import noted

MOST_OPEN = 500
"""A GM who answers in their own posts may never close one, and all are read on every click."""


class About(Prompt):
    """A prompt that is withdrawn when the operative whom it concerns leaves play."""

    subject: str = ""


class Ruling(Prompt):
    informs: str = ""
    """The operative who has +1 for acting on the answer."""
    secret: bool = False


def ruling_on(me: Operative, what: Label, band: Band, outcome: Label, detail: str = "") -> Text:
    return say("ruling-roll", name=me.name, move=noted(what, detail), band=named(band), outcome=outcome)


def ruling_on_move(me: Operative, name: str, band: Band, detail: str = "") -> Text:
    """For a move whose bands are the message `<name>-result`."""
    return ruling_on(me, Text(f"move-{name}"), band, Text(f"{name}-result.{band}"), detail)


def ask_ruling(turn: Play, question: Text, *, informs: str = "", secret: bool = False) -> None:
    turn.ask(Ruling(question=question, informs=informs, secret=secret))


def file_the_oldest(turn: Play) -> None:
    """Past the limit a ruling goes from the inbox to the GM's log, and what it would grant is granted."""
    for ruling in turn.waiting(Ruling)[:-MOST_OPEN]:
        turn.withdraw(ruling)
        turn.tell(say("ruling-filed", limit=MOST_OPEN, question=ruling.question), "gm")
        _inform(turn, ruling, "gm")


def withdraw_all(turn: Play, kind: type[About], subject: str | None = None) -> None:
    for prompt in turn.waiting(kind):
        if subject in (None, prompt.subject):
            turn.withdraw(prompt)


@move()
def narrate(turn: Play, ruling: Ruling, text: Telling) -> None:
    turn.title(say("ruling-title"))
    asked: Audience = "gm" if ruling.secret else "all"
    turn.tell(say("ruling-asked", question=ruling.question), asked)
    turn.tell(text)
    turn.seal()
    _inform(turn, ruling, "all")


@move()
def dismiss(turn: Play, ruling: Ruling) -> None:
    turn.title(say("ruling-dismissed"), "gm")
    _inform(turn, ruling, "gm")


def _any_open(ask: Look) -> Text | None:
    return unless(ask.waiting(Ruling), "no-rulings")


@move(by=By.GM, checks=[_any_open], group="edit")
def dismiss_all(turn: Play) -> None:
    turn.title(say("rulings-dismissed"), "gm")
    for ruling in turn.waiting(Ruling):
        turn.withdraw(ruling)
        turn.tell(say("ruling-asked", question=ruling.question), "gm")
        _inform(turn, ruling, "gm")


def _inform(turn: Play, ruling: Ruling, to: Audience) -> None:
    asker = turn.game.operatives.get(ruling.informs)
    if asker and (asker.deployed or not turn.game.mission) and not asker.sortie.informed:
        asker.sortie.informed = True
        turn.tell(say("now-informed", name=asker.name), to)


class InTheField(About):
    """A prompt that lapses when a mission starts or ends."""


def leave_the_scene(turn: Play) -> None:
    """What was read of the base is no use on a mission, nor the other way round."""
    withdraw_all(turn, InTheField)
    for ruling in turn.waiting(Ruling):
        if ruling.informs:
            turn.ask(ruling.model_copy(update={"informs": ""}))
