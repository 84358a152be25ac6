"""A player's whole turn: offered, built or typed, then stored and played phase by phase."""
