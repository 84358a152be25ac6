"""The bot as the GM and as an absent player: what each move is worth, and ready answers to rulings."""
