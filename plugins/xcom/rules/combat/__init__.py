"""Attacks, cover, area weapons, and reactions to an enemy's move."""
