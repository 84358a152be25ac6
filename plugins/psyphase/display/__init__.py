"""The board, the sheets and the map."""
