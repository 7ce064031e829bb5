"""Markup, fonts, shaping and line breaking."""
