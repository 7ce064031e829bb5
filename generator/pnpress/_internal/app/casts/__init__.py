"""Building a cast, and keeping it as a file."""
