"""The moves that only the GM makes."""
