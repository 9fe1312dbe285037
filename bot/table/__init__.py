"""A channel's table: its state, who sits at it, and who may do what."""
