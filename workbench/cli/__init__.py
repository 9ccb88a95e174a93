"""The commands: thin wrappers round the use cases."""
