"""The policy that plays the aliens, absent operatives and rehearsals. `turns.py` lists what it weighs."""
