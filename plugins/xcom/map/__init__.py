"""The grid: squares, terrain, sight and paths. It knows nothing of units."""
