help-no-table =
    { "" }**Gyoji rolls dice and referees fights.** No table is open here.
    `/encounter start`, with a game and `sample:True`, opens a ready-made fight, with you as its GM.
    `/duel` challenges a friend, with no GM.
    `/roll` rolls dice anywhere.
help-direct = **Gyoji rolls dice and referees fights.** Here you can use `/roll`, `/odds` and `/character`. Fights take place in a server's channel.
help-you-can = **{ $fighter }** can now: { $verbs }.
help-join = You have no fighter yet. `/encounter join` takes a ready-made one, or one from your library.
help-onlooker = This is a duel. `/encounter status` shows how it stands.
help-player-fighting = You are pinged when the table needs you. `/act` lists what you can do, `/odds` compares your attacks, and `/me away` leaves you on automatic.
help-player-resting = `/check` rolls from your sheet, `/counter` keeps count of things, and `/initiative` begins the fight.
help-gm-gathering = Players take seats with `/encounter join`. Add their foes with `/gm add`, and then `/initiative` begins the fight.
help-gm-ready = `/initiative` begins the fight. Before that, `/gm simulate` shows how it is likely to go, and `/gm settings` can let NPCs play by themselves.
help-gm-fighting = Answer for NPCs with the prompt's buttons. `/gm next` takes the default for whoever is awaited, and `/gm undo` takes anything back.
help-gm-over = `/encounter log` gives the replay. `/encounter end` clears the foes away and keeps the party, with its wounds.
help-dice =
    { "" }**Dice**
    `/roll 2d6+3>=7 jump` a sum, a target and a comment
    `4d6kh3` keep · `1d6!` explode · `5B6>=4` count
    `K20+5@10` a rating · `D66` · `choice[a,b]` · `x3 2d6`
    `secret:True`, or an S in front, hides a roll.
    `/odds 2d6>=7` gives the exact chance.
help-characters =
    { "" }**Characters**
    `/character import` reads a text sheet, CCFOLIA, Udonarium or GCS; `/character new` opens a form.
    `/encounter join` takes them to the table, and `/character save` keeps growth and lasting injury.
    A text sheet has a value to a line: `name: Mira`, `STR 14`, `weapon.Flail: 55`, `weapon.Flail.damage: 1D8`.
    Lines under `[palette]` are rolls that `/roll` suggests. A name in braces takes its value from the sheet.
    For a group, start with `group: Patrol`. Each `name:` starts a member, with `template: wolf` and `count: 3` if you like.
help-player =
    { "" }**Playing**
    `/attack`, `/parry`, `/dodge`, or just press the buttons.
    `/act` lists all that is legal now. Why? explains a result.
    `/encounter status` brings back a buried prompt.
    `/check` rolls a skill, and `/counter` counts arrows or money.
    `/me away`, `/me auto` and `/me hand-over` keep the table moving without you.
help-gm =
    { "" }**GM**
    `/encounter start`, `/gm add`, `/initiative`: open, fill and begin.
    `/gm next` takes the default; `/gm undo`, `/gm redo` and `/gm amend` correct.
    `/gm damage`, `/gm heal`, `/gm effect`, `/gm set` change a fighter.
    `/gm show` opens or hides an NPC, and `/gm roll` rolls unseen.
    `/gm ask` has everyone make a check; `/gm rest` passes time.
    `/gm settings`, `/gm simulate`, `/gm appoint`, `/gm move`, `/gm export`.
help-no-gm = This table no longer has a GM. Anyone who plays here can become one with `/encounter take-over`.
