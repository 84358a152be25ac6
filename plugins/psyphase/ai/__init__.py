"""The policy that plays the aliens and absent players, and suggests a player's turn."""
