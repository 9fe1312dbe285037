"""GURPS on Discord."""
