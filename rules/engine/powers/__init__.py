"""Powers: spells, techniques, potions, poisons and special attacks, as data that one interpreter runs."""
