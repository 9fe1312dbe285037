"""Slash commands. Each module here is an extension, as is the `cog` module of each game."""
