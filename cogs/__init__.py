"""The slash commands and typed moves, as discord.py extensions."""
