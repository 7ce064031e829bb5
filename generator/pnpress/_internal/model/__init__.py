"""The game as frozen data, and the arithmetic on it."""
