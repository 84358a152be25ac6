"""What scavenging turns up."""

from typing import Annotated

from bot.api import Number, Text, move, say
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.rules.core.inventory import AnyEquipment, hand_over
from plugins.ufo.rules.core.pickers import Name, Price
from plugins.ufo.rules.core.rulings import OperativePrompt
from plugins.ufo.rules.core.tracks import change_gear
from plugins.ufo.state.equipment import ItemTemplate
from plugins.ufo.state.fighters import MOST_GEAR
from plugins.ufo.state.game import Ask, Turn
from plugins.ufo.state.terms import Band

MOST_FINDS = 200


class Find(OperativePrompt):
    tag = "Find"
    band: Band = Band.STRONG


@move()
def name_find(turn: Turn, find: Find, name: Name, worth: Price = 0) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=name))
    hand_over(turn, finder, ItemTemplate(name=name, price=worth))


@move()
def find_kit(turn: Turn, find: Find, kit: AnyEquipment) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=kit.name))
    hand_over(turn, finder, kit)


def _still_out(ask: Ask) -> Text | None:
    finder = ask.view.operatives[ask.prompt.subject]
    return unless(finder.deployed, "gear-on-missions")


@move(checks=[_still_out])
def find_gear(turn: Turn, find: Find, amount: Annotated[int, Number(1, MOST_GEAR)] = 2) -> None:
    finder = turn.game.operatives[find.subject]
    turn.title(say("finds", name=finder.name, thing=say("value-gear")))
    change_gear(finder, amount)
