"""What a person is doing, from their command or press to the referee."""
