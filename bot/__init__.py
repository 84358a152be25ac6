"""The bot, from the command line down to the engine."""
