"""Dice: where they come from, their notation, rolling it, and its exact odds."""

from bot.engine.dice.distribution import Distribution
from bot.engine.dice.expression import Expression
from bot.engine.dice.grammar import parse
from bot.engine.dice.odds import chance, summary
from bot.engine.dice.rolling import Result, roll
from bot.engine.dice.source import Dice, RandomDice, ReplayedDice, ScriptedDice

__all__ = [
    "Dice",
    "Distribution",
    "Expression",
    "RandomDice",
    "ReplayedDice",
    "Result",
    "ScriptedDice",
    "chance",
    "parse",
    "roll",
    "summary",
]
