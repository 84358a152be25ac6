"""What a campaign stores, and the views of it that each side is given."""
