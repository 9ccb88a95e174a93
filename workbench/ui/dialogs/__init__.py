"""Dialogs, each with the use case that it leads to."""
