"""Where a model can stand, how far it gets, and whom it spots on the way."""
