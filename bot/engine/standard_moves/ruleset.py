"""The class that a ruleset subclasses."""

from bot.engine.moves.ruleset import BaseRuleset, V
from bot.engine.standard_moves import gms, personas, scheduling, seats, settings, story, voting
from bot.engine.state.campaign import G


class Ruleset(BaseRuleset[G, V]):
    """One game's rules, with the standard moves added. `BaseRuleset` lists what to declare and override."""

    _standard_modules = (story, personas, seats, gms, settings, scheduling, voting)
