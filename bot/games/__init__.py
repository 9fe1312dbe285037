"""The games that are installed."""
