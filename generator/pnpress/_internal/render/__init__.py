"""Records through designs and layout, to the scenes of pieces, pages and sheets."""
