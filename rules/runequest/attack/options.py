"""What each combat option asks of the weapon and of the fighter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import require
from rules.runequest.body.locations import Region
from rules.runequest.equipment import handling
from rules.runequest.equipment.weapons import Kind, Style, Weapon
from rules.runequest.fighter import Fighter
from rules.runequest.rounds import tasks
from rules.runequest.rounds.plans import COMBINED_FEINTS, REACTIONS, Option, Strike
from rules.runequest.skills import ACT, FAKE, SLEIGHT

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight

_KINDS = {
    Option.SMASH: [Kind.SLASHING, Kind.CRUSHING],
    Option.FORCE_ON_WEAPON: [Kind.SLASHING, Kind.CRUSHING],
    Option.AIM_CRITICAL: [Kind.SLASHING, Kind.IMPALING],
}
_SKILLS = {Option.FEINT_SLEIGHT: SLEIGHT, Option.FEINT_ACT: ACT, Option.FEINT_FAKE: FAKE}
_FOR_MISSILES_TOO = (Option.AIM_CRITICAL, Option.CHOSEN_LOCATION)


def usual_kind(weapon: Weapon, option: Option | None) -> Kind:
    """The weapon's first kind of blow, unless the option needs its other."""
    if option not in _KINDS:
        return weapon.kind
    return next((kind for kind in weapon.kinds if kind in _KINDS[option]), weapon.kind)


def check(fight: Fight, fighter: Fighter, strike: Strike) -> None:
    """Refuse a strike whose option the weapon or the fighter is not fit for."""
    option = strike.option
    if option is None:
        return
    weapon = handling.named(fighter, strike.weapon)
    require(not weapon.is_missile or option in _FOR_MISSILES_TOO, "melee-only", option=option)
    kinds = _KINDS.get(option, list(Kind))
    require(strike.kind in kinds, "wrong-kind", option=option, kinds=kinds)
    if option in _SKILLS:
        require(fighter.skill(_SKILLS[option]), "lacks-skill", skill=_SKILLS[option])
    if option in COMBINED_FEINTS:
        require(weapon.is_one_handed, "one-handed-only", option=option)
    if option is Option.FEINT_HANDS:
        _check_both_hands(fighter, weapon)
    if option in REACTIONS:
        _check_reaction(fight, fighter, strike, weapon)


def _check_both_hands(fighter: Fighter, weapon: Weapon) -> None:
    require(weapon.off_hand, "lacks-skill", skill=f"{weapon.name}.off-hand")
    arms = [fighter.parts[arm] for arm in fighter.locations_in(Region.ARM)]
    others = [item for item in handling.in_hand(fighter) if item.hand is not weapon.hand]
    require(not others and not any(arm.is_useless for arm in arms), "other-hand-busy")


def _check_reaction(fight: Fight, fighter: Fighter, strike: Strike, weapon: Weapon) -> None:
    foe = fight[strike.target]
    require(strike.parts == 1, "reaction-split", option=strike.option)
    require(tasks.will_hold(fight, fighter, weapon), "weapon-stowed", weapon=weapon.name)
    require(foe.can_act, "fighter-down", fighter=foe.id)
    require(not fighter.turn.reaction_to(foe.id), "one-reaction-a-foe", target=foe.id)
    if strike.option is Option.COUNTER:
        theirs = [rival for rival in foe.weapons if rival.style in (Style.MELEE, Style.NATURAL)]
        matched = any(rival.attack and rival.srm == weapon.srm for rival in theirs)
        require(matched, "counter-reach", weapon=weapon.name)
