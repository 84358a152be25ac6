"""What a campaign stores, what a content file holds, and what each side may know of them."""
