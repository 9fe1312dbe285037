sheet-example-value = Write a value like `ST 12` or `Dodge 9`, or keep it with `note: …`.
sheet-example-weapon = Write a weapon like `Knife 14, 1d+1 imp`.
sheet-example-skill = Write a skill like `Skills: Stealth-13`.
term-named-dice-thr = thr
term-named-dice-sw = sw
