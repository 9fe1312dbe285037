"""Ready-made fighters and monsters of our own making."""

from bot.game import PLAIN_TEMPLATE, Template
from bot.sheets.powers import as_line
from rules.sword_world.fighter import Fighter


def _monster(level: int, agility: int, life: int, mind: int, *points: int) -> Template:
    attack, evasion, strike, defence, life_resistance, mental_resistance = points
    return Template(
        f"level {level} agility {agility} life-points {life} mental-points {mind} "
        f"attack-points {attack} evasion-points {evasion} "
        f"strike-points {strike} defence-points {defence} "
        f"life-resistance {life_resistance} mental-resistance {mental_resistance}"
    )


TEMPLATES = {
    PLAIN_TEMPLATE: Template("fighter 1 weapon.sword 10"),
    "aldo": Template(
        "dexterity 14 agility 13 intelligence 12 strength 17 life 18 mind 12 fighter 3 "
        "armour-key 15 weapon.sword 17",
        pc=True,
    ),
    "bree": Template(
        "dexterity 18 agility 19 intelligence 13 strength 13 life 14 mind 14 thief 3 "
        "armour-key 7 weapon.short-sword 7",
        pc=True,
    ),
    "cora": Template(
        "dexterity 12 agility 11 intelligence 14 strength 14 life 16 mind 19 fighter 2 priest 3 "
        "armour-key 14 evasion-modifier 1 weapon.mace 19 weapon.mace.critical 12 "
        "weapon.mace.attack 1 spell.mend 10 spell.mend.skill=priest spell.mend.healing=on",
        pc=True,
    ),
    "dain": Template(
        "dexterity 15 agility 16 intelligence 20 strength 8 life 11 mind 20 sorcerer 3 sage 2 "
        "armour-key 3 weapon.staff 8 weapon.staff.critical 12 spell.bolt 10 "
        "spell.thunder 20 spell.thunder.level 3 spell.thunder.cost 12 "
        + as_line(Fighter, "sleep-cloud", "fire-weapon", "protection-spell"),
        pc=True,
    ),
    "mercenary": Template(
        "dexterity 13 agility 12 intelligence 10 strength 15 life 15 mind 10 fighter 2 "
        "armour-key 12 weapon.spear 15"
    ),
    "goblin": _monster(2, 13, 11, 8, 10, 10, 8, 5, 10, 9),
    "goblin-shaman": Template(
        _monster(2, 12, 9, 12, 9, 9, 6, 4, 9, 11).stats
        + f" magic-power 3 {as_line(Fighter, 'fire-bolt', 'snare')}"
    ),
    "wolf": _monster(1, 18, 10, 6, 10, 11, 7, 4, 10, 8),
    "ogre": _monster(4, 9, 24, 10, 12, 11, 13, 7, 13, 11),
}
SAMPLE = {"aldo": 1, "bree": 1, "cora": 1, "ogre": 1, "goblin": 2, "goblin-shaman": 1}
