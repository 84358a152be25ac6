"""The moves that every campaign has, whatever its ruleset."""

from bot.engine.common import scheduling, seats, settings, story

MODULES = (story, seats, settings, scheduling)
