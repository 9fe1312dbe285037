"""One fighter in full, and the table of stances."""

from bot.ui.cards import Card
from bot.ui.text import fit, small
from cogs.sword_world.tracker import FightView, in_full
from rules.engine.throws import total_of
from rules.sword_world import magic, totals
from rules.sword_world.fighter import FISTS, Fighter
from rules.sword_world.gear import Skill
from rules.sword_world.sheet import ABILITIES


def status_card(view: FightView, fighter: Fighter) -> Card:
    lines = _monster(view, fighter) if fighter.monster else _adventurer(view, fighter)
    return Card(fit([*in_full(view, fighter), *lines], "…"))


def _monster(view: FightView, fighter: Fighter) -> list[str]:
    return [view.dot.join(f"{view.show(key)} {slot.text}" for key, slot in fighter.sheet().items())]


def _adventurer(view: FightView, fighter: Fighter) -> list[str]:
    fight = view.encounter
    weapons = [
        view.say(
            "status-weapon",
            weapon=each.name,
            attack=total_of(totals.attack(fight, fighter, each)),
            key=each.key,
            extra=total_of(totals.strike(fight, fighter, each)),
            critical=totals.critical_value(fighter, each),
        )
        for each in fighter.weapons or [FISTS]
    ]
    spells = [
        view.say(
            "status-spell",
            spell=each.name,
            key=each.key,
            healing=each.healing,
            cost=magic.cost_of(fighter, each),
            power=total_of(totals.magic_power(fight, fighter, each)),
        )
        for each in fighter.spells
    ]
    defence = view.say(
        "status-defence",
        evasion=total_of(totals.evasion(fight, fighter)),
        key=fighter.armour_key,
        protection=total_of(totals.protection(fight, fighter)),
        life=total_of(totals.resistance(fight, fighter, "life")),
        mental=total_of(totals.resistance(fight, fighter, "mental")),
    )
    skills = [f"{view.show(each)} {fighter.skill(each)}" for each in Skill if fighter.skill(each)]
    scores = [f"{view.show(each)} {getattr(fighter, each)}" for each in ABILITIES]
    return [*weapons, *spells, defence, small(view.dot.join([*skills, *scores]))]


def stances_card(view: FightView) -> Card:
    lines = [
        view.say(
            "stance-row",
            stance=each.name,
            attack=each.attack,
            evasion=each.evasion,
            strike=each.strike,
            protection=each.protection,
        )
        for each in view.encounter.settings.stances.values()
    ]
    return Card("\n".join([*lines, small(view.say("game-notice"))]))
