"""What cogs are built from."""
