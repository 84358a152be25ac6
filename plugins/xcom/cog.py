"""The XCOM ruleset as a discord.py extension."""

from cogs.ruleset import extension
from plugins.xcom.ruleset import RULES

setup = extension(RULES)
