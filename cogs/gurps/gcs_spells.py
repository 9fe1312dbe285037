"""Reading a GCS spell, whose figures are free text, into the parts of one of ours."""

import re

from bot.ui.matching import loosely
from cogs.gurps.blocks.notation import resistance_in
from cogs.gurps.gcs_format import Row, dice_and_type
from rules.gurps.gear import VOCABULARY
from rules.gurps.settings import Settings
from rules.gurps.spells import MOST_ENERGY, STARTER_SET, Kind

Parts = dict[str, object]

READY_MADE = {loosely(name.removesuffix("-spell")): name for name in STARTER_SET.sources} | {
    "armor": "armour-spell",
    "block": "instant-shield",
    "hardiness": "instant-armour",
    "deflectmissile": "instant-missile-ward",
}
_NUMBER = re.compile(r"[0-9]{1,6}")
_PLAIN_COST = re.compile(r"[0-9]{1,2}(?: ?(?:-|–|to) ?[0-9]{1,2})?#?")
_PLAIN_TIME = re.compile(r"[0-9]{1,4} ?(?:sec|min|hr|hour|day)[a-z]*\.?#?|sec ?= ?cost|instant#?|")
_COST_A_POINT = re.compile(r"([1-9]) ?(?:/|per )[^0-9]")
_UP_TO_MAGERY = re.compile(r"([1-9])-(?:([1-9])[x×])?magery")
_ENERGY_A_DIE = re.compile(r"/([1-9]) points")
_TIME = re.compile(r"([0-9]{1,4}) ?(sec|min|hr|hour|day)")
_SECONDS = {"sec": 1, "min": 60, "hr": 3600, "hour": 3600, "day": 86_400}


def ready_made(spell: Row) -> str | None:
    """The id of the ready-made spell of the same name, if there is one."""
    return READY_MADE.get(loosely(spell.fill(spell.name)))


def parts(spell: Row, magery: int) -> Parts:
    """A spell's own figures, over those of the ready-made one. None stands for no value."""
    name = ready_made(spell)
    found: Parts = _effect(spell)
    if name:
        found = {part.replace("_", "-"): text for part, text in STARTER_SET.parts(name).items()}
    # The house rules give Explosive Fireball a die for each point, where the book asks for two.
    if name == "explosive-fireball":
        found["max-energy"] = MOST_ENERGY
    else:
        found |= _cost(spell, found, magery, is_known=bool(name))
    if "area" in spell.spell_class.lower():
        found["targets"] = "area"
    if spell.weapons and found.get("kind") in (Kind.AIMED, Kind.JET, Kind.TOUCH):
        found["aim"] = spell.weapons[0].calc.level
    own = {"turns": _seconds(spell, found), **_lasting(spell)}
    return found | {part: value for part, value in own.items() if value is not None}


def unread(spell: Row) -> list[str]:
    """Those of a spell's cost and time that say more than its figures here can."""
    cost, time = spell.casting_cost.lower(), spell.casting_time.lower()
    is_by_the_point = ready_made(spell) and _COST_A_POINT.match(cost)
    is_plain = _PLAIN_COST.fullmatch(cost) or _UP_TO_MAGERY.match(cost)
    is_cost_read = not cost or is_plain or is_by_the_point
    is_time_read = _PLAIN_TIME.fullmatch(time) or "missile" in spell.spell_class.lower()
    texts = ((spell.casting_cost, is_cost_read), (spell.casting_time, is_time_read))
    return [text for text, is_read in texts if not is_read]


def _effect(spell: Row) -> Parts:
    """What an unknown spell does, as far as the attack that the file gives it says."""
    if not spell.weapons:
        return {}
    attack, sort = spell.weapons[0], spell.spell_class.lower()
    text = attack.calc.damage
    # A touch is written as a punch and then the spell's own dice.
    damage = dice_and_type(text.rpartition(" +")[2] if "melee" in sort else text)
    if damage is None:
        return {}
    step = _ENERGY_A_DIE.search(text)
    scale = " per point" if step or "/point" in text else ""
    found: Parts = {"step": step[1] if step else None}
    if "missile" in sort:
        found |= {"kind": Kind.AIMED, "max-energy": MOST_ENERGY, "area": " ex" in text}
    elif "melee" in sort:
        found["kind"] = Kind.TOUCH
    elif "area" not in sort and attack.calc.level and not spell.resist:
        found["kind"] = Kind.JET
    return found | {"does": f"damage {damage[0]} {damage[1]}{scale}"}


def _cost(spell: Row, usual: Parts, magery: int, *, is_known: bool) -> Parts:
    text = spell.casting_cost.lower()
    if found := _UP_TO_MAGERY.match(text):
        most = MOST_ENERGY if usual.get("kind") == Kind.AIMED else int(found[2] or 1) * magery
        return {"min-energy": found[1], "max-energy": min(MOST_ENERGY, max(int(found[1]), most))}
    if is_known and (found := _COST_A_POINT.match(text)):
        levels = int(str(usual.get("max-energy", 1))) // int(str(usual.get("step", 1)))
        return {"min-energy": found[1], "max-energy": levels * int(found[1]), "step": found[1]}
    costs = _NUMBER.findall(text)
    if _PLAIN_COST.fullmatch(text):
        return {"min-energy": costs[0], "max-energy": costs[-1]}
    if costs and not is_known and text.startswith(costs[0]):
        # The other numbers of `1 per 25 cu yard` are no costs, so the caster may pay any more.
        return {"min-energy": costs[0], "max-energy": MOST_ENERGY}
    return {}


def _seconds(spell: Row, figures: Parts) -> int | None:
    """Of a range, the least. A time that equals the cost is for a lane of the usual radius."""
    text = spell.casting_time.lower()
    if text.replace(" ", "") == "sec=cost":
        radius = Settings().area_radius if figures.get("targets") == "area" else 1
        return radius * int(str(figures.get("min-energy", 1)))
    number = _NUMBER.match(text)
    unit = next((seconds for word, seconds in _SECONDS.items() if word in text), None)
    return int(number[0]) * unit if number and unit else None


def _lasting(spell: Row) -> Parts:
    """A spell's duration, upkeep and resistance, where its free text is plain enough to read."""
    time = _TIME.match(spell.duration.lower())
    upkeep = re.match(r"same|half|[0-9]{1,2}\b", spell.maintenance_cost.lower())
    return {
        "lasts": int(time[1]) * _SECONDS[time[2]] if time else None,
        "upkeep": upkeep[0] if upkeep else None,
        "resist": _resistance(spell),
    }


def _resistance(spell: Row) -> str | None:
    words = re.findall("[a-z]+", spell.resist.lower())
    named = (word for word in words if word in VOCABULARY.resistances)
    return next(named, None) or resistance_in(spell.spell_class)
