"""A fight as a replay to share."""
