## What a printed sheet has, and Gyoji works out

term-dexterity-bonus = Dexterity bonus
    .aliases = DEXB
term-agility-bonus = Agility bonus
    .aliases = AGIB
term-intelligence-bonus = Intelligence bonus
    .aliases = INTB
term-strength-bonus = Strength bonus
    .aliases = STRB
term-life-bonus = Life bonus
    .aliases = VITB
term-mind-bonus = Mind bonus
    .aliases = MNDB
term-adventurer-level = adventurer level
    .aliases = level
term-attack-power = attack
    .aliases = to hit
term-strike-power = strike power
    .aliases = key|rating
term-extra-damage = extra damage
term-critical-value = critical value
    .aliases = critical|crit
term-required-strength = required strength

remark-read-as-a-monster = A sheet with fixed values such as attack points is a monster's, and has no abilities or skills. For an adventurer, leave the fixed values out.
sheet-example-value = Write a value like `Dexterity 15` or `Fighter 3`, or keep it with `note: …`.
sheet-example-weapon = Write a weapon like `Weapon: Broadsword key 14`.
sheet-example-skill = Write a skill like `Fighter 3`.
import-hokanjo = ⚠ This site's first-edition format is unconfirmed, so check the abilities; where it has only a bonus, the lowest score with that bonus is taken. Skills were not read: add them with `/character edit`, as in `Fighter 3`.

term-table-stances = stances
    .aliases = stance
