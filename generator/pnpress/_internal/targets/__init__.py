"""What an edition can be delivered as, a file for each target."""
