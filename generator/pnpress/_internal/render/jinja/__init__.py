"""Running a design: the sandbox, and what a design may see and call."""
