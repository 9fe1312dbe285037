"""Weapons, shields and armour."""
