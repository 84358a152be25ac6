"""X-COM on the wargame table: a skirmish in inches, with psychic duels and panic."""
