"""The rules of the game, and the moves that models make."""
