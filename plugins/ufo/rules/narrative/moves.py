"""Acting under fire, reading a scene, talking and scavenging."""

from collections.abc import Callable

from bot.api import Text, in_mission, move, say
from plugins.ufo.rules.core.checks import has_action
from plugins.ufo.rules.core.pickers import Remark
from plugins.ufo.rules.core.rolls import Insight, modifiers, odds_on, roll_with
from plugins.ufo.rules.core.rulings import ask_about_move, ruling_on_move
from plugins.ufo.rules.mission.damage import suppress
from plugins.ufo.rules.mission.heavy_blows import dodge
from plugins.ufo.rules.mission.rounds import spend_action
from plugins.ufo.rules.narrative.finds import MOST_FINDS, Find
from plugins.ufo.rules.narrative.questions import QUESTIONS, hold_questions
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Turn
from plugins.ufo.state.terms import Band, Feat, Stat

STATS = {
    Feat.ACT_UNDER_FIRE: Stat.AGILITY,
    Feat.READ_SITUATION: Stat.PERCEPTION,
    Feat.GATHER_INFORMATION: Stat.MIND,
    Feat.READ_PERSON: Stat.EMPATHY,
    Feat.MANIPULATE: Stat.MIND,
    Feat.EXPLAIN: Stat.EMPATHY,
    Feat.SCAVENGE: Stat.AGILITY,
}
_SPEAKS_FOR_ITSELF = {
    (Feat.ACT_UNDER_FIRE, Band.STRONG),
    (Feat.MANIPULATE, Band.STRONG),
    (Feat.EXPLAIN, Band.STRONG),
    (Feat.SCAVENGE, Band.MISS),
}


def attempt(turn: Turn, me: Operative, feat: Feat, detail: str, insight: bool) -> Band:
    turn.title(say("makes-move", name=me.name, move=Text(f"move-{feat}")))
    return roll_for(turn, me, feat, detail, insight)


def roll_for(turn: Turn, me: Operative, feat: Feat, detail: str, insight: bool) -> Band:
    """Under a title that has been given already."""
    if detail:
        turn.tell(say("price-named", price=detail) if feat is Feat.MANIPULATE else detail)
    band = roll_with(turn, me, modifiers(me, STATS[feat], insight), f"{feat}-result")
    if feat is Feat.ACT_UNDER_FIRE and band is Band.MISS and me.stance.suppression:
        suppress(turn, me)
    if feat is Feat.ACT_UNDER_FIRE and band.success:
        dodge(turn, me)
    if feat in QUESTIONS and band.success:
        hold_questions(turn, me, feat, 3 if band is Band.STRONG else 1)
    elif feat is Feat.SCAVENGE and band.success and len(turn.waiting(Find)) < MOST_FINDS:
        turn.ask(Find(question=ruling_on_move(me, feat, band, detail), subject=me.id, band=band))
    elif (feat, band) not in _SPEAKS_FOR_ITSELF:
        ask_about_move(turn, me, feat, band, detail)
    return band


def _act(turn: Turn, me: Operative, feat: Feat, insight: bool, detail: str = "") -> None:
    if turn.game.mission:
        spend_action(turn, me)
    attempt(turn, me, feat, detail, insight)


def _feat(feat: Feat) -> Callable[[Callable[..., None]], Callable[..., None]]:
    during = in_mission if feat is Feat.SCAVENGE else None
    return move(during=during, checks=[has_action], odds=odds_on(STATS[feat]), group="wits")


@_feat(Feat.ACT_UNDER_FIRE)
def act_under_fire(turn: Turn, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.ACT_UNDER_FIRE, insight, detail)


@_feat(Feat.READ_SITUATION)
def read_situation(turn: Turn, me: Operative, insight: Insight = False) -> None:
    _act(turn, me, Feat.READ_SITUATION, insight)


@_feat(Feat.GATHER_INFORMATION)
def gather_information(turn: Turn, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.GATHER_INFORMATION, insight, detail)


@_feat(Feat.READ_PERSON)
def read_person(turn: Turn, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.READ_PERSON, insight, detail)


@_feat(Feat.MANIPULATE)
def manipulate(turn: Turn, me: Operative, price: Remark, insight: Insight = False) -> None:
    _act(turn, me, Feat.MANIPULATE, insight, price)


@_feat(Feat.EXPLAIN)
def explain(turn: Turn, me: Operative, insight: Insight = False, detail: Remark = "") -> None:
    _act(turn, me, Feat.EXPLAIN, insight, detail)


@_feat(Feat.SCAVENGE)
def scavenge(turn: Turn, me: Operative, insight: Insight = False) -> None:
    _act(turn, me, Feat.SCAVENGE, insight)
