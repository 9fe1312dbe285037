# The word for an id. `.aliases` lists other spellings that people may type.
term-joiner = { " " }
list-separator = ,{ " " }

term-runequest = RuneQuest
term-sword-world = Sword World
term-gurps = GURPS
term-beast-bind = Beast Bind
term-two-action = Two-action
term-en = English
term-ja = 日本語
    .aliases = Japanese
term-on = on
term-off = off
term-none = none

term-critical = critical
term-special = special
term-success = success
term-failure = failure
term-fumble = fumble
term-check = check
term-typed = typed modifier

term-unhurt = unhurt
term-hurt = hurt
term-badly-hurt = badly hurt
term-down = down
term-dead = dead
term-unconscious = unconscious
term-prone = prone
term-someone = someone
term-party = party
term-foes = foes
term-fighter = Fighter

term-target = target
term-weapon = weapon
term-option = option
term-modifier = modifier
term-modifiers = modifiers
term-location = location
term-type = type
term-activity = activity
term-text = what you do
term-attack = attack
term-parry = parry
term-dodge = dodge
term-damage = damage
term-skill = skill
term-armour = armour
    .aliases = armor
term-hp = HP
term-mp = MP
term-side = side
term-pc = PC
term-revealed = numbers open

term-language = language
term-own-rolls = own rolls
term-npcs = NPCs
term-manual = manual
term-defend = defend by themselves
term-auto = automatic
setting-language = The language of public messages.
setting-own-rolls = Whether forced rolls wait for a PC's player.
setting-npcs = What NPCs do without asking the GM.
