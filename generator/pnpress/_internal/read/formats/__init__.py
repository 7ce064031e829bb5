"""A file for each format, from its bytes to located values."""
