"""What any game needs, with no Discord, database or clock in it."""
