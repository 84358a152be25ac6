"""The moves that every campaign has, whatever its ruleset."""

from bot.engine.standard_moves import gms, scheduling, seats, settings, story

MODULES = (story, seats, gms, settings, scheduling)
