"""The two-action game on Discord."""
