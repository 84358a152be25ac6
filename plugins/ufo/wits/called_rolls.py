"""The rolls that the GM calls for."""

from typing import Annotated

from bot.api import By, Odds, Option, Pick, Text, check_room, move, named, say
from plugins.ufo.picks import Remark, in_control, option, unless
from plugins.ufo.rolls import Insight, roll, stat_odds
from plugins.ufo.rulings import About, ask_ruling, ruling_on
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Look, Play
from plugins.ufo.state.terms import Feat, Stat
from plugins.ufo.wits.feats import STATS, attempt

MOST_CALLED = 10


class CalledRoll(About):
    public = True
    feat: Feat | None
    stat: Stat
    detail: str

    def default(self, turn: Play) -> None:
        make_roll(turn, self)

    def is_stale(self, turn: Play) -> bool:
        return turn.game.operatives[self.subject].down


def _callable(ask: Look) -> list[Option]:
    feats = [Option(feat.value, Text(f"move-{feat}"), feat) for feat in Feat]
    return [*feats, *(Option(stat.value, named(stat), stat, rare=True) for stat in Stat)]


def _awake(ask: Look) -> list[Option]:
    return [option(one, unless(not one.down, "is-unconscious", name=one.name)) for one in ask.view.living]


@move(by=By.GM, group="run", button=True)
def call_roll(
    turn: Play,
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


def _called_odds(ask: Look) -> Odds:
    return stat_odds(ask, ask.prompt.stat)


@move(checks=[in_control], odds=_called_odds)
def make_roll(turn: Play, called: CalledRoll, insight: Insight = False) -> None:
    me = turn.game.operatives[called.subject]
    if called.feat:
        attempt(turn, me, called.feat, called.detail, insight)
        return
    turn.title(say("makes-move", name=me.name, move=named(called.stat)))
    band = roll(turn, me, called.stat, "plain-result", insight)
    ask_ruling(turn, ruling_on(me, named(called.stat), band, Text(f"plain-result.{band}"), called.detail))
