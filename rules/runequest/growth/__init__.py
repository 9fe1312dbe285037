"""Experience: ticks, and the rolls that they earn."""
