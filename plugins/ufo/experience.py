"""XP, and the upgrades that it buys."""

from collections.abc import Iterator
from typing import Annotated

from bot.api import By, Label, Number, Option, Pick, Text, listed, move, named, say
from plugins.ufo.picks import AnyOperative, Remark
from plugins.ufo.rulings import About, ask_ruling
from plugins.ufo.state.fighters import Lesson, Operative
from plugins.ufo.state.game import Look, Play, View, view_of
from plugins.ufo.state.terms import Stat

XP_TRACK = 5
BEST_UPGRADE = 3
MOST_REASONS = 100
MOST_MOVES = 12
_GAINS = {"max_health": 12, "max_stress": 12, "armour": 3, "inspiration": 3}
"""What an upgrade can raise besides a stat, and how far."""


def _log(lessons: list[Lesson], reason: Label, points: int) -> None:
    """Every point stays counted. Past the limit, the oldest reasons are left to the campaign's log."""
    if same := next((lesson for lesson in lessons if lesson.reason == reason), None):
        same.points += points
    else:
        lessons.append(Lesson(reason=reason, points=points))
    if len(lessons) > MOST_REASONS:
        lessons[:2] = [Lesson(reason=say("xp-earlier"), points=lessons[0].points + lessons[1].points)]


def gain_xp(turn: Play, operative: Operative, reason: Label, points: int = 1, *, quiet: bool = False) -> None:
    upgrades, operative.xp = divmod(operative.xp + points, XP_TRACK)
    operative.upgrades_due += upgrades
    _log(operative.xp_log, reason, points)
    if not quiet:
        turn.tell(say("xp-gained", name=operative.name, points=points, reason=reason, xp=operative.xp))
    if upgrades:
        turn.tell(say("upgrade-earned", name=operative.name))


@move(by=By.GM, group="edit")
def award_xp(
    turn: Play, operative: AnyOperative, reason: Remark, points: Annotated[int, Number(1, 10)] = 1
) -> None:
    turn.title(say("xp-awarded"))
    gain_xp(turn, operative, reason, points)


class UpgradeDue(About):
    pass


class UpgradeChoice(About):
    public = True
    offers: dict[str, Label]
    """With their names, since a player's view holds no move that nobody knows."""

    def default(self, turn: Play) -> None:
        offered = _still_open(view_of(turn.game), self)
        pick_upgrade(turn, self, offered[0])


def ask_for_upgrades(turn: Play) -> None:
    """One at a time for each operative, since each pick changes what can be offered next."""
    for operative in turn.game.operatives.values():
        if operative.upgrades_due and not operative.dead:
            open_now = (*turn.waiting(UpgradeDue), *turn.waiting(UpgradeChoice))
            if all(prompt.subject != operative.id for prompt in open_now):
                turn.ask(UpgradeDue(question=say("upgrade-due", name=operative.name), subject=operative.id))


def _upgrades(view: View, operative: Operative) -> Iterator[Option]:
    for stat in Stat:
        if operative.stats[stat] < BEST_UPGRADE:
            yield Option(stat.value, say("upgrade-plus", what=named(stat)))
    for field, most in _GAINS.items():
        if getattr(operative, field) < most:
            yield Option(field, say("upgrade-plus", what=Text(f"value-{field.replace('_', '-')}")))
    for id, custom in view.library.moves.items():
        if id not in operative.moves and len(operative.moves) < MOST_MOVES:
            yield Option(f"+{id}", say("upgrade-move", move=custom.name))
    yield _STORY


_STORY = Option("story", say("upgrade-story"))


def _still_open(view: View, choice: UpgradeChoice) -> list[Option]:
    operative = view.operatives[choice.subject]
    possible = {option.id for option in _upgrades(view, operative)}
    if len(operative.moves) < MOST_MOVES:
        possible |= {id for id in choice.offers if id.startswith("+") and id[1:] not in operative.moves}
    return [Option(id, label) for id, label in choice.offers.items() if id in possible] or [_STORY]


def _whole(options: list[Option]) -> list[Option]:
    return [Option(option.id, option.label, option) for option in options]


def _offerable(ask: Look) -> list[Option]:
    return _whole(list(_upgrades(ask.view, ask.view.operatives[ask.prompt.subject])))


@move()
def offer_upgrades(
    turn: Play, due: UpgradeDue, upgrades: Annotated[list[Option], Pick(_offerable, many=True)]
) -> None:
    operative = turn.game.operatives[due.subject]
    question = say("upgrade-choice", name=operative.name)
    turn.title(question)
    turn.tell(listed([upgrade.label for upgrade in upgrades]))
    offers = {upgrade.id: upgrade.label for upgrade in upgrades}
    turn.ask(UpgradeChoice(question=question, owner=operative.id, subject=operative.id, offers=offers))


@move()
def pick_upgrade(
    turn: Play,
    choice: UpgradeChoice,
    upgrade: Annotated[Option, Pick(lambda ask: _whole(_still_open(ask.view, ask.prompt)))],
) -> None:
    operative = turn.game.operatives[choice.subject]
    operative.upgrades_due -= 1
    turn.title(say("upgrade-taken", name=operative.name, upgrade=upgrade.label))
    if upgrade.id in list(Stat):
        operative.stats[Stat(upgrade.id)] += 1
    elif upgrade.id in _GAINS:
        setattr(operative, upgrade.id, getattr(operative, upgrade.id) + 1)
        operative.health += upgrade.id == "max_health" and not operative.critical
        operative.stress += upgrade.id == "max_stress" and operative.stress > 0
    elif upgrade.id == _STORY.id:
        ask_ruling(turn, say("ruling-reward", name=operative.name))
    else:
        turn.game.learn(operative, upgrade.id.removeprefix("+"))
