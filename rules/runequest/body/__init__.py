"""The body: its locations, wounds, tiredness and healing."""
