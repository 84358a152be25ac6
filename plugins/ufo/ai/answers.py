"""Ready answers to rulings: the GM's one-click suggestions, and what the bot rules in their place."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Annotated

from bot.api import Option, Pick, Text, move, named, say
from plugins.ufo.ai.enemies import is_heavy, routs_of
from plugins.ufo.ai.truths import Answer, Truths
from plugins.ufo.gm.lost_nerve import panic, panics_of, rout, story_of
from plugins.ufo.rules.base.ledger import post, stock
from plugins.ufo.rules.core.inventory import MOST_CARRIED, hand_over
from plugins.ufo.rules.core.rulings import Ruling, dismiss, tell_answer, title_ruling
from plugins.ufo.rules.core.tracks import change_gear, change_stress
from plugins.ufo.rules.custom_moves.effects import MOST_STORED
from plugins.ufo.rules.mission.attack import ready_weapon
from plugins.ufo.rules.mission.enemies import open_fire
from plugins.ufo.rules.narrative.finds import Find
from plugins.ufo.state.base import Account, Project, Stage
from plugins.ufo.state.equipment import ItemTemplate, Use
from plugins.ufo.state.fighters import FULL_GEAR, Condition, Enemy, Fighter, Operative
from plugins.ufo.state.game import Ask, Turn, View
from plugins.ufo.state.terms import Band, Feat

COUNCIL_BONUS, COUNCIL_FINE = 15, 10
"""For each mission that was won beyond those lost, or lost beyond those won."""
THEFT = 5
SALVAGE = {Band.STRONG: 8, Band.WEAK: 3}
FOUND_GEAR = {Band.STRONG: 4, Band.WEAK: 2}
_LEARNING = (Feat.GATHER_INFORMATION, "analyse")


def _answer(key: str, effect: Callable[[Turn], object] | None = None, **args: int | Text | str) -> Answer:
    return Answer(say(f"answer-{key}"), say(f"answer-{key}.text", **args), effect)


def _shuffled(ask: Ask, answers: list[Answer]) -> list[Answer]:
    """So that the first suggestion varies from one ruling to the next, without using the dice."""
    return Random(ask.prompt.id).sample(answers, len(answers))


def _carry_forward(me: Operative, bonus: int, turn: Turn) -> None:
    me.edge.forward = max(-MOST_STORED, min(me.edge.forward + bonus, MOST_STORED))


def _prices(me: Operative, *, spare_stress: bool) -> list[Answer]:
    """None of them can put an operative out of the fight."""
    prices = [_answer("off-balance", partial(_carry_forward, me, -1), name=me.name)]
    if me.stress > 1 and not spare_stress:
        prices.append(_answer("fright", lambda turn: change_stress(turn, me, -1), name=me.name))
    if me.deployed and me.sortie.gear:
        prices.append(_answer("torn-pouch", lambda turn: change_gear(me, -1), name=me.name))
    if me.stance.cover and not me.pinned:
        prices.append(_answer("cover-lost", lambda turn: me.stance.take(0), name=me.name))
    return prices


def _exposure(view: View, me: Operative) -> Iterator[Answer]:
    for enemy in view.enemies_in_sight:
        if (weapon := ready_weapon(enemy)) and not (is_heavy(weapon) or enemy.out_of_control):
            fire = partial(open_fire, enemy=enemy, targets=[me])
            yield _answer("exposed", fire, name=me.name, enemy=enemy.name)
            return


def _expose(enemy: Enemy, turn: Turn) -> None:
    enemy.stance.conditions.append(Condition.VULNERABLE)


def _shift_project(project: Project, turns: int, turn: Turn) -> None:
    project.progress += turns


def _discoveries(ask: Ask, me: Operative, is_detailed: bool) -> Iterator[Answer]:
    truths, view = Truths(ask.view, ask.table, me), ask.view
    if not is_detailed and (impression := truths.impression()):
        yield impression._replace(effect=partial(_carry_forward, me, 1))
    sturdy = (enemy for enemy in view.enemies_in_sight if not enemy.has(Condition.VULNERABLE))
    if is_detailed and (enemy := max(sturdy, key=lambda enemy: enemy.health, default=None)):
        yield _answer("weak-point", partial(_expose, enemy), enemy=enemy.name)
    # Gathering information can be repeated freely at the base, so only the Commander's analysis saves time.
    slow = (one for one in view.base.projects if one.stage is Stage.RUNNING and one.left > 1)
    if is_detailed and ask.prompt.about == "analyse" and (project := next(slow, None)):
        yield _answer("shortcut", partial(_shift_project, project, 1), project=project.name)
    yield _lead(me)


def _lead(me: Operative) -> Answer:
    """Leads do not add up."""
    return _answer("lead", partial(_carry_forward, me, int(me.edge.forward < 1)), name=me.name)


def _about_a_roll(ask: Ask, ruling: Ruling, me: Operative) -> Iterator[Answer]:
    about, band = ruling.about, ruling.band
    if ruling.number:
        truths = Truths(ask.view, ask.table, me)
        yield (truths.situation if about == Feat.READ_SITUATION else truths.person)(ruling.number)
    elif ruling.is_opening:
        yield from _shuffled(ask, [_answer(key, name=me.name) for key in ("noticed", "noise", "too-slow")])
    elif band and band.success and about in _LEARNING:
        yield from _discoveries(ask, me, band is Band.STRONG)
    elif band is Band.STRONG:
        yield _lead(me)
    else:
        is_exposed = band is Band.WEAK and about in ("assist", "hinder") and me.deployed
        fire = _exposure(ask.view, me) if is_exposed else ()
        yield from _shuffled(ask, [*fire, *_prices(me, spare_stress=about == "catch-breath")])


def _scatter(squad: Fighter, turn: Turn) -> None:
    squad.stance.conditions.append(Condition.STUNNED)


def _about_lost_nerve(view: View, unit: Fighter) -> Iterator[Answer]:
    if isinstance(unit, Enemy):
        for way in routs_of(view, unit):
            yield Answer(named(way), story_of(way, unit), partial(rout, enemy=unit, how=way), is_told=False)
    elif isinstance(unit, Operative):
        for how in panics_of(view, unit):
            yield Answer(named(how), story_of(how, unit), partial(panic, me=unit, how=how), is_told=False)
    else:
        yield _answer("scatters", partial(_scatter, unit), name=unit.name)


def _from_the_council(view: View, score: int) -> Iterator[Answer]:
    pay = partial(post, account=Account.COUNCIL, reason=say("reason-council"))
    if score > 0:
        yield _answer("praise", partial(pay, amount=COUNCIL_BONUS * score))
    elif score < 0:
        yield _answer("rebuke", partial(pay, amount=max(COUNCIL_FINE * score, -view.base.resources)))
    yield _answer("noted")


def _lose_sleep(turn: Turn) -> None:
    for operative in turn.game.operatives.values():
        if operative.stress > 2 and not operative.deployed:
            change_stress(turn, operative, -1)


def _incidents(ask: Ask) -> list[Answer]:
    base = ask.view.base
    incidents = [
        _answer("false-alarm", _lose_sleep),
        _answer("probe", lambda turn: stock(turn, say("loot-probe"), SALVAGE[Band.STRONG])),
    ]
    if base.resources >= THEFT:
        incidents.append(
            _answer("theft", lambda turn: post(turn, -THEFT, Account.OTHER, say("answer-theft")))
        )
    if project := next((one for one in base.projects if one.stage is Stage.RUNNING and one.progress), None):
        incidents.append(_answer("sabotage", partial(_shift_project, project, -1), project=project.name))
    return _shuffled(ask, incidents)


def _gift(me: Operative, key: str, thing: ItemTemplate) -> Iterator[Answer]:
    if len(me.kit) < MOST_CARRIED:
        yield _answer(key, partial(hand_over, owner=me, template=thing), name=me.name)


def _medkit(view: View) -> ItemTemplate:
    return view.library.items["medkit"]


def _answers(ask: Ask) -> Iterator[Answer]:
    view, ruling = ask.view, ask.prompt
    key = ruling.question.key
    subject = next((one for one in view.fighters if one.id == ruling.subject), None)
    if (me := view.operatives.get(ruling.roller)) and not me.down:
        yield from _about_a_roll(ask, ruling, me)
    elif key == "ruling-council":
        yield from _from_the_council(view, ruling.number)
    elif key == "ruling-incident":
        yield from _incidents(ask)
    elif key == "ruling-reward" and isinstance(subject, Operative):
        yield from _gift(subject, "reward", _medkit(view))
    elif subject and subject.deployed and subject.out_of_control:
        yield from _about_lost_nerve(view, subject)


def _options(answers: list[Answer]) -> list[Option]:
    """An option's id is its message, so that an old button cannot give a different answer."""
    return [Option(_id(answer), answer.label, answer, answer.text) for answer in answers]


