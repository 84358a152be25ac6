"""The rolls that the GM calls for."""

from typing import Annotated

from bot.api import By, Odds, Option, Pick, Text, check_room, move, named, say
from plugins.ufo.rules.core.checks import in_control, unless
from plugins.ufo.rules.core.pickers import Remark, option
from plugins.ufo.rules.core.rolls import Insight, roll, stat_odds
from plugins.ufo.rules.core.rulings import OperativePrompt, ask_about_roll, ruling_on
from plugins.ufo.rules.narrative.moves import STATS, attempt
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.terms import Feat, Stat

MOST_CALLED = 10


class CalledRoll(OperativePrompt):
    tag = "CalledRoll"
    public = True
    feat: Feat | None
    stat: Stat
    detail: str

    def default(self, turn: Turn) -> None:
        make_roll(turn, self)

    def is_stale(self, turn: Turn) -> bool:
        return turn.game.operatives[self.subject].down


def _callable(ask: Ask) -> list[Option]:
    feats = [Option(feat.value, Text(f"move-{feat}"), feat) for feat in Feat]
    return [*feats, *(Option(stat.value, named(stat), stat, rare=True) for stat in Stat)]


def _awake(ask: Ask) -> list[Option]:
    return [option(one, unless(not one.down, "is-unconscious", name=one.name)) for one in ask.view.living]


@move(by=By.GM, group="run", button=True)
def call_roll(
    turn: Turn,
    operative: Annotated[Operative, Pick(_awake, empty=say("no-operatives"))],
    what: Annotated[Feat | Stat, Pick(_callable)],
    detail: Remark = "",
) -> None:
    feat, stat = (what, STATS[what]) if isinstance(what, Feat) else (None, what)
    question = say("roll-called", name=operative.name, what=Text(f"move-{feat}") if feat else named(stat))
    turn.title(question)
    if detail:
        turn.tell(detail)
    id = operative.id
    check_room(
        sum(one.subject == id for one in turn.waiting(CalledRoll)) + 1, MOST_CALLED, say("limit-called")
    )
    turn.ask(CalledRoll(question=question, owner=id, subject=id, feat=feat, stat=stat, detail=detail))


def _called_odds(ask: Ask) -> Odds:
    return stat_odds(ask, ask.prompt.stat)


@move(checks=[in_control], odds=_called_odds)
def make_roll(turn: Turn, called: CalledRoll, insight: Insight = False) -> None:
    me = turn.game.operatives[called.subject]
    if called.feat:
        attempt(turn, me, called.feat, called.detail, insight)
        return
    turn.title(say("makes-move", name=me.name, move=named(called.stat)))
    band = roll(turn, me, called.stat, "plain-result", insight)
    question = ruling_on(me, named(called.stat), band, Text(f"plain-result.{band}"), called.detail)
    ask_about_roll(turn, me, called.stat, band, question)
