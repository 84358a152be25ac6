"""What every rule builds on: trait rolls, odds, bennies, actions, open decisions and fog of war."""
