"""What every screen of the app stands on."""
