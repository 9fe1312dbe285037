"""Beast Bind on Discord."""
