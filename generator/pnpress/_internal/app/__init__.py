"""The app in the browser. `core` is what its screens share, and each other folder serves one."""
