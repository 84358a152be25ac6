"""Rehearsals: a mission played many times by the policy, on a copy of a campaign, and what came of it."""
