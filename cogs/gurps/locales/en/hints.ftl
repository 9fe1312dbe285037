## Optional fields

hint-option = Attack all out, giving up your defences, or on the move, at a penalty.
hint-move-and-attack-option = Whether a shooter stays in their lane, or steps up to the front first.
hint-weapon = Another use of the weapon in hand, or bare hands. One that is put away needs a Ready first.
hint-parry-weapon = What to parry with, if not the best in hand. Bare hands are at −3 against a swung weapon.
hint-cast-target = Whom the spell is for, if anyone. A spell that is held is aimed later, as you attack.
hint-elixir-target = A friend in your lane who gets the elixir in your place.
hint-energy = More energy makes the spell stronger and costs more FP. A missile may take more turns.

## Ways to attack

hint-option-move-and-attack = { verb-move-and-attack.hint }
hint-option-advance-and-shoot = Step up to the front and shoot at −2, with no parry until your next turn.
hint-option-determined = +4 to hit (a shot +1), and no defence until your next turn.
hint-option-strong = +2 damage, or +1 a die if that is more, and no defence until your next turn.
hint-option-double = Two attacks on the same foe, and no defence until your next turn.
hint-option-feint-and-attack = Feint and then attack at once, and no defence until your next turn.

## All-Out Defence

hint-all-out-defence-option-increased-dodge = +2 to every dodge until your next turn, in place of an attack.
hint-all-out-defence-option-increased-parry = +2 to every parry until your next turn, in place of an attack.
hint-all-out-defence-option-increased-block = +2 to your one block before your next turn, in place of an attack.
hint-all-out-defence-option-double-defence = Until your next turn, when a defence fails you can try a different one. You do not attack.

## The lanes

hint-way-advance = Step up to the front, where melee weapons reach and can reach you.
hint-way-close-in = Their front is empty: close in, and their whole back lane becomes the front.
hint-way-withdraw = Fall back out of melee. If nobody is left in front, the foe can close in.
hint-way-stay = Keep your lane and let your target go, so that next turn you can pick another at no penalty.
hint-lane-front = You can fight in melee, and shield the back lane. Their front can strike you.
hint-lane-back = Only polearms, shots and spells reach you. You cannot melee, and shoot at −3 or −4.

## What a Wait leads to

hint-response-attack = When the trigger comes, make one attack before the foe acts.
hint-response-all-out-attack = When the trigger comes, attack all out first, and have no defence until your next turn.
hint-response-feint = When the trigger comes, feint, to lower that foe's defences on your next turn.
hint-response-ready = When the trigger comes, draw a weapon or reload before the foe acts.

## Character points

hint-use-reroll = Roll your own dice again and keep the new roll. 1 CP, once an adventure.
hint-use-shift = Move anyone's open roll up or down. 1 CP a point, once an adventure.
hint-use-flesh-wound = The wound that you just took becomes 1 HP. 1 CP, once an adventure.
