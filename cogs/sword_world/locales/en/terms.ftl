## Ready-made fighters and their gear

term-aldo = Aldo
term-bree = Bree
term-cora = Cora
term-dain = Dain
term-mercenary = Mercenary
term-goblin = Goblin
term-wolf = Wolf
term-ogre = Ogre
term-sword = sword
term-short-sword = short sword
term-mace = mace
term-staff = staff
term-spear = spear
term-fists = fists
term-mend = Mend
term-bolt = Bolt
term-thunder = Thunder

## The sheet

term-dexterity = Dexterity
    .aliases = DEX
term-agility = Agility
    .aliases = AGI
term-intelligence = Intelligence
    .aliases = INT
term-strength = Strength
    .aliases = STR
term-life = Life
    .aliases = VIT
term-mind = Mind
    .aliases = MND
term-bonus = bonus
term-fighter = Fighter
term-thief = Thief
term-ranger = Ranger
term-sorcerer = Sorcerer
term-shaman = Shaman
term-priest = Priest
term-sage = Sage
term-bard = Bard
term-combat-skill = combat skill
term-armour-key = armour key
    .aliases = armor key
term-evasion-modifier = evasion modifier
term-protection-modifier = protection modifier
term-key = key
term-critical = critical
    .aliases = critical value
term-missile = missile
term-level = level
    .aliases = monster level
term-cost = base cost
term-healing = healing
term-life-points = life points
term-mental-points = mental points
term-attack-points = attack points
term-evasion-points = evasion points
term-strike-points = strike points
term-defence-points = defence points
    .aliases = defense points
term-life-resistance = life resistance
term-mental-resistance = mental resistance
term-initiative-bonus = initiative bonus
term-hp = LP
term-mp = MP

## Rolls and their parts

term-initiative = initiative
term-evasion = evasion
term-strike = strike
term-protection = protection
term-strike-total = strike total
term-protection-total = protection total
term-spell-total = the spell's force
term-healing-total = points healed
term-casting = casting
term-death = death check
term-rating = rating
term-damage-reduction = damage reduction
term-magic-power = magic power
term-checks = all checks
term-double-ones = double 1s
term-double-sixes = double 6s
term-knockback = knockback
    .ruling = Knockback and shock penalise every check, though not the dice of a rating roll.
term-shock = shock
term-further-knockbacks = further knockbacks
term-knockback-recovery = recovery from knockback
term-shock-recovery = recovery from shock

## Stances and settings

term-option = stance
term-stance = stance
    .ruling = The six stances are Gyoji's own, because the author's table is lost.
term-aggressive = Aggressive
term-defensive = Defensive
term-heavy = Heavy
term-precise = Precise
term-braced = Braced
term-nimble = Nimble
term-lethal = lethal
term-death-check-base = death check base
setting-lethal = Whether 0 LP calls for a death check.
setting-death-check-base = Its target before the points below 0. The 7 is unconfirmed.
game-notice = The six stances are Gyoji's own: the author's table is lost. `/sw stances` shows them, and `/gm settings` edits them.
