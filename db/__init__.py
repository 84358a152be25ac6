"""Tortoise models, migrations, queries and backups. Game state is opaque text here."""
