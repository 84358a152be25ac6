"""The questions that reading a situation or a person earns."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Option, Pick, Text, move, say
from plugins.ufo.display.wording import noted
from plugins.ufo.rules.core.pickers import Remark
from plugins.ufo.rules.core.rulings import Ruling, ScenePrompt
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.terms import Feat

QUESTIONS = {Feat.READ_SITUATION: 6, Feat.READ_PERSON: 5}


class Questions(ScenePrompt):
    tag = "Questions"
    public = True
    optional = True
    feat: Feat
    left: int

    def default(self, turn: Turn) -> None:
        """Questions that are not asked lapse."""


def hold_questions(turn: Turn, me: Operative, feat: Feat, left: int) -> None:
    """Give an operative questions to ask, on top of any that they still hold."""
    left += sum(earlier.left for earlier in turn.withdraw_all(Questions, subject=me.id, feat=feat))
    question = say("questions-left", name=me.name, left=left)
    turn.ask(Questions(question=question, owner=me.id, subject=me.id, feat=feat, left=left))


def _wording(feat: Feat, number: int) -> Text:
    return Text(f"{feat}-question.q{number}")


def _questions(ask: Ask) -> Iterator[Option]:
    for number in range(1, QUESTIONS[ask.prompt.feat] + 1):
        yield Option(str(number), _wording(ask.prompt.feat, number), number)


@move()
def ask_question(
    turn: Turn, held: Questions, question: Annotated[int, Pick(_questions)], detail: Remark = ""
) -> None:
    me = turn.game.operatives[held.subject]
    asked = noted(_wording(held.feat, question), detail)
    turn.title(say("asks", name=me.name))
    turn.tell(asked)
    informs = me.id if held.feat is Feat.READ_SITUATION else ""
    signed = say("pair", name=me.name, value=asked)
    turn.ask(Ruling(question=signed, informs=informs, roller=me.id, about=held.feat, number=question))
    if held.left > 1:
        turn.tell(say("questions-left", name=me.name, left=held.left - 1))
        hold_questions(turn, me, held.feat, held.left - 1)
