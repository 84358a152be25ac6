"""The moves with which the GM changes models, terrain and measurements."""
