"""One fighter in full."""

from collections.abc import Iterator

from bot.i18n import signed
from bot.sheets.powers import in_words
from bot.ui.cards import Attachment, Card
from bot.ui.text import fit, shorten, small
from bot.ui.tracker import name_of
from bot.ui.view import Markup
from cogs.runequest import prompts
from cogs.runequest.body_layout import is_numbered
from cogs.runequest.picture import draw_body
from cogs.runequest.tracker import FightView, hp_and_fp, marks_of, troubles_of
from rules.engine.powers.power import ASK
from rules.runequest.attack.declare import usual_rank
from rules.runequest.body.fatigue import encumbrance
from rules.runequest.body.locations import LocationName, Part
from rules.runequest.categories import category_modifier
from rules.runequest.chances import movement_rate
from rules.runequest.equipment.weapons import Place, Style, Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.growth.experience import open_rolls
from rules.runequest.magic.casting import chance_of
from rules.runequest.sheet import CHARACTERISTICS
from rules.runequest.skills import Category

_ALT_TEXT_LIMIT = 1024


def status_card(view: FightView, fighter: Fighter) -> Card:
    """A fighter's points, wounds, weapons and skills, with a picture of the body."""
    if fighter.is_spirit:
        return _spirit_card(view, fighter)
    figures = (
        hp_and_fp(view, fighter),
        *_magic(view, fighter),
        *map(view.show, fighter.conditions),
    )
    parts = fighter.parts.items()
    locations = {location: _location(view, location, part) for location, part in parts}
    lines = [
        f"{name_of(view, fighter)} {view.dot.join(figures)}",
        *(locations[location] for location, part in parts if part.damage or marks_of(part)),
        view.say("status-general", amount=fighter.general_damage) if fighter.general_damage else "",
        view.say("status-blood", amount=fighter.blood_loss) if fighter.blood_loss else "",
        prompts.bleeding(view, fighter),
        prompts.shock(view, fighter),
        view.dot.join(troubles_of(view, fighter, locations=False)),
        *(_weapon(view, fighter, weapon) for weapon in fighter.weapons),
        *_powers(view, fighter),
        *_experience(view, fighter),
        *map(small, _small_print(view, fighter)),
    ]
    title = view.label("status-picture", fighter=fighter.id)
    described = f"{title} {'; '.join(locations.values())}"
    picture = Attachment("body.png", draw_body(fighter), shorten(described, _ALT_TEXT_LIMIT))
    return Card(fit(list(filter(None, lines)), "…"), attachment=picture)


def _spirit_card(view: FightView, spirit: Fighter) -> Card:
    """A spirit has no body to draw."""
    figures = (*_magic(view, spirit), *map(view.show, spirit.conditions))
    lines = [
        f"{name_of(view, spirit)} {view.dot.join(figures)}",
        view.dot.join(troubles_of(view, spirit)),
        *_powers(view, spirit),
        small(f"{view.show('int')} {spirit.intelligence} {view.show('pow')} {spirit.power}"),
    ]
    return Card(fit(list(filter(None, lines)), "…"))


def _magic(view: FightView, fighter: Fighter) -> Iterator[str]:
    yield view.say("figures-mp", mp=fighter.magic_points, max=fighter.power)
    if fighter.stored_mp:
        yield view.say("figures-stored-mp", mp=fighter.stored_mp_left, max=fighter.stored_mp)


def _powers(view: FightView, fighter: Fighter) -> Iterator[str]:
    for spell in fighter.spells:
        yield view.say(
            "status-spell",
            spell=spell.name,
            known=max(0, spell.known - spell.spent),
            school=spell.school,
            chance=chance_of(view.encounter, fighter, spell).value,
            text=in_words(view, fighter.vocabulary, spell.does or ASK),
        )
    for power in fighter.innate:
        text = in_words(view, fighter.vocabulary, power.does or ASK)
        yield view.say("status-innate", spell=power.name, points=power.points, text=text)


def _experience(view: FightView, fighter: Fighter) -> Iterator[str]:
    if fighter.marks:
        yield view.say("status-ticks", skills=list(fighter.marks))
    if rolls := open_rolls(fighter):
        yield view.say("status-experience-rolls", skills=rolls)


def _small_print(view: FightView, fighter: Fighter) -> Iterator[str]:
    scores = {key: getattr(fighter, name) for key, name in CHARACTERISTICS.items()}
    yield " ".join(f"{view.show(key)} {score}" for key, score in scores.items())
    enc = encumbrance(view.encounter, fighter)
    yield view.say(
        "status-derived", text=str(fighter.damage_bonus), enc=enc, mv=movement_rate(fighter)
    )
    yield view.dot.join(
        view.say("figures-chance", what=name, chance=skill.percent)
        for name, skill in fighter.skills.items()
    )
    modifiers = view.dot.join(
        f"{view.show(category)} {signed(category_modifier(view.encounter, fighter, category))}"
        for category in Category
    )
    yield view.say("status-categories", modifiers=Markup(modifiers))
    if is_numbered(fighter):
        rolls = (f"{roll} {view.show(location)}" for location, roll in fighter.body.rolls.items())
        yield view.say("status-rolls", rolls=view.listed(rolls))
    yield view.say("status-legend")


def _location(view: FightView, location: LocationName, part: Part) -> str:
    points = view.say(
        "status-location",
        location=location,
        hp=part.current,
        max=part.hit_points,
        armour=part.armour,
    )
    return view.listed([points, view.show(part.grade), *map(view.show, marks_of(part))])


def _weapon(view: FightView, fighter: Fighter, weapon: Weapon) -> str:
    figures = []
    if weapon.attack and weapon.style is not Style.SHIELD:
        damage = weapon.damage + (f"+{weapon.magic}" if weapon.magic else "")
        rank = usual_rank(fighter, weapon)
        figures.append(view.say("status-attack", chance=weapon.attack, text=damage, rank=rank))
    if weapon.parry:
        figures.append(view.say("figures-chance", what="parry", chance=weapon.parry))
    if weapon.max_ap:
        figures.append(f"AP {weapon.ap}/{weapon.max_ap}")
    if weapon.place is Place.STOWED:
        figures.append(view.show(weapon.place))
    return f"{view.show(weapon.name)}: {view.dot.join(figures)}"
