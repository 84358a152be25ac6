"""`/turn` and its builder."""
