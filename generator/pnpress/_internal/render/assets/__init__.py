"""The theme, fonts, icons and pictures that designs name."""
