tour-scene = An orc bars the road. You play Kai, a swordsman, and Sora, a mage. The game is GURPS, and you need not know it.
tour-tracker = That is the **tracker**, pinned in the channel and always up to date: whose turn it is, who stands where, and your hit points (HP). A foe's numbers are the GM's secret. Type `tracker` to see it again.
tour-attack =
    That is a **prompt**. Gyoji pings only the player who has a choice to make.
    The **blue button** is the best answer, by what you can know. It shows what Kai must roll, or less, on three dice, and his chance. **More…** has all his other actions.
tour-why = **Why?** shows each die and modifier, to you alone. The orc's numbers stay secret, so you see the damage before its armour (DR).
tour-defence = The blow will land unless you **defend**. Gyoji asks even when it is not your turn, with the chance of each defence worked out. Blue is the likeliest.
    .missed = Nobody had to **defend** this time. When a blow is about to land, Gyoji asks its target how, with the likeliest defence in blue.
tour-defended = Green is a good defence, or healing. When the dice let you down, **Spend CP** buys a reroll with character points, and **Wait!** holds play while you think.
tour-spell = Now a **spell**. The button gives its energy, its chance, its cost in fatigue points (FP) and the seconds that it takes, one a turn. Gyoji rolls, takes the FP and applies the effect. `/cast` lists Sora's other spells.
    .missed = Sora had no time for a **spell**. `/cast` lists a caster's spells, each with its chance and cost, and Gyoji applies the effect.
tour-magic = Violet is magic at work. The tracker remembers a spell that is being cast, held or kept up.
tour-throw = Sora is holding her spell. Throwing it is an attack, with a roll of its own.
