term-sword-world = Sword World
