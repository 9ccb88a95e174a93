"""N-gram language models, all held in one table."""
