"""Scenes as PDF, SVG and PNG; the manifest; and the output folder."""
