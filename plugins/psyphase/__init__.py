"""A skirmish game measured in inches, with psychic duels and panic."""
