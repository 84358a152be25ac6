"""The ruleset as a Discord extension."""

from cogs.ruleset import extension
from plugins.ufo.ruleset import RULES

setup = extension(RULES)
