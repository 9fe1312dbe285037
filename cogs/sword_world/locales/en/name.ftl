term-sword-world = Sword World
    .aliases = SW|SW1|SW1.0|Sword World RPG
