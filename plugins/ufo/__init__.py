"""UFO, the New Enemy: a 2d6 game of missions and base management."""
