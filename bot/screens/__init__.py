"""What the bot shows, as plain data with no Discord in it."""
