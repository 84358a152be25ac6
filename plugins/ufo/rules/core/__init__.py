"""Rules that hold on missions and at the base alike: rolls, tracks, XP, bonds and rulings."""
