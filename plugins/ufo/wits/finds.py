"""What scavenging turns up."""

from bot.api import move, say
from plugins.ufo.gm.kit import AnyKit, hand_over
from plugins.ufo.picks import Name, Price
from plugins.ufo.rulings import About
from plugins.ufo.state.game import Play
from plugins.ufo.state.kit import ItemTemplate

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
