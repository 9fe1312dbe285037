"""RuneQuest on Discord."""
