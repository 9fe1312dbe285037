## The ready-made techniques

term-lullaby = Lullaby
term-evil-eye = Evil Eye
term-ghost-flame = Ghost Flame
term-healing-touch = Healing Touch
term-war-cry = War Cry
term-iron-hide = Iron Hide
term-venom = Venom

## Using them

term-cost = cost
term-resistance = resistance
refusal-no-humanity = { $fighter } has too little humanity left for { $technique }.
refusal-too-far-to-rouse = { $target } can be woken only from short range. Move there first.

term-table-humanity = humanity

## The shared cards, which elsewhere speak of spells

spell-which = { "" }**Which technique does { $fighter } use?**
spell-menu = Any technique…
spell-spends-the-turn = Picking a technique and its target spends your action.
spell-at-once = Picking a technique and its target uses it at once.
odds-spells = { "" }**{ $fighter }'s likeliest techniques**
    .method = Each as if it were used now and not interrupted, with its check and any resistance.
refusal-power-cannot-reach = That cannot be used on { $target } now.
refusal-no-powers = { $fighter } has no techniques on the sheet. The GM can add one with `/gm set name:technique.NAME`.
