"""Markup in, a scene out: a subset of SVG, and the layout elements that fit text."""
