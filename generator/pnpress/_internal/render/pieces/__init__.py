"""Things to cut out. Each kind is one file, and one line in kinds.py."""
