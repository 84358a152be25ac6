"""The GM's own battle maps: reading them, marking them, and making missions of them."""
