"""The rules of the base, between missions."""
