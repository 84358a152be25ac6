"""Reading a move that was typed in English or Russian."""
