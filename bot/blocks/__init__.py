"""Stat blocks as people paste them: their grammar, and what a game adds to it."""
