"""The moves whose outcome the GM tells, and the rolls that the GM calls for."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from typing import Annotated

from bot.api import By, Number, Odds, Option, Pick, Text, Words, check_room, move, named, say
from plugins.ufo.gm.kit import AnyKit, hand_over
from plugins.ufo.mission.damage import suppress
from plugins.ufo.mission.debrief import InTheField
from plugins.ufo.mission.rounds import spend_action
from plugins.ufo.picks import Name, Remark, conscious, has_action, on_mission, option, unless
from plugins.ufo.rolls import Insight, odds_on, roll, stat_odds
from plugins.ufo.rulings import About, ask_ruling, ruling_on
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Look, Play
from plugins.ufo.state.kit import DEAREST, ItemTemplate
from plugins.ufo.state.terms import Band, Stat


class Feat(StrEnum):
    ACT_UNDER_FIRE = "act-under-fire"
    READ_SITUATION = "read-situation"
    GATHER_INFORMATION = "gather-information"
    READ_PERSON = "read-person"
    MANIPULATE = auto()
    EXPLAIN = auto()
    SCAVENGE = auto()


STATS = {
    Feat.ACT_UNDER_FIRE: Stat.AGILITY,
    Feat.READ_SITUATION: Stat.PERCEPTION,
    Feat.GATHER_INFORMATION: Stat.MIND,
    Feat.READ_PERSON: Stat.EMPATHY,
    Feat.MANIPULATE: Stat.MIND,
    Feat.EXPLAIN: Stat.EMPATHY,
    Feat.SCAVENGE: Stat.AGILITY,
}
MOST_CALLED = 10
MOST_FINDS = 200
QUESTIONS = {Feat.READ_SITUATION: 6, Feat.READ_PERSON: 5}
_SPEAKS_FOR_ITSELF = {
    (Feat.ACT_UNDER_FIRE, Band.STRONG),
    (Feat.MANIPULATE, Band.STRONG),
    (Feat.EXPLAIN, Band.STRONG),
    (Feat.SCAVENGE, Band.MISS),
}


class Questions(InTheField):
    public = True
    optional = True
    feat: Feat
    left: int

    def default(self, turn: Play) -> None:
        """Questions that are not asked lapse."""


class Find(About):
    pass


def attempt(turn: Play, me: Operative, feat: Feat, detail: str, insight: bool) -> None:
    turn.title(say("makes-move", name=me.name, move=Text(f"move-{feat}")))
    if detail:
        turn.tell(say("price-named", price=detail) if feat is Feat.MANIPULATE else detail)
    band = roll(turn, me, STATS[feat], f"{feat}-result", insight)
    if feat is Feat.ACT_UNDER_FIRE and band is Band.MISS and me.stance.suppression:
        suppress(turn, me)
    question = ruling_on(me, Text(f"move-{feat}"), band, Text(f"{feat}-result.{band}"), detail)
    if feat in QUESTIONS and band.success:
        left = 3 if band is Band.STRONG else 1
        for earlier in turn.waiting(Questions):
            if (earlier.subject, earlier.feat) == (me.id, feat):
                turn.withdraw(earlier)
                left += earlier.left
        _hold(turn, me, feat, left)
    elif feat is Feat.SCAVENGE and band.success and len(turn.waiting(Find)) < MOST_FINDS:
        turn.ask(Find(question=question, subject=me.id))
    elif (feat, band) not in _SPEAKS_FOR_ITSELF:
        ask_ruling(turn, question)


def _hold(turn: Play, me: Operative, feat: Feat, left: int) -> None:
    question = say("questions-left", name=me.name, left=left)
    turn.ask(Questions(question=question, owner=me.id, subject=me.id, feat=feat, left=left))


def _act(turn: Play, me: Operative, feat: Feat, insight: bool, detail: str = "") -> None:
    spend_action(turn, me)
    attempt(turn, me, feat, detail, insight)


def _feat(feat: Feat) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return move(during=on_mission, checks=[has_action], odds=odds_on(STATS[feat]), group="wits")


@_feat(Feat.ACT_UNDER_FIRE)
def act_under_fire(turn: Play, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.ACT_UNDER_FIRE, insight, detail)


@_feat(Feat.READ_SITUATION)
def read_situation(turn: Play, me: Operative, insight: Insight = False) -> None:
    _act(turn, me, Feat.READ_SITUATION, insight)


@_feat(Feat.GATHER_INFORMATION)
def gather_information(turn: Play, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.GATHER_INFORMATION, insight, detail)


@_feat(Feat.READ_PERSON)
def read_person(turn: Play, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.READ_PERSON, insight, detail)


@_feat(Feat.MANIPULATE)
def manipulate(turn: Play, me: Operative, price: Remark, insight: Insight = False) -> None:
    _act(turn, me, Feat.MANIPULATE, insight, price)


@_feat(Feat.EXPLAIN)
def explain(turn: Play, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.EXPLAIN, insight, detail)


@_feat(Feat.SCAVENGE)
def scavenge(turn: Play, me: Operative, insight: Insight = False) -> None:
    _act(turn, me, Feat.SCAVENGE, insight)


def _questions(ask: Look) -> Iterator[Option]:
    for number in range(1, QUESTIONS[ask.prompt.feat] + 1):
        question = Text(f"{ask.prompt.feat}-question.q{number}")
        yield Option(str(number), question, question)


@move()
def ask_question(
    turn: Play,
    held: Questions,
    question: Annotated[Text, Pick(_questions)],
    detail: Annotated[str, Words(200, asked=False)] = "",
) -> None:
    me = turn.game.operatives[held.subject]
    question = say("noted", text=question, notes=[detail]) if detail else question
    turn.title(say("asks", name=me.name))
    turn.tell(question)
    informs = me.id if held.feat is Feat.READ_SITUATION else ""
    ask_ruling(turn, say("pair", name=me.name, value=question), informs=informs)
    if held.left > 1:
        turn.tell(say("questions-left", name=me.name, left=held.left - 1))
        _hold(turn, me, held.feat, held.left - 1)


@move()
def name_find(turn: Play, find: Find, name: Name, worth: Annotated[int, Number(0, DEAREST)] = 0) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=name))
    hand_over(turn, finder, ItemTemplate(name=name, price=worth))


@move()
def find_kit(turn: Play, find: Find, kit: AnyKit) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=kit.name))
    hand_over(turn, finder, kit)


class CalledRoll(About):
    public = True
    feat: Feat | None
    stat: Stat
    detail: str

    def default(self, turn: Play) -> None:
        if not turn.game.operatives[self.subject].down:
            make_roll(turn, self)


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


@move(checks=[conscious], odds=_called_odds)
def make_roll(turn: Play, called: CalledRoll, insight: Insight = False) -> None:
    me = turn.game.operatives[called.subject]
    if called.feat:
        attempt(turn, me, called.feat, called.detail, insight)
        return
    turn.title(say("makes-move", name=me.name, move=named(called.stat)))
    band = roll(turn, me, called.stat, "plain-result", insight)
    ask_ruling(turn, ruling_on(me, named(called.stat), band, Text(f"plain-result.{band}"), called.detail))
