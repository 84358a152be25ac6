"""The policy that plays the aliens, absent players and rehearsals, and the GM's review of its plans."""
