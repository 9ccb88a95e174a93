"""From the engine's tokens back to text as this translator writes it."""
