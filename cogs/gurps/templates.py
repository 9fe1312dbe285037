"""Ready-made fighters and foes of our own making."""

from bot.game import PLAIN_TEMPLATE, Template
from bot.sheets.powers import as_line
from rules.gurps.fighter import Fighter


def _weapon(name: str, skill: int, damage: str, kind: str, *parts: str) -> str:
    """Each part is `part=value`, or a flag's name alone."""
    values = [f"damage={damage}", f"type={kind}"]
    values += [part if "=" in part else f"{part}=on" for part in parts]
    return " ".join([f"weapon.{name} {skill}", *(f"weapon.{name}.{value}" for value in values)])


def _pc(*parts: str) -> Template:
    return Template(" ".join(parts), pc=True)


def _npc(*parts: str) -> Template:
    return Template(" ".join(parts))


def _bow(skill: int, damage: str) -> str:
    return _weapon("bow", skill, damage, "impaling", "kind=ranged", "reload=1")


_DRAUGHT = "item.healing-draught 1 item.healing-draught.healing=1d"

TEMPLATES = {
    # Unarmed, so that the first weapon that the GM types is the one in hand.
    PLAIN_TEMPLATE: _npc("st 10 dx 10 iq 10 ht 10"),
    "kai": _pc(
        "st 13 dx 12 iq 10 ht 11 dr 3 shield 12 db 1 cp 5",
        _weapon("sword", 14, "sw+1", "cutting"),
        _weapon("knife", 12, "thr", "impaling", "parry=-1"),
        _DRAUGHT,
    ),
    "ren": _pc(
        "st 12 dx 13 iq 10 ht 12 dr 3 encumbrance 1 combat-reflexes=on unlucky=on cp 5",
        _weapon("spear", 15, "thr+3", "impaling", "kind=polearm"),
        _DRAUGHT,
    ),
    "mia": _pc(
        "st 11 dx 14 iq 11 ht 11 dr 1 cp 5 lane=back",
        _bow(16, "thr+2"),
        _weapon("knife", 13, "thr", "impaling", "parry=-1"),
        "skill.stealth 14 first-aid 12",
    ),
    "sora": _pc(
        "st 9 dx 11 iq 14 ht 11 max-fp 13 dr 1 magery 3 spell-shooting 15 cp 5 lane=back",
        _weapon("staff", 10, "sw+2", "crushing", "parry=2"),
        "spell.light-arrow 15 spell.fireball 15 spell.explosive-fireball 14 spell.minor-healing 15",
        "spell.instant-shield 14 spell.instant-missile-ward 14",
        as_line(Fighter, "sleep 14", "flaming-weapon 14"),
    ),
    "noa": _pc(
        "st 11 dx 11 iq 13 ht 12 dr 3 shield 12 db 2 magery 2 first-aid 14 cp 5",
        _weapon("mace", 13, "sw+3", "crushing", "unbalanced"),
        "spell.minor-healing 15 spell.major-healing 14 spell.instant-armour 14",
    ),
    "soldier": _npc(
        "st 11 dx 11 ht 11 dr 2 shield 11 db 1", _weapon("sword", 12, "sw+1", "cutting")
    ),
    "orc": _npc("st 12 dx 11 iq 9 ht 12 dr 2", _weapon("axe", 12, "sw+2", "cutting", "unbalanced")),
    "goblin": _npc(
        "st 9 dx 12 iq 9 ht 10 dr 1", _weapon("spear", 11, "thr+2", "impaling", "kind=polearm")
    ),
    "goblin-archer": _npc(
        "st 9 dx 12 iq 9 ht 10 lane=back",
        _bow(13, "thr+2"),
        _weapon("knife", 11, "thr", "impaling"),
    ),
    "shaman": _npc(
        "st 10 dx 10 iq 12 ht 10 dr 1 magery 2 spell-shooting 13 lane=back",
        _weapon("staff", 10, "sw+2", "crushing", "parry=2"),
        "spell.lightning 13 spell.minor-healing 13",
        as_line(Fighter, "sleep 12", "flaming-weapon 12"),
    ),
    "enchanter": _npc(
        "st 9 dx 10 iq 13 ht 10 max-fp 13 magery 2 lane=back",
        _weapon("staff", 10, "sw+2", "crushing", "parry=2"),
        as_line(Fighter, "sleep 14", "flaming-weapon 13", "daze 13"),
    ),
    "giant-spider": _npc(
        "st 9 dx 13 iq 2 ht 11 will 10 perception 12 dr 1",
        _weapon("bite", 13, "1d-1", "impaling", "unarmed", "parry=none"),
        'innate.venom 1 innate.venom.does="damage 1d toxic past armour"',
        "innate.venom.resist=ht innate.venom.family=poison",
    ),
    "wolf": _npc(
        "st 10 dx 13 iq 4 ht 11 will 10 perception 13 basic-move 8 dr 1",
        _weapon("bite", 13, "1d-1", "cutting", "unarmed", "parry=none"),
    ),
    "ogre": _npc(
        "st 19 dx 10 iq 7 ht 13 max-hp 22 dr 3 high-pain-threshold=on",
        _weapon("club", 12, "sw+1", "crushing", "unbalanced"),
    ),
}
SAMPLE = {"kai": 1, "mia": 1, "sora": 1, "shaman": 1, "orc": 2}
