"""Speaking to Discord."""
