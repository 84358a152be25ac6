"""What a content file can hold, and the built-in profiles, weapons, powers and missions."""
