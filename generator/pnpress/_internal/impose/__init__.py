"""Where each copy goes on which sheet. All but sections.py is pure geometry."""
