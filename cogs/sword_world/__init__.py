"""Sword World on Discord."""
