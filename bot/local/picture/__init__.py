"""The README's picture: messages of a fight with the real bot, drawn as a phone would lay them out."""
