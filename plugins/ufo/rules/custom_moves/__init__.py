"""Class moves and the GM's own moves, played from their data."""
