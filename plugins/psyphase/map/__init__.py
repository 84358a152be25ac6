"""The geometry of the table: terrain, lines of sight and routes. It knows no rule of combat."""
