"""The moves that every campaign has, whatever its ruleset."""
