"""Playing a move or a deadline, and all that follows from it."""
