## Attacking

hint-option = One special way to attack, which trades chance or time for some advantage.
hint-option-smash = Twice the chance of a special. It lands 3 ranks later, and the foe's defence is doubled.
hint-option-aim-critical = Each 10% of your chance that you give up, down to half, adds 1% to your critical.
hint-option-chosen-location = You choose where it hits. It waits until SR 10, and has half the chance.
hint-option-two-locations = The damage is shared between two locations. Half the chance, or a quarter if impaling.
hint-option-force-on-weapon = What passes a parry comes off the parrying item's AP first. Half the chance.
hint-option-counter = Defend, then strike back at once, both at half. Their weapon cannot parry. Takes both actions.
hint-option-intercept = Strike at their blow, and take your damage off theirs. You cannot parry it as well.
hint-option-feint-sleight = Their defence fails on 91 or more. Roll the lower of attack and Sleight; a miss drops the weapon.
hint-option-feint-hands = Their defence fails on 91 or more. You roll your worse hand's skill, and a miss drops the weapon.
hint-option-feint-act = Delay, and roll half Act. A special cuts their defence 5% a rank; a failure loses the attack.
hint-option-feint-fake = Delay, and roll Fake. A special cuts their defence 5% a rank; a failure halves your attack.
hint-location = The part of the body that it is aimed at.
hint-steps = Each step takes 10% off your chance, and adds 1% to your critical.
hint-delay = The ranks that you wait. Each cuts their defence by 5% on a special, or 10% on a critical.
hint-weapon = The weapon to use. One that is not in hand strikes 3 ranks later, as it must be drawn.
hint-kind = How the weapon is used, which decides what a special does and the wounds that it leaves.
hint-kind-slashing = A special does the weapon's maximum damage. Deep cuts bleed most, and can sever a limb.
hint-kind-impaling = A special cancels AP by a roll of the weapon's dice, but the weapon may stick in the wound.
hint-kind-crushing = A special halves the AP of armour and parry. Heavy blows knock back furthest.
hint-split = Several blows for one action, 3 ranks apart. The skill is shared, and each part must be over 50%.
hint-second-weapon = Strike with this too, in the same action. Both skills are halved, and must be over 100%.
hint-second-target = Aim the second blow at someone else, at no extra cost.
hint-third-target = Aim the third blow, and any after it, at someone else, at no extra cost.
hint-rank = Wait until this strike rank, so as to act after someone else. You cannot go earlier.
hint-metres = The distance of a shot. Past the weapon's effective range, the chance is halved.

## Situations, with their figures when no book replaces them

hint-behind = Usually +10% to hit. In the 1998 rules it halves their parry, and takes 20% off their dodge.
hint-above = You are higher than the target: usually +10% to hit.
hint-unaware = The target has not noticed you: usually +20% to hit.
hint-still = The target of a missile is not moving: usually +10% to hit.
hint-blind = You cannot see the target: usually −75% to hit.
hint-helpless = The target gets no defence. Usually +25% to hit, or +60% in melee in the 1998 rules.
hint-two-actions = Spend both actions on this one roll, usually for +20%.

## Defending

hint-parry-weapon = What you parry with. It stops as much as its AP, and a harder blow wears it down.
hint-also = Dodge the same blow as well, for your other action.
hint-also-dodge = Both are rolled. A good dodge avoids the blow, and otherwise the parry can still soften it.
hint-on-weapon = On a special parry, what gets through comes off the item's AP instead of you. It may break.
hint-parts = How many defences the one action buys. The skill is divided by this number.
hint-second-defence = Share the action with another defence. Both skills are halved, and must be over 100%.

## Moving

hint-pace-creep = Under half a metre a rank, with no penalty.
hint-pace-walk = Up to your MV in metres a rank. Attack and defence are halved meanwhile.
hint-pace-run = Up to twice your MV in metres a rank. Attack and defence are quartered meanwhile.
hint-pace-sprint = Faster than twice your MV. You can neither attack nor defend meanwhile.
hint-first-rank = Start moving later. The ranks before this have no penalty.
hint-last-rank = Stop moving sooner. The ranks after this have no penalty.
hint-method-by-dodging = Takes no action of its own, but works only if you dodge a hit from this foe.
hint-method-by-an-action = Takes one action, and works unless this foe knocks you back.

## Stuck weapons

hint-roughly = Do half the weapon's damage as it comes out, in place of the least.
hint-grip-hold = Your STR is added to what they must overcome, and they cannot ease it out.
hint-grip-interfere = They must first beat your STR with theirs, and they cannot ease it out.
hint-grip-hold-and-interfere = They must first beat your STR, and then it is added to what they must overcome.

## Magic

hint-magic-points = The MP that the deed costs. They are paid on its rank.
hint-points = More points make the spell stronger. Each usually costs 1 MP and a rank.
hint-cast-spell-location = The location to heal. If you do not say, it is the worst wound.
hint-duration = Each level doubles the time, for 1 MP and a rank. The roll must be within your Duration skill.
hint-boost = Each extra MP helps the spell through wards such as Countermagic, and makes it a rank later.
hint-more = Keep your declaration open, so as to use your other action too.

## Experience

hint-way-all-by-the-die = Make every roll now. Each skill that rises gains 1D6.
hint-way-all-flat = Make every roll now. Each skill that rises gains 3, and POW gains 1.
hint-way-one-at-a-time = Choose a skill, and how it gains, before each roll.
hint-gain-by-the-die = A skill gains 1D6: a little more on average, but perhaps only 1.
hint-gain-flat-gain = A skill gains a sure 3, and POW gains 1.
