"""Spirit magic, divine magic and sorcery, on the engine's powers."""
