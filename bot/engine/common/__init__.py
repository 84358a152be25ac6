"""The moves that every campaign has, whatever its ruleset."""

from bot.engine.common import offices, scheduling, seats, settings, story

MODULES = (story, seats, offices, settings, scheduling)
