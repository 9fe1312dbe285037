"""One fighter in full, and the table of stances."""

from collections.abc import Iterator

from bot.ui.cards import Card
from bot.ui.notation import in_words
from bot.ui.text import fit, small
from cogs.sword_world.tracker import FightView, in_full
from rules.engine.throws import total_of
from rules.sword_world import magic, outfit, totals
from rules.sword_world.fighter import FISTS, Fighter
from rules.sword_world.gear import Skill, Spell
from rules.sword_world.sheet import ABILITIES, MONSTER_KEYS


def status_card(view: FightView, fighter: Fighter) -> Card:
    """The card with a fighter's state, and an adventurer's totals or a monster's values."""
    lines = _monster(view, fighter) if fighter.monster else _adventurer(view, fighter)
    return Card(fit([*in_full(view, fighter), *lines], "…"))


def _monster(view: FightView, fighter: Fighter) -> list[str]:
    slots = fighter.sheet()
    values = [f"{view.show(key)} {slots[key].text}" for key in (*MONSTER_KEYS, "agility")]
    if fighter.undead:
        values.append(view.show("undead"))
    attacks = [
        view.say(
            "status-attack",
            weapon=attack.name,
            attack=fighter.fixed_value(fighter.weapon(attack.name), "attack_points"),
            strike=fighter.fixed_value(fighter.weapon(attack.name), "strike_points"),
        )
        for attack in fighter.attacks
    ]
    return [
        view.dot.join(values),
        *attacks,
        *(_spell(view, fighter, spell) for spell in fighter.spells),
    ]


def _spell(view: FightView, fighter: Fighter, spell: Spell) -> str:
    return view.say(
        "status-power" if spell.does else "status-spell",
        spell=spell.name,
        text=in_words(view, fighter.vocabulary, spell.does or ""),
        key=spell.key,
        healing=spell.healing,
        cost=magic.cost_of(fighter, spell, settings=view.encounter.settings),
        power=total_of(totals.magic_power(view.encounter, fighter, spell)),
    )


def _adventurer(view: FightView, fighter: Fighter) -> list[str]:
    fight = view.encounter
    weapons = [
        view.say(
            "status-weapon",
            weapon=weapon.name,
            attack=total_of(totals.attack(fight, fighter, weapon)),
            key=totals.weapon_key(fight, fighter, weapon),
            extra=total_of(totals.strike(fight, fighter, weapon)),
            critical=totals.critical_value(fighter, weapon),
        )
        for weapon in fighter.weapons or [FISTS]
    ]
    spells = [_spell(view, fighter, spell) for spell in fighter.spells]
    defence = view.say(
        "status-defence",
        evasion=total_of(totals.evasion(fight, fighter)),
        key=fighter.armour_key,
        protection=total_of(totals.protection(fight, fighter)),
        life=total_of(totals.resistance(fight, fighter, "life")),
        mental=total_of(totals.resistance(fight, fighter, "mental")),
    )
    known = filter(fighter.skill, Skill)
    skills = [f"{view.show(skill)} {fighter.skill(skill)}" for skill in known]
    scores = [f"{view.show(ability)} {getattr(fighter, ability)}" for ability in ABILITIES]
    if fighter.experience:
        scores.append(f"{view.show('experience')} {fighter.experience}")
    return [
        *weapons,
        *spells,
        defence,
        *_outfit(view, fighter),
        small(view.dot.join([*skills, *scores])),
    ]


def _outfit(view: FightView, fighter: Fighter) -> Iterator[str]:
    if worn := [view.show(item) for item in (fighter.armour_type, fighter.shield) if item]:
        yield small(view.listed(worn))
    if heavy := outfit.too_heavy(fighter):
        yield view.say("status-too-heavy", items=heavy, strength=fighter.usable_strength)
    if barred := [one for one in Skill if fighter.skill(one) and outfit.hinders(fighter, one)]:
        yield view.say("status-hindered", skills=barred)


def stances_card(view: FightView) -> Card:
    """The card with the table of stances, as the GM has set them."""
    lines = [
        view.say(
            "stance-row",
            stance=stance.name,
            attack=stance.attack,
            evasion=stance.evasion,
            strike=stance.strike,
            protection=stance.protection,
        )
        for stance in view.encounter.settings.stances.values()
    ]
    return Card("\n".join([*lines, small(view.say("game-notice"))]))
