## Attacks

hint-weapon = Which weapon in hand to use; it costs no more
hint-option = Another kind of attack, at its own cost
hint-option-melee-attack = { verb-melee-attack.hint }
hint-option-quick-attack = { verb-quick-attack.hint }
hint-option-charge = { verb-charge.hint }
hint-option-shoot = { verb-shoot.hint }
hint-metres = How far you run; it changes neither the hit nor the damage

## Spells and items

hint-which = One from your sheet, at the cost that is written there
hint-cast-target = Whom it is meant for; it costs no more
hint-use-item-target = { hint-cast-target }
hint-actions = Its cost, if the GM says more than 2; it then spans rounds
hint-text = Name something that is not on your sheet

## Position and order

hint-row = The row to end in; it costs no more
hint-row-front = You can fight in melee, and be attacked in it
hint-row-rear = Out of melee while your front stands, so no blows of your own
hint-ally = Join this friend's unit, if the GM agrees
hint-foe = Face this foe's unit alone, in the front, if the GM agrees
hint-obstacle = If the GM agrees, a bonus against shots and magic until you move
hint-after = Act just after this fighter, in later rounds too
hint-initiative = Lower your initiative to this number, in later rounds too

## The GM's price

hint-provokes = Engaged foes may strike first, at no cost to them

## An intercept's response

hint-response = What you do first when attacked, out of 2 actions
hint-then = What you do next, if the 2 actions allow
hint-last = A third part, if the 2 actions allow
hint-intercept-target = The unconscious foe whom the finishing blow is for
hint-response-melee-attack = { verb-melee-attack.hint }
hint-response-quick-attack = { verb-quick-attack.hint }
hint-response-shoot = { verb-shoot.hint }
hint-response-guard = { verb-guard.hint }
hint-response-brace = { verb-brace.hint }
hint-response-cast = { verb-cast.hint }
hint-response-use-item = { verb-use-item.hint }
hint-response-catch-breath = { verb-catch-breath.hint }
hint-response-stand-up = { verb-stand-up.hint }
hint-response-stand-up-in-haste = { verb-stand-up-in-haste.hint }
hint-response-finish = { verb-finish.hint }
hint-response-other = { verb-other.hint }
hint-then-melee-attack = { verb-melee-attack.hint }
hint-then-quick-attack = { verb-quick-attack.hint }
hint-then-shoot = { verb-shoot.hint }
hint-then-guard = { verb-guard.hint }
hint-then-brace = { verb-brace.hint }
hint-then-cast = { verb-cast.hint }
hint-then-use-item = { verb-use-item.hint }
hint-then-catch-breath = { verb-catch-breath.hint }
hint-then-stand-up = { verb-stand-up.hint }
hint-then-stand-up-in-haste = { verb-stand-up-in-haste.hint }
hint-then-finish = { verb-finish.hint }
hint-then-other = { verb-other.hint }
hint-then-nothing = End the response here, and lose the action that is left
hint-last-melee-attack = { verb-melee-attack.hint }
hint-last-quick-attack = { verb-quick-attack.hint }
hint-last-shoot = { verb-shoot.hint }
hint-last-guard = { verb-guard.hint }
hint-last-brace = { verb-brace.hint }
hint-last-cast = { verb-cast.hint }
hint-last-use-item = { verb-use-item.hint }
hint-last-catch-breath = { verb-catch-breath.hint }
hint-last-stand-up = { verb-stand-up.hint }
hint-last-stand-up-in-haste = { verb-stand-up-in-haste.hint }
hint-last-finish = { verb-finish.hint }
hint-last-other = { verb-other.hint }
hint-last-nothing = { hint-then-nothing }