def _id(answer: Answer) -> str:
    return answer.text.key.removeprefix("answer-").removesuffix(".text")


def _ruling_options(ask: Ask) -> list[Option]:
    return _options([*_answers(ask), _answer("nothing")._replace(is_told=False)])


@move(suggested=True)
def ready_answer(turn: Turn, ruling: Ruling, answer: Annotated[Answer, Pick(_ruling_options)]) -> None:
    if answer.is_told:
        tell_answer(turn, ruling, answer.text)
    elif answer.effect:
        turn.title(say("nerve-breaks"))
    else:
        dismiss(turn, ruling)
    if answer.effect:
        answer.effect(turn)


def _finds(ask: Ask) -> Iterator[Answer]:
    """What the finder lacks comes first."""
    me, band = ask.view.operatives[ask.prompt.subject], ask.prompt.band
    gear = _answer("find-gear", lambda turn: change_gear(me, FOUND_GEAR[band]), name=me.name)
    if me.deployed and me.sortie.gear <= FULL_GEAR // 2:
        yield gear
    if band is Band.STRONG and not me.carried(Use.MEDKIT):
        yield from _gift(me, "find-medkit", _medkit(ask.view))
    yield from _gift(me, "find-salvage", ItemTemplate(name=say("loot-salvage"), price=SALVAGE[band]))
    yield _answer("find-nothing", name=me.name)


@move(suggested=True)
def ready_find(
    turn: Turn, find: Find, answer: Annotated[Answer, Pick(lambda ask: _options(list(_finds(ask))))]
) -> None:
    finder = turn.game.operatives[find.subject]
    title_ruling(turn)
    turn.tell(answer.text)
    if answer.effect:
        answer.effect(turn)
    if find.band is Band.WEAK and finder.deployed:
        turn.tell(say("answer-off-balance.text", name=finder.name))
        _carry_forward(finder, -1, turn)
