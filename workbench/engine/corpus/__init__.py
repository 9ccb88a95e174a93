"""Training text as integer arrays."""
