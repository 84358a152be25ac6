"""Damage, wounds, injuries, dying and healing."""
