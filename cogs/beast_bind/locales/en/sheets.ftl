sheet-example-value = Write a value like `Body 8`, `bonds: Sister 7` or `techniques: Claw +1 (brawl)`, or keep it with `note: …`.
sheet-example-weapon = Write a weapon like `weapons: Pistol 2D6 (long)`.
