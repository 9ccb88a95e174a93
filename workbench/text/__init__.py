"""Languages, normalising, sentences, tokens and tags: pure functions over strings."""
