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
