## Ready-made weapons

term-large-knife = large knife
term-large-knife-thrust = large knife (thrust)
term-shortsword = shortsword
term-shortsword-thrust = shortsword (thrust)
term-thrusting-broadsword = thrusting broadsword
term-thrusting-broadsword-thrust = thrusting broadsword (thrust)
term-thrusting-greatsword = thrusting greatsword
term-thrusting-greatsword-thrust = thrusting greatsword (thrust)
term-rapier = rapier
term-one-handed-axe = one-handed axe
term-one-handed-mace = one-handed mace
term-great-axe = great axe
term-halberd = halberd
term-halberd-thrust = halberd (thrust)
term-one-handed-spear = one-handed spear
term-two-handed-spear = two-handed spear
term-quarterstaff = quarterstaff
term-quarterstaff-thrust = quarterstaff (thrust)
term-short-bow = short bow
term-regular-bow = regular bow
term-longbow = longbow
term-composite-bow = composite bow
term-crossbow = crossbow
term-sling = sling
term-thrown-spear = thrown spear

## Gear

term-two-handed = two-handed
term-divisor = armour divisor
    .aliases = armor divisor
term-dr-times = DR multiplier
term-rises-with = rises with
term-fast-draw = Fast-Draw
term-dr-vs = DR against
rolled-fast-draw = { $fighter }'s Fast-Draw { fares }: { total-needed }.
    .closed = { $fighter }'s Fast-Draw { fares }.
    .ruling = Fast-Draw is unconfirmed: a success takes no turn, a failure is an ordinary Ready, and a fumble loses the turn and drops what was being drawn.
refusal-hands-full = { $fighter } has both hands on a weapon, and cannot use a shield. Pick another defence.

## Traits

term-low-pain-threshold = Low Pain Threshold
term-hard-to-kill = Hard to Kill
term-hard-to-subdue = Hard to Subdue
term-fit = Fit
term-very-fit = Very Fit
term-enhanced-dodge = Enhanced Dodge
term-enhanced-block = Enhanced Block
term-enhanced-parry = Enhanced Parry
term-rapid-healing = Rapid Healing
term-striking-st = Striking ST
term-luck = Luck
term-luck-used = Luck used
term-unliving = Unliving
term-homogenous = Homogenous
    .aliases = Homogeneous
term-diffuse = Diffuse
verb-use-luck = Use Luck on the next roll
    .hint = Your next success roll is the best of three. It takes no turn, and returns after an hour's rest.
refusal-no-luck = { $fighter } does not have Luck. The GM can set `luck` to `on`.
refusal-luck-used = { $fighter } has used Luck. It comes back with an hour's rest or a new adventure, or when the GM sets `luck-used` to `off`.

## First Aid

term-tech-level = tech level
setting-tech-level = What First Aid restores: 1d−4 at 0 or 1, 1d−3 at 2 or 3, and 1d−2 at 4.
refusal-nobody-to-treat = Nobody is bleeding or has a wound that is still untreated. Rest or magic heals what is left.
refusal-treated-already = { $target } has no wound that First Aid could still help. Pick someone else.

## Skills and growth

term-skill-default = default
term-based-on = based on
term-difficulty = difficulty
term-easy = easy
term-average = average
term-hard = hard
term-very-hard = very hard
refusal-no-price = Gyoji has no price for that change to “{ $key }”. Give both `value` and `cost`.
