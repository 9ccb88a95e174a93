"""What surrounds the grid. Panels show what they are given, and signal what is asked."""
