"""What to print: a whole pack, or the kit for one game night."""
