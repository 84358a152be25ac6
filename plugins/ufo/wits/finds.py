"""What scavenging turns up."""

from typing import Annotated

from bot.api import Number, Text, move, say
from plugins.ufo.gm.kit import AnyKit, hand_over
from plugins.ufo.picks import Name, Price, unless
from plugins.ufo.rulings import About
from plugins.ufo.state.fighters import MOST_GEAR
from plugins.ufo.state.game import Look, Play
from plugins.ufo.state.kit import ItemTemplate
from plugins.ufo.tracks import change_gear

MOST_FINDS = 200


class Find(About):
    pass


@move()
def name_find(turn: Play, find: Find, name: Name, worth: Price = 0) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=name))
    hand_over(turn, finder, ItemTemplate(name=name, price=worth))


@move()
def find_kit(turn: Play, find: Find, kit: AnyKit) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=kit.name))
    hand_over(turn, finder, kit)


def _still_out(ask: Look) -> Text | None:
    finder = ask.view.operatives[ask.prompt.subject]
    return unless(finder.deployed, "gear-on-missions")


@move(checks=[_still_out])
def find_gear(turn: Play, find: Find, amount: Annotated[int, Number(1, MOST_GEAR)] = 2) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=say("value-gear")))
    change_gear(finder, amount)
