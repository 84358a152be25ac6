"""What squad games share. It is optional for a ruleset, and holds no rule of any one game."""
