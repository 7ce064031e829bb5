"""Where each copy goes on which sheet: geometry only."""
