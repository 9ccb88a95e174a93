"""An offline translation editor whose statistical engine learns from its translator."""
