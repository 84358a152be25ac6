"""What the rules leave to the GM. A ruling waits in the GM's inbox, and never holds up play."""

from bot.api import Audience, By, Label, Prompt, Text, move, named, say
from plugins.ufo.display.wording import noted
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.cues import cue_miss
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
    roller: str = ""
    """The operative whose roll it follows. This and the rest are for the ready answers."""
    about: str = ""
    """The move that was rolled."""
    band: Band | None = None
    is_opening: bool = False
    """It follows a 6−, on which the enemy makes a move as well."""
    number: int = 0
    """Which of a move's questions was asked. For the Council: the missions won, less those lost."""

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


def ask_about_roll(turn: Turn, me: Operative, about: str, band: Band, question: Text) -> None:
    is_opening = not band.success and cue_miss(turn, me)
    turn.ask(Ruling(question=question, roller=me.id, about=about, band=band, is_opening=is_opening))


def ask_about_move(turn: Turn, me: Operative, name: str, band: Band, detail: str = "") -> None:
    ask_about_roll(turn, me, name, band, ruling_on_move(me, name, band, detail))


def ask_what_they_do(turn: Turn, fighter: Fighter) -> None:
    """Ask what a unit that is out of control does. The question closes when control returns."""
    key = "ruling-panic" if isinstance(fighter, Operative) else "ruling-broken"
    turn.ask(Ruling(question=say(key, name=fighter.name), subject=fighter.id))


def archive_old_rulings(turn: Turn) -> None:
    """Move rulings past the limit from the inbox to the GM's log. Their askers still get their +1."""
    for ruling in turn.waiting(Ruling)[:-MOST_OPEN]:
        turn.withdraw(ruling)
        turn.tell(say("ruling-filed", limit=MOST_OPEN, question=ruling.question), "gm")
        _inform(turn, ruling)


@move()
def narrate(turn: Turn, ruling: Ruling, text: Narration) -> None:
    tell_answer(turn, ruling, text)


def title_ruling(turn: Turn) -> None:
    turn.title(say("outcome-title" if turn.table.is_gm_away(turn.now) else "ruling-title"))


def tell_answer(turn: Turn, ruling: Ruling, text: Label) -> None:
    title_ruling(turn)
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
    rulings = turn.withdraw_all(Ruling)
    turn.title(say("rulings-dismissed"), "all" if any(_uninformed(turn, one) for one in rulings) else "gm")
    for ruling in rulings:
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
    """When a mission starts or ends, held questions lapse, and open rulings can affect a roller no more."""
    turn.withdraw_all(ScenePrompt)
    for ruling in turn.waiting(Ruling):
        if ruling.informs or ruling.roller:
            turn.ask(ruling.model_copy(update={"informs": "", "roller": ""}))
