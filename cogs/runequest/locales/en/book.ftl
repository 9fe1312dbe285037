## Tables

term-table-fumbles = fumbles
    .aliases = fumble table
term-table-hit-locations = hit locations
    .aliases = melee hit locations
term-table-missile-locations = missile hit locations
term-table-bleeding = bleeding
    .aliases = bleeding table
term-table-head-maiming = head maiming
term-table-trunk-maiming = trunk maiming
term-table-limb-maiming = limb maiming
term-table-situations-1996 = 1996 situations
term-table-situations-1998 = 1998 situations

## Their results

term-lose-attack = lose an attack
term-lose-parry = lose a parry
term-lose-dodge = lose a dodge
term-lose-attacks = lose several attacks
term-lose-attacks-and-parries = lose several attacks and parries
term-drop-shield = drop the shield
term-lose-armour = lose a piece of armour
term-fall-prone = fall prone
term-twist-ankle = twist an ankle
term-blur-vision = vision is blurred
term-dim-vision = vision is dimmed
term-block-vision = vision is blocked
term-get-distracted = get distracted
term-drop-weapon = drop the weapon
term-fling-weapon = fling the weapon
term-break-weapon = break the weapon
term-hit-friend = hit a friend
term-hit-friend-hard = hit a friend hard
term-hit-friend-critically = hit a friend critically
term-hit-self = hit yourself
term-hit-self-hard = hit yourself hard
term-hit-self-critically = hit yourself critically
term-roll-twice = roll twice more
term-roll-thrice = roll three more times
term-stop-bleeding = bleeding stops
term-lose-blood = lose blood
term-fp = FP
term-missile = missile
term-lose-str = lose STR
term-lose-con = lose CON
term-lose-siz = lose SIZ
term-lose-int = lose INT
term-lose-pow = lose POW
term-lose-dex = lose DEX
term-lose-app = lose APP

## Settings

term-by-profile = as the profile
term-situation-rule = situation rule
setting-situation-rule = Which year's table of situation modifiers is used.
term-movement-rule = movement rule
setting-movement-rule = Movement starts after DEX SR (1996), or on SR 1 (1998).
term-limb-rule = limb rule
setting-limb-rule = Limbs cost HP at once and can be severed (1996), or cost HP only below 0 and break (1998).
term-blood-loss-rule = blood loss rule
setting-blood-loss-rule = Bleeding costs HP (1996), or CON as well (1998).
term-death-rule = death rule
setting-death-rule = At 0 HP, system shock is rolled (1996), or death comes at the end of the next round (1998).
term-first-aid-rule = First Aid rule
setting-first-aid-rule = First Aid is once a wound (1996), or once a location (1998).
term-weapon-size-rule = weapon SIZ rule
setting-weapon-size-rule = A weapon's SIZ changes no chance (1996), or attack, parry and dodge (1998).
term-long-range-rule = long range rule
setting-long-range-rule = Long range halves the chance (1996), and a fifth of Scan offsets that (1998).
term-allow-smash = allow smash
setting-allow-smash = Whether a smash can be declared.
term-allow-aim-critical = allow aiming for a critical
setting-allow-aim-critical = Whether aiming for a critical can be declared.
term-allow-chosen-location = allow chosen location
setting-allow-chosen-location = Whether an attack on a chosen location can be declared.
term-allow-two-locations = allow two locations
setting-allow-two-locations = Whether an attack on two locations can be declared.
term-allow-force-on-weapon = allow forcing onto the weapon
setting-allow-force-on-weapon = Whether forcing a blow onto the weapon can be declared.
term-allow-on-weapon = allow taking it on the weapon
setting-allow-on-weapon = Whether taking a blow on the weapon can be declared.
term-allow-counter = allow counter
setting-allow-counter = Whether a counter can be declared.
term-allow-intercept = allow interception
setting-allow-intercept = Whether an interception can be declared.
term-allow-feint-sleight = allow feint by Sleight
setting-allow-feint-sleight = Whether a feint by Sleight can be declared.
term-allow-feint-hands = allow feint by changing hands
setting-allow-feint-hands = Whether a feint by changing hands can be declared.
term-allow-feint-act = allow feint by Act
setting-allow-feint-act = Whether a feint by Act can be declared.
term-allow-feint-fake = allow feint by Fake
setting-allow-feint-fake = Whether a feint by Fake can be declared.
term-allow-close-in = allow closing in
setting-allow-close-in = Whether closing in can be declared.

## Refusals

refusal-option-off = This table plays without “{ $option }”. The GM can turn on “{ $setting }” with `/gm settings`.
refusal-row-rolls-again-twice = A row can have only one of `roll-twice` and `roll-thrice`, and only once.
refusal-row-needs-one-location = A row of this table is one location: { $choices }.
refusal-row-wounds-again = “{ $text }” could maim again without end. Damage in this table must be general, as in `damage 1D3 general`.
