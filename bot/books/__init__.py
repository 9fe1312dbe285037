"""A table's book of house rules: reading it, writing it, and rolling on its tables."""
