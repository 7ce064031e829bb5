"""Pieces on sheets of paper, with their marks."""
