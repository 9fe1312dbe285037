"""Tables, queries and the stored form of an encounter."""
