"""How likely things are: a roll, an attack, a whole fight."""
