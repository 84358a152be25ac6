"""Text in no language yet, and the catalogues that translate it."""
