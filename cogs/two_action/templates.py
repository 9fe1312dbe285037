"""Ready-made characters and foes of our own making."""

from bot.game import PLAIN_TEMPLATE, Template
from bot.sheets.powers import as_line
from rules.two_action.fighter import Fighter

_TYPES = {
    **dict.fromkeys(("sword", "axe"), "slashing"),
    **dict.fromkeys(("club", "staff", "sling"), "crushing"),
    **dict.fromkeys(("dagger", "spear", "bow", "crossbow", "fangs"), "piercing"),
}


def _weapon(weapon: str, power: str) -> str:
    return f"weapon.{weapon} {power} weapon.{weapon}.type={_TYPES[weapon]}"


def _held(weapon: str, power: str) -> str:
    return f"{_weapon(weapon, power)} weapon.{weapon}.place=hand"


def _shooter(weapon: str, power: str, reload: int, ammo: int) -> str:
    key = f"weapon.{weapon}"
    return (
        f"row=rear {_held(weapon, power)} {key}.ranged=on {key}.reload {reload} {key}.ammo {ammo}"
    )


TEMPLATES = {
    PLAIN_TEMPLATE: Template(f"body 2 skill 2 intellect 2 hp 15 {_held('sword', '1D+2')}"),
    "aya": Template(
        f"body 3 skill 2 intellect 3 combat 1 hp 20 armour 1 shield=on {_held('sword', '1D+2')} "
        f"{_weapon('dagger', '1D')} {as_line(Fighter, 'potion')}",
        pc=True,
    ),
    "goro": Template(
        f"body 4 skill 1 intellect 1 combat 1 hp 20 melee-evade-mod -1 armour 2 weapon-guard=on "
        f"{_held('spear', '1D+2')} save.poison 2",
        pc=True,
    ),
    "ren": Template(
        f"body 2 skill 4 intellect 2 combat 1 hp 16 armour 1 draw-cost 0 "
        f"{_shooter('bow', '1D+1', 1, 20)} {_weapon('dagger', '1D')}",
        pc=True,
    ),
    "mio": Template(
        f"body 1 skill 2 intellect 4 hp 13 {_shooter('sling', '1D', 1, 12)} {_weapon('staff', '1D')} "
        "weapon.staff.track=fatigue save.magic 2 "
        + as_line(Fighter, "spark", "slumber", "firestorm", "keen-edge"),
        pc=True,
    ),
    "orc": Template(f"body 4 skill 1 intellect 1 combat 1 hp 18 armour 2 {_held('axe', '2D+1')}"),
    "goblin": Template(
        f"body 2 skill 2 intellect 1 combat 1 hp 10 armour 1 {_held('club', '1D+1')} "
        "weapon.club.track=fatigue"
    ),
    "crossbowman": Template(
        f"body 2 skill 3 intellect 2 combat 1 hp 12 armour 1 {_shooter('crossbow', '2D', 3, 10)} "
        + _weapon("dagger", "1D")
    ),
    "hedge-wizard": Template(
        f"body 1 skill 1 intellect 1 hp 6 row=rear {_weapon('dagger', '1D')} "
        + as_line(Fighter, "spark")
    ),
    "wolf": Template(
        "body 3 skill 1 intellect 1 combat 1 hp 12 initiative-mod 3 row=rear "
        f"{_weapon('fangs', '1D+1')} weapon.fangs.natural=on"
    ),
}
SAMPLE = {
    "aya": 1,
    "goro": 1,
    "ren": 1,
    "mio": 1,
    "orc": 1,
    "wolf": 1,
    "goblin": 2,
    "crossbowman": 1,
    "hedge-wizard": 1,
}
