"""The GM's tools: changing any value, and making content of their own."""
