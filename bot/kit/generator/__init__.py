"""Endless new missions: a place is laid out in squares, manned, and handed to a ruleset to write down."""
