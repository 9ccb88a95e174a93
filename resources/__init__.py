"""Language data, the icon and the sample project."""
