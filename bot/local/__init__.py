"""A stand-in for Discord on the loopback address, and the terminal table on top of it."""
