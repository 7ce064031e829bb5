"""A design's markup in, a scene out. It knows nothing of games."""
