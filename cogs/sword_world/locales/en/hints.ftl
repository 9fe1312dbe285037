## Options

hint-option = One bonus for one penalty, all round. Knockback or shock ends it.
hint-weapon = What to attack with this round. Changing costs nothing.
hint-pulled = Full damage, but only double 1s on the death check can kill.
hint-boost = Harder to resist: +1 on the casting total costs twice the MP, +2 three times, and so on.
hint-duration = The spell lasts this many times as long, for as many times the MP.
hint-certainty = Roll the spell's damage or healing this many times and keep the best, for as many times the MP.
hint-amount = How many points to put in. The effect and the MP are both multiplied by it.

## Stances, whose figures a table can change

hint-option-aggressive = Hit more often, and be hit more often. By default +1 to hit and −1 to evade.
hint-option-defensive = Be hit less often, and hit less often. By default +1 to evade and −1 to hit.
hint-option-heavy = Hit harder, but less often. By default +2 strike and −1 to hit.
hint-option-precise = Hit more often, but less hard. By default +1 to hit and −2 strike.
hint-option-braced = Blows hurt less, but land more often. By default +2 protection and −1 to evade.
hint-option-nimble = Blows land less often, but hurt more. By default +1 to evade and −2 protection.

## Skills to buy

hint-skill-fighter = Adds to attack, evasion and damage, with gear up to your Strength. Level 1 costs 1,000.
hint-skill-thief = Stealth, locks, and more criticals, with gear up to half your Strength. Level 1 costs 1,000.
hint-skill-ranger = Missiles, first aid, tracking and sensing danger. Level 1 costs 500.
hint-skill-sorcerer = Magic power for Sorcerer spells, in nothing above soft leather. Level 1 costs 2,000.
hint-skill-shaman = Magic power for Shaman spells, in no metal armour but silver. Level 1 costs 1,500.
hint-skill-priest = Magic power for Priest spells, such as healing, in any armour. Level 1 costs 1,000.
hint-skill-sage = Knowledge, monster lore, herb lore and appraising. Level 1 costs 500.
hint-skill-bard = Legend lore. Level 1 costs 500.
