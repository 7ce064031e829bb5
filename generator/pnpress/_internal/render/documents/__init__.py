"""Documents of several pages: the booklet, and the papers of a kit."""
