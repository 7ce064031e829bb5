"""Every piece of one source, kept up to date with its files."""
