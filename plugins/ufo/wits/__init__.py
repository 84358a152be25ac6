"""The moves of a scene, which the GM tells the outcome of."""
