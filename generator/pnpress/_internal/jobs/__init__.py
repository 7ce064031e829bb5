"""The stages joined up: compile an edition, and deliver it."""
