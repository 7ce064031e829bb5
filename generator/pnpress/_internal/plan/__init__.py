"""Choosing what to print: a whole pack, or what one evening needs."""
