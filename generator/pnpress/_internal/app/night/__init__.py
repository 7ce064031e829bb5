"""Game night: scenarios, casts, and what the player already has."""
