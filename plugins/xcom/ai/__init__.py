"""How the bot plays a unit of either side."""
