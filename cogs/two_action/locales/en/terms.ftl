## Ready-made fighters and their gear

term-aya = Aya
term-goro = Goro
term-ren = Ren
term-mio = Mio
term-orc = Orc
term-goblin = Goblin
term-crossbowman = Crossbowman
term-wolf = Wolf
term-sword = sword
term-dagger = dagger
term-spear = spear
term-bow = bow
term-sling = sling
term-staff = staff
term-axe = axe
term-club = club
term-crossbow = crossbow
term-fangs = fangs
term-potion = potion
term-spark = Spark
term-slumber = Slumber
term-firestorm = Firestorm
term-poison = poison
term-magic = magic

## The sheet

term-body = Body
    .aliases = BOD
term-skill = Skill
    .aliases = SKL
term-intellect = Intellect
    .aliases = INT|intelligence
term-combat = combat modifier
    .aliases = combat mod
term-hp = HP
    .aliases = hit points|max hp
term-slashing = slashing
term-crushing = crushing
term-piercing = piercing
term-slashing-armour = slashing armour
    .aliases = slashing armor
term-crushing-armour = crushing armour
    .aliases = crushing armor
term-piercing-armour = piercing armour
    .aliases = piercing armor
term-all-saves = all saves
term-fortitude = Fortitude
term-intuition = Intuition
term-will = Will
term-save-fortitude = Fortitude save
term-save-intuition = Intuition save
term-save-will = Will save
term-armour = armour
    .aliases = armor
term-melee-hit-mod = melee hit modifier
term-melee-evade-mod = melee evasion modifier
term-ranged-hit-mod = ranged hit modifier
term-ranged-evade-mod = ranged evasion modifier
term-initiative-mod = initiative modifier
    .aliases = init mod
term-shield = shield
term-weapon-guard = weapon guard
term-draw-cost = draw cost
term-row = row
term-front = front
term-rear = rear
    .aliases = back
term-unit = unit
term-ranged = ranged
    .aliases = missile
term-natural = natural
term-track = counter
term-place = place
term-hand = in hand
term-stowed = stowed
term-ground = on the ground
term-ammo = ammunition
    .aliases = arrows
term-loaded = loaded
term-unloaded = not loaded
term-spell = spell
    .aliases = miracle
term-item = item
term-save = save
    .aliases = saving throw
term-wounds = wounds
    .aliases = wound
term-fatigue = fatigue
term-heavy-fatigue = heavy fatigue
term-prone = prone
    .aliases = lying flat
    .ruling = What being prone does to hit and evasion is the setting “prone modifier”.
term-fled = fled
term-cover = cover
    .ruling = The size of the bonus for an obstacle is the setting “cover bonus”.
term-initiative = initiative
    .aliases = init
term-actions = actions

## Actions

term-melee-attack = melee attack
    .aliases = melee
term-quick-attack = quick attack
    .aliases = quick
term-charge = charge
term-shoot = shot
term-opportunity-attack = opportunity attack
term-finish = finishing blow
term-move = move
term-full-move = full move
term-flee = flee
term-secure-line = secure a line
term-take-cover = take cover
term-guard = guard
term-brace = brace
term-bide = bide
term-catch-breath = catch breath
term-intercept = intercept
term-draw = draw
term-stow = stow
term-drop = drop
term-pick-up = pick up
term-pick-up-in-haste = pick up in haste
term-stand-up = stand up
term-stand-up-in-haste = stand up in haste
term-reload = reload
term-cast = cast
term-use-item = use
term-other = something else
term-nothing = nothing more
term-guarding = guarding
term-bracing = braced
term-intercepting = waiting to intercept
term-biding = biding

## What an action costs


## Fields and answers

term-option = kind of attack
term-metres = metres
term-response = response
term-then = then
term-last = and last
term-which = spell or item
term-after = fighter to follow
term-ally = ally to join
term-foe = foe to face alone
term-obstacle = behind an obstacle
term-provokes = provokes
term-respond = intercept
term-keep-waiting = keep waiting
term-let-pass = let it pass
term-step-up = step up
term-stay-back = stay back
term-allow = allow it
term-forbid = don't allow it
term-nobody-will = nobody steps up
term-go-on = go on

## Rolls and their parts

term-hit = hit check
term-evasion = evasion
term-breath = catching breath
term-melee-hit = melee hit
term-ranged-hit = ranged hit
term-melee-evasion = melee evasion
term-ranged-evasion = ranged evasion
term-feats = feats and gear
term-ability = Body or Skill
    .ruling = Body is added to melee damage, and Skill to a shot's, while the setting “ability to damage” is on.
term-charge-turned = the charger's Body
term-halved = halved
    .ruling = The rules page gives both the whole and half. The setting “catch breath” chooses.
term-landed = hit
term-evaded = evaded
term-dramatic = dramatic success
term-fatal = fatal failure

## Settings

term-dramatic-on = dramatic on
term-fatal-on = fatal on
term-ability-to-damage = ability to damage
term-opportunity-limit = opportunity limit
term-extra-provokers = extra provokers
term-cover-bonus = cover bonus
term-prone-modifier = prone modifier
term-half = half
term-full = full
setting-dramatic-on = The total of the hit dice that doubles the weapon's dice, or none.
setting-fatal-on = The total of the hit dice that misses and gives an opportunity attack, or none.
setting-ability-to-damage = Whether Body is added to melee damage, and Skill to a shot's.
setting-catch-breath = Whether it removes half of 1D+Body, or all. The rules page says both.
setting-opportunity-limit = Opportunity attacks by one fighter in a round.
setting-extra-provokers = Further actions that provoke, such as `shoot, reload`, or none.
setting-cover-bonus = What an obstacle adds to ranged evasion, and to saves against magic.
setting-prone-modifier = Added to a prone fighter's hit and evasion.
game-notice = These defaults are Gyoji's own, because their rules were not found: damage (weapon + Body or Skill − armour), fainting at 0 HP, dramatic on 12 and fatal on 2, one opportunity attack a round, cover +2, no penalty for being prone, and half for catching breath. `/gm settings` has the choices.
help-rules =
    Initiative is rolled once. On your turn you have **2 actions**, and each button shows its cost: ● is one action, and (+4) is what you add to 2D6.
    `/attack` strikes ●● or shoots ●; `option:` makes it a quick attack ● or a charge ●●.
    Evasion is automatic. `/parry` on your turn guards; `/ta intercept` waits to strike first.
    The front row engages the enemy's, and screens the rear. ⚠ marks an action that gives them a free attack first.
    Long spells and reloads carry over: press Continue on your next turn.
    `/act` lists all that you can do now, and `/ta` has a command for each.
term-unseen-blow = a blow from hiding
    .ruling = A blow from hiding is evaded on the dice alone.
