"""Shooting, and everything that follows from a hit."""
