"""The stored history of a campaign: its entries, undo, and loading an older state."""
