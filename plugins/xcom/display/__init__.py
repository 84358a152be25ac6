"""The board, the sheets and the map's picture."""
