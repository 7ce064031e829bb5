"""Records through Jinja designs and layout, to pieces."""
