"""The running program. It knows no game by name."""
