"""The rules, with the moves that apply them."""
