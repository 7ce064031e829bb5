"""How a source was read and how it looks, as menus."""
