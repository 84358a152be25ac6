"""What is stored of a campaign: its players, its schedule and its open prompts."""
