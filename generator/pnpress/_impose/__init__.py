"""Where each copy goes on which sheet. Pure geometry."""
