"""The upgrades that a full XP track buys."""

from collections.abc import Iterator
from random import Random
from typing import Annotated

from bot.api import Label, Option, Pick, listed, move, named, say
from plugins.ufo.display.wording import value_name
from plugins.ufo.rules.core.pickers import Remark
from plugins.ufo.rules.core.rulings import OperativePrompt, Ruling
from plugins.ufo.state.fighters import Operative
from plugins.ufo.state.game import Ask, Turn, View, public_view
from plugins.ufo.state.library import Library
from plugins.ufo.state.terms import Stat

BEST_UPGRADE = 3
MOST_PERKS = 100
_WRITTEN = "="
"""Begins the id of an offer in the GM's own words."""
MOST_MOVES = 12
_GAINS = {"max_health": 12, "max_stress": 12, "armour": 3, "inspiration": 3}
"""What an upgrade can raise besides a stat, and how far."""


class UpgradeDue(OperativePrompt):
    tag = "UpgradeDue"


class UpgradeChoice(OperativePrompt):
    tag = "UpgradeChoice"
    public = True
    offers: dict[str, Label]
    """Each offer's name is stored, because the public view lacks the moves that nobody knows yet."""

    def default(self, turn: Turn) -> None:
        offered = _still_open(public_view(turn.game), self)
        pick_upgrade(turn, self, offered[0])


def ask_for_upgrades(turn: Turn) -> None:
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
            yield Option(field, say("upgrade-plus", what=value_name(field)))
    for id, custom in view.library.moves.items():
        if id not in operative.moves and len(operative.moves) < MOST_MOVES:
            yield Option(f"+{id}", say("upgrade-move", move=custom.name))
    yield _STORY


_STORY = Option("story", say("upgrade-story"))


def _still_open(view: View, choice: UpgradeChoice) -> list[Option]:
    operative = view.operatives[choice.subject]
    possible = {option.id for option in _upgrades(view, operative)}
    possible |= {id for id in choice.offers if id.startswith(_WRITTEN)}
    if len(operative.moves) < MOST_MOVES:
        possible |= {id for id in choice.offers if id.startswith("+") and id[1:] not in operative.moves}
    return [Option(id, label) for id, label in choice.offers.items() if id in possible] or [_STORY]


def _whole(options: list[Option]) -> list[Option]:
    return [Option(option.id, option.label, option) for option in options]


def _offerable(ask: Ask) -> list[Option]:
    return _whole(list(_upgrades(ask.view, ask.view.operatives[ask.prompt.subject])))


@move()
def offer_upgrades(
    turn: Turn, due: UpgradeDue, upgrades: Annotated[list[Option], Pick(_offerable, many=True)]
) -> None:
    operative = turn.game.operatives[due.subject]
    question = say("upgrade-choice", name=operative.name)
    turn.title(question)
    for upgrade in upgrades:
        turn.tell(say("upgrade-offer", upgrade=upgrade.label))
    offers = {upgrade.id: upgrade.label for upgrade in upgrades}
    turn.ask(UpgradeChoice(question=question, owner=operative.id, subject=operative.id, offers=offers))


def _usual(ask: Ask) -> list[Option]:
    """Their best stat that can still rise, something to keep them alive, and a new move."""
    operative = ask.view.operatives[ask.prompt.subject]
    possible = {option.id: option for option in _upgrades(ask.view, operative)}
    stats = sorted(Stat, key=lambda stat: -operative.stats[stat])
    gains = sorted(_GAINS, key=lambda field: getattr(operative, field) - _GAINS[field] / 2)
    # The GM's own moves may be secrets.
    moves = [f"+{id}" for id in Library.built_in().moves]
    Random(ask.prompt.id).shuffle(moves)
    firsts = (next((possible[id] for id in ids if id in possible), None) for ids in (stats, gains, moves))
    offers = [option for option in firsts if option] or [_STORY]
    return [Option("usual", say("move-usual-upgrades"), offers, listed([option.label for option in offers]))]


@move(suggested=True)
def usual_upgrades(turn: Turn, due: UpgradeDue, upgrades: Annotated[list[Option], Pick(_usual)]) -> None:
    offer_upgrades(turn, due, upgrades)


@move()
def write_upgrades(
    turn: Turn, due: UpgradeDue, first: Remark, second: Remark = "", third: Remark = ""
) -> None:
    written = filter(None, (first, second, third))
    offer_upgrades(turn, due, [Option(f"{_WRITTEN}{at}", words) for at, words in enumerate(written)])


@move()
def pick_upgrade(
    turn: Turn,
    choice: UpgradeChoice,
    upgrade: Annotated[Option, Pick(lambda ask: _whole(_still_open(ask.view, ask.prompt)))],
) -> None:
    operative = turn.game.operatives[choice.subject]
    operative.upgrades_due -= 1
    turn.title(say("upgrade-taken", name=operative.name))
    turn.tell(upgrade.label)
    if upgrade.id in list(Stat):
        operative.stats[Stat(upgrade.id)] += 1
    elif upgrade.id in _GAINS:
        setattr(operative, upgrade.id, getattr(operative, upgrade.id) + 1)
        operative.health += upgrade.id == "max_health" and not operative.critical
        operative.stress += upgrade.id == "max_stress" and operative.stress > 0
    elif upgrade.id.startswith(_WRITTEN):
        operative.perks = [*operative.perks, upgrade.label][-MOST_PERKS:]
    elif upgrade.id == _STORY.id:
        turn.ask(Ruling(question=say("ruling-reward", name=operative.name), subject=operative.id))
    else:
        learnt = upgrade.id.removeprefix("+")
        if learnt not in public_view(turn.game).moves:
            # Until somebody knows a move, only the GM can read what it does.
            turn.seal()
        turn.game.learn(operative, learnt)
