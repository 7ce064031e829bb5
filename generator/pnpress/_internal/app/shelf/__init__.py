"""The games on the shelf, and the ways to add one."""
