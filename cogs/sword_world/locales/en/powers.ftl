## The ready-made powers

term-energy-bolt = Energy Bolt
term-enchant-weapon = Enchant Weapon
term-protection-spell = Protection
term-counter-magic = Counter Magic
term-sleep-cloud = Sleep Cloud
term-dispel-magic = Dispel Magic
term-fire-weapon = Fire Weapon
term-enchant-dexterity = Physical Enchant (Dexterity)
term-enchant-agility = Physical Enchant (Agility)
term-enchant-strength = Physical Enchant (Strength)
term-lightning = Lightning
term-fireball = Fireball
term-paralyze = Paralyze
term-blizzard = Blizzard
term-fire-bolt = Fire Bolt
term-snare = Snare
term-will-o-wisp = Will-o'-Wisp
term-shade = Shade
term-hold-spell = Hold
term-fanaticism = Fanaticism
term-mute = Mute
term-stone-blast = Stone Blast
term-healing-spell = Healing
term-valkyrie-javelin = Valkyrie Javelin
term-cure-wounds = Cure Wounds
term-force-spell = Force
term-cure-poison = Cure Poison

## Casting

term-boost = casting total +
term-duration = duration ×
term-goblin-shaman = Goblin shaman
term-weapon-spell = weapon spell
status-power = { $spell }: { $text } · { $cost } MP
term-key-lost-to-resistance = key lost to resistance
