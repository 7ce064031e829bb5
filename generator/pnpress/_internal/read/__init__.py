"""Files in, located records out."""
