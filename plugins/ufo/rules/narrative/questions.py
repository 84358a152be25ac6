"""The questions that reading a situation or a person earns."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import Option, Pick, Text, move, say
from plugins.ufo.display.wording import noted
from plugins.ufo.rules.core.pickers import Remark
from plugins.ufo.rules.core.rulings import ScenePrompt, ask_ruling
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
    for earlier in turn.waiting(Questions):
        if (earlier.subject, earlier.feat) == (me.id, feat):
            turn.withdraw(earlier)
            left += earlier.left
    question = say("questions-left", name=me.name, left=left)
    turn.ask(Questions(question=question, owner=me.id, subject=me.id, feat=feat, left=left))


def _questions(ask: Ask) -> Iterator[Option]:
    for number in range(1, QUESTIONS[ask.prompt.feat] + 1):
        question = Text(f"{ask.prompt.feat}-question.q{number}")
        yield Option(str(number), question, question)


@move()
def ask_question(
    turn: Turn,
    held: Questions,
    question: Annotated[Text, Pick(_questions)],
    detail: Remark = "",
) -> None:
    me = turn.game.operatives[held.subject]
    asked = noted(question, detail)
    turn.title(say("asks", name=me.name))
    turn.tell(asked)
    informs = me.id if held.feat is Feat.READ_SITUATION else ""
    ask_ruling(turn, say("pair", name=me.name, value=asked), informs=informs)
    if held.left > 1:
        turn.tell(say("questions-left", name=me.name, left=held.left - 1))
        hold_questions(turn, me, held.feat, held.left - 1)
