"""Maps and diagrams at the size that they are drawn, for designs."""
