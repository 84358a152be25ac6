"""What the rules leave to the GM. A ruling waits in the GM's inbox, and never holds up play."""

from bot.api import Audience, By, Label, Prompt, Text, move, named, say
from plugins.ufo.display.wording import noted
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.pickers import Narration
from plugins.ufo.state.fighters import Fighter, Operative
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.terms import Band

MOST_OPEN = 500
"""Open rulings are loaded on every click, and a GM who answers in their own posts may never close any."""
_LOST_NERVE = ("ruling-panic", "ruling-broken")


class OperativePrompt(Prompt):
    """A prompt that is withdrawn when the operative whom it concerns leaves play."""

    subject: str = ""


class Ruling(Prompt):
    tag = "Ruling"
    informs: str = ""
    """The operative who has +1 for acting on the answer."""
    secret: bool = False
    subject: str = ""
    """The unit that it asks about, if it is true only while that unit is in play."""

    def topic(self) -> str | None:
        is_recurring = self.question.key in (*_LOST_NERVE, "ruling-council")
        return f"{self.question.key}:{self.subject}" if is_recurring else None

    def is_stale(self, turn: Turn) -> bool:
        if self.question.key in _LOST_NERVE:
            return not any(one.deployed and one.out_of_control for one in self._subjects(turn))
        return bool(self.subject) and all(one.gone for one in self._subjects(turn))

    def _subjects(self, turn: Turn) -> list[Fighter]:
        """Old campaigns stored no subject, so the unit is found by the name in the question."""
        if self.subject:
            return [one for one in turn.game.fighters if one.id == self.subject]
        return [one for one in turn.game.fighters if one.name == self.question.args.get("name")]


def ruling_on(me: Operative, what: Label, band: Band, outcome: Label, detail: str = "") -> Text:
    return say("ruling-roll", name=me.name, move=noted(what, detail), band=named(band), outcome=outcome)


def ruling_on_move(me: Operative, name: str, band: Band, detail: str = "") -> Text:
    """For a move whose bands are the message `<name>-result`."""
    return ruling_on(me, Text(f"move-{name}"), band, Text(f"{name}-result.{band}"), detail)


def ask_ruling(
    turn: Turn, question: Text, *, informs: str = "", secret: bool = False, subject: str = ""
) -> None:
    turn.ask(Ruling(question=question, informs=informs, secret=secret, subject=subject))


def ask_what_they_do(turn: Turn, fighter: Fighter) -> None:
    """Ask what a unit that is out of control does. The question closes when control returns."""
    key = "ruling-panic" if isinstance(fighter, Operative) else "ruling-broken"
    ask_ruling(turn, say(key, name=fighter.name), subject=fighter.id)


def archive_old_rulings(turn: Turn) -> None:
    """Move rulings past the limit from the inbox to the GM's log. Their askers still get their +1."""
    for ruling in turn.waiting(Ruling)[:-MOST_OPEN]:
        turn.withdraw(ruling)
        turn.tell(say("ruling-filed", limit=MOST_OPEN, question=ruling.question), "gm")
        _inform(turn, ruling)


def withdraw_all(turn: Turn, kind: type[OperativePrompt], subject: str | None = None) -> None:
    for prompt in turn.waiting(kind):
        if subject in (None, prompt.subject):
            turn.withdraw(prompt)


@move()
def narrate(turn: Turn, ruling: Ruling, text: Narration) -> None:
    turn.title(say("ruling-title"))
    asked: Audience = "gm" if ruling.secret else "all"
    turn.tell(say("ruling-asked", question=ruling.question), asked)
    turn.tell(text)
    turn.seal()
    _inform(turn, ruling)


@move()
def dismiss(turn: Turn, ruling: Ruling) -> None:
    turn.title(say("ruling-dismissed"), "all" if _uninformed(turn, ruling) else "gm")
    _inform(turn, ruling)


def _any_open(ask: Ask) -> Text | None:
    return unless(ask.waiting(Ruling), "no-rulings")


@move(by=By.GM, checks=[_any_open], group="edit")
def dismiss_all(turn: Turn) -> None:
    rulings = turn.waiting(Ruling)
    turn.title(say("rulings-dismissed"), "all" if any(_uninformed(turn, one) for one in rulings) else "gm")
    for ruling in rulings:
        turn.withdraw(ruling)
        turn.tell(say("ruling-asked", question=ruling.question), "gm")
        _inform(turn, ruling)


def _uninformed(turn: Turn, ruling: Ruling) -> Operative | None:
    """The operative who gains the +1 when this ruling is closed."""
    asker = turn.game.operatives.get(ruling.informs)
    is_here = asker and not asker.dead and (asker.deployed or not turn.game.mission)
    return asker if asker and is_here and not asker.sortie.informed else None


def _inform(turn: Turn, ruling: Ruling) -> None:
    if asker := _uninformed(turn, ruling):
        asker.sortie.informed = True
        turn.tell(say("now-informed", name=asker.name))


class ScenePrompt(OperativePrompt):
    """A prompt that lapses when a mission starts or ends."""


def lapse_scene_prompts(turn: Turn) -> None:
    """When a mission starts or ends, held questions and the +1 for unanswered ones lapse."""
    withdraw_all(turn, ScenePrompt)
    for ruling in turn.waiting(Ruling):
        if ruling.informs:
            turn.ask(ruling.model_copy(update={"informs": ""}))
