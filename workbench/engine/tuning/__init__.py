"""Choosing feature weights on text that the models have not seen."""
