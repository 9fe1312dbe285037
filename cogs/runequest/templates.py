"""Ready-made fighters of our own making."""

from bot.game import PLAIN_TEMPLATE, Template
from bot.sheets.powers import as_line
from rules.runequest.fighter import Fighter

TEMPLATES = {
    PLAIN_TEMPLATE: Template("dodge 25 first-aid 10 fist 25 shortsword 35 shortsword.parry 30"),
    "ari": Template(
        "str 13 con 12 siz 12 int 13 pow 11 dex 12 app 12 suit=cuirbouilli load 6 "
        "dodge 41 first-aid 35 scan 40 jump 35 act 40 fist 35 dagger 40 "
        "broadsword 70 broadsword.parry 45 heater 62",
        pc=True,
    ),
    "bea": Template(
        "str 15 con 15 siz 13 int 11 pow 10 dex 13 app 10 suit=ringmail load 4 "
        "dodge 35 first-aid 25 climb 55 scan 35 fist 45 dagger 35 greatsword 65 greatsword.parry 55",
        pc=True,
    ),
    "cy": Template(
        "str 11 con 12 siz 10 int 16 pow 13 dex 16 app 13 suit=stiff-leather load 3 "
        "dodge 58 first-aid 65 scan 55 sleight 50 sneak 45 fist 25 sling 55 "
        "short-spear 60 short-spear.parry 40 buckler 50 "
        + as_line(Fighter, "bladesharp 2", "heal-spell 3", "disruption", "befuddle"),
        pc=True,
    ),
    "dov": Template(
        "str 13 con 13 siz 13 int 12 pow 12 dex 15 app 9 suit=stiff-leather load 3 "
        "dodge 50 first-aid 40 scan 65 hide 50 fist 30 shortsword 50 shortsword.parry 40 "
        "composite-bow 65",
        pc=True,
    ),
    "trollkin": Template(
        "str 10 con 10 siz 9 int 9 pow 7 dex 14 app 5 armour 1 dodge 25 fist 25 "
        "short-spear 35 short-spear.parry 25"
    ),
    "troll": Template(
        "str 17 con 13 siz 19 int 11 pow 10 dex 10 app 8 armour 3 dodge 15 fist 40 "
        "heavy-mace 50 heavy-mace.parry 35"
    ),
    "shaman": Template(
        "str 9 con 10 siz 9 int 12 pow 12 dex 12 app 6 armour 1 dodge 25 fist 25 dagger 25 "
        + as_line(Fighter, "disruption", "demoralize", "heal-spell 2")
    ),
    "bandit": Template(
        "str 13 con 11 siz 12 dex 11 suit=stiff-leather load 4 dodge 30 fist 30 javelin 35 "
        "battleaxe 45 battleaxe.parry 25 buckler 40"
    ),
    "champion": Template(
        "str 17 con 16 siz 15 int 13 pow 14 dex 17 suit=chainmail load 7 dodge 60 fake 50 fist 60 "
        "bastard-sword 110 bastard-sword.parry 70 kite 105"
    ),
    "wolf": Template(
        "plan=four-legged str 11 con 12 siz 9 int 5 dex 15 mv 7 armour 1 dodge 35 bite 45"
    ),
    "centaur": Template(
        "plan=centaur str 17 con 12 siz 26 int 12 dex 13 mv 10 armour 2 dodge 25 kick 40 "
        "long-spear 55 long-spear.parry 40"
    ),
    "scorpion-man": Template(
        "plan=scorpion-man str 19 con 11 siz 19 int 7 pow 7 dex 13 armour 3 dodge 15 "
        "club-weapon 40 club-weapon.parry 30 sting-weapon 45 "
        + as_line(Fighter, "poison 11")
        + " innate.poison.weapon=sting-weapon"
    ),
    "ghost": Template("plan=bodiless int 12 pow 16"),
}
SAMPLE = {"ari": 1, "bea": 1, "cy": 1, "troll": 1, "trollkin": 3, "shaman": 1}
