"""Moves whose outcome the GM tells: reading a scene, talking, helping and scavenging."""
