"""What a ruleset shows, as data: the blocks of cards, boards and sheets, and maps."""
