"""What a campaign stores."""
