"""The stages joined up, one module for each job."""
