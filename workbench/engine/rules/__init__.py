"""Hierarchical rules, extracted on demand from the aligned corpus."""
