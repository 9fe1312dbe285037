"""Ready-made characters and monsters of our own making."""

from bot.game import PLAIN_TEMPLATE, Template
from bot.sheets.powers import as_line
from rules.beast_bind.fighter import Fighter


def _thing(key: str, figure: int | str, **parts: str) -> str:
    return " ".join((f"{key} {figure}", *(f"{key}.{part}={word}" for part, word in parts.items())))


def _template(*lines: str, pc: bool = False) -> Template:
    return Template(" ".join(lines), pc)


TEMPLATES = {
    PLAIN_TEMPLATE: Template("kind=half intellect 6 emotion 6 body 6"),
    "rin": _template(
        "kind=half intellect 4 emotion 7 body 8 armour 2 human-body 6 human-armour 0",
        "bond-total 11 humanity 35 sin 2",
        _thing("technique.claw", 1, type="brawl", form="monster"),
        _thing("technique.sprint", 1, type="run"),
        _thing("weapon.claw", "3D6+2"),
        _thing("weapon.fists", "1D6"),
        pc=True,
    ),
    "ken": _template(
        "kind=half intellect 6 emotion 6 body 7 armour 4 human-body 6 human-armour 1",
        "bond-total 12 humanity 42 love 1 fp-modifier 3",
        _thing("technique.stone-skin", 1, type="defence", form="monster"),
        _thing("technique.hammer", 1, type="melee"),
        _thing("technique.bulwark", 1, type="covering"),
        _thing("weapon.hammer", "2D6+4"),
        pc=True,
    ),
    "mio": _template(
        "kind=half intellect 7 emotion 8 body 4 armour 1 human-emotion 6 human-armour 0",
        "bond-total 13 humanity 38 love 1",
        _thing("technique.mirage", 0, type="dodge", ability="emotion"),
        _thing("weapon.foxfire", "3D6", ability="emotion", range="long", form="monster"),
        _thing("weapon.knife", "1D6+2", ability="emotion"),
        as_line(Fighter, "lullaby", "healing-touch"),
        pc=True,
    ),
    "sae": _template(
        "kind=human intellect 8 emotion 6 body 6 armour 3 ego-total 10 bond-total 15 love 2",
        _thing("technique.rifle", 1, ability="intellect"),
        _thing("technique.sidestep", 2, type="dodge"),
        _thing("weapon.rifle", "3D6+1", range="long"),
        _thing("weapon.knife", "1D6+2"),
        pc=True,
    ),
    "cultist": _template(
        "kind=human intellect 5 emotion 6 body 5 fp-modifier 3",
        _thing("weapon.pistol", "2D6", ability="intellect", range="long"),
        _thing("weapon.knife", "1D6+2"),
    ),
    "ghoul": _template(
        "kind=monster intellect 2 emotion 3 body 7 armour 2 ego-total 9 false-death=off",
        _thing("technique.sidestep", 0, type="dodge"),
        _thing("weapon.fangs", "3D6+1"),
        as_line(Fighter, "venom"),
    ),
    "vampire": _template(
        "kind=monster intellect 7 emotion 7 body 7 armour 2 bond-total 9 sin 1 extra-actions 1",
        _thing("technique.fangs", 1, type="brawl"),
        _thing("technique.mist", 0, type="dodge", ability="intellect"),
        _thing("weapon.fangs", "4D6+2"),
        _thing("weapon.bat-swarm", "1D6", ability="emotion", range="long", area="on"),
        as_line(Fighter, "evil-eye"),
    ),
}
SAMPLE = {"rin": 1, "ken": 1, "mio": 1, "vampire": 1, "ghoul": 2}
