"""The rules: every move that players make, and what follows from it."""
