"""The source and target grid, and the editor that lives in it."""
