"""Between missions: advances and the armoury."""
