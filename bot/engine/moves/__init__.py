"""Declaring rulesets and moves, and checking a move before it is played. Nothing here changes state."""
