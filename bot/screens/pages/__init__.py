"""The screens that a button or a command opens by name."""
