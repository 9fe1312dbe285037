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
term-transfer-mental-power = Transfer Mental Power
term-holy-weapon = Holy Weapon
term-holy-light = Holy Light
term-cure-poison = Cure Poison

## Casting

term-boost = casting total +
term-duration = duration ×
term-goblin-shaman = Goblin Shaman
term-weapon-spell = weapon spell
status-power = { $spell }: { $text } · { $cost } MP
term-key-lost-to-resistance = key lost to resistance
term-certainty = rolls for certainty
term-amount = points put in
term-undead = undead
term-undead-only = undead only
term-holy-key = key against undead
term-cost-divisor = cost divisor
term-skill-margin = skill margin
term-expansion-costs = expansion costs
term-multiplied = multiplied
term-added = added
term-weapon-spells-add = weapon spells add
setting-key-lost-to-resistance = What resisting takes off the key of a spell that is only reduced. The 10 is unconfirmed.
setting-cost-divisor = What divides a spell's base cost: magic power (unconfirmed), or the skill margin, which is skill − spell level + 1.
setting-expansion-costs = Whether ×2 and ×3 together cost ×6 (multiplied, unconfirmed) or ×4 (added).
setting-weapon-spells-add = Whether different weapon spells stand together. That they do not is unconfirmed.
