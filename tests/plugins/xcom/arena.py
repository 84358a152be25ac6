"""A small mission drawn in a test: `a`, `b` and `c` are Ann, Bob and Cat, and `x`, `y` and `z` are aliens.

Everyone has d6 in everything, no armour and no bennies, so Toughness and Parry are 5 and nothing is asked.
All carry the rifle (medium, range 14/28/56, 2d8, AP 1, RoF 3, burst), and operatives a pistol and frags.
A Wild Card's scripted dice are the trait die with its aces, and then the wild die.
"""

import random

from bot.engine.dice import RandomDice
from bot.testkit import GM, Scene
from plugins.xcom.map.squares import at, square_name
from plugins.xcom.ruleset import RULES

ANN, BOB, CAT = 2, 3, 4
NAMES = {"a": "Ann", "b": "Bob", "c": "Cat"}
MISS = [1, 2]
"""A Wild Card's lowest roll that is no critical failure."""

DUEL = "a......x"


PLAIN = """
attributes = { agility = 6, smarts = 6, spirit = 6, strength = 6, vigor = 6 }
skills = { shooting = 6, fighting = 6, throwing = 6, healing = 6 }
"""
CAST = f"""
[soldiers.plain]
name = "Plain"
weapons = ["rifle", "pistol", "frag"]
{PLAIN}
[aliens.grey]
name = "Grey"
weapons = ["rifle"]
{PLAIN}
"""


def seeded(seed=1):
    """Dice for a turn whose rolls do not matter."""
    return RandomDice(random.Random(seed))


class Arena(Scene):
    def __init__(self, drawn=DUEL):
        super().__init__(RULES)
        self.upload(CAST)
        self.campaign.table.options["aliens-player"] = "gm"
        rows = drawn.split()
        squares = {
            sign: at(x, y) for y, row in enumerate(rows, 1) for x, sign in enumerate(row, 1) if sign.isalpha()
        }
        self.ids = {}
        self.play(GM, "draw-mission", name="Test", map=drawn.translate(str.maketrans("abcxyz", "@@@...")))
        for sign, square in sorted(squares.items()):
            if sign in NAMES:
                self.game.fight.landing = [square]
                self.play(ANN + "abc".index(sign), "join", template="plain", name=NAMES[sign])
            else:
                self.play(GM, "spawn", template="grey", square=square_name(square))
            self.ids[sign] = list(self.game.units)[-1]
            self.game.units[self.ids[sign]].bennies = 0
        self.game.fight.bennies = 0

    def __getattr__(self, sign):
        return self.game.units[self.__dict__["ids"][sign]]

    def where(self, sign):
        return square_name(getattr(self, sign).square)

    def is_out(self, sign):
        return self.ids[sign] not in self.game.units

    def shoot(self, dice, **given):
        return self.play(ANN, "shoot", dice, target=self.x.id, **given)

    def command(self, dice=(), unit="x", square="stay", target=None, **given):
        enemy = self.ids[target] if target else "nobody"
        return self.play(GM, "command", dice, unit=self.ids[unit], square=square, target=enemy, **given)

    def harm(self, sign, damage, dice=()):
        return self.play(GM, "harm", dice, unit=self.ids[sign], damage=damage)

    def end_block(self, dice=()):
        return self.play(GM, "end-block", dice)

    def next_round(self, dice=()):
        self.end_block()
        return self.end_block(dice)

    def order(self, setting, value, user=ANN):
        self.play(user, "orders", setting=setting, value=value)

    def asked(self, user=ANN):
        return [type(prompt).__name__ for prompt in self.viewer(user).inbox()]


def apart(squares):
    return "a" + "." * (squares - 1) + "x"
