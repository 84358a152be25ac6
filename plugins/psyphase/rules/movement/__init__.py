"""Moving, running, charging, and working doors and levers."""
