"""The moves that every campaign has, whatever its ruleset."""

from bot.engine.common import seats, settings, story

MODULES = (story, seats, settings)
