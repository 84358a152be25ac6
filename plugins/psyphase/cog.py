"""The psyphase ruleset as a Discord extension."""

from cogs.ruleset import extension
from plugins.psyphase.ruleset import RULES

setup = extension(RULES)
