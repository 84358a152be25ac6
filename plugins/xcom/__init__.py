"""XCOM, Chronicles of War: grid tactics with cover, overwatch and fog of war."""
