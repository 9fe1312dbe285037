"""What a spell's subjects do to it: their distance, their Magic Resistance, and its working."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rules.engine import FighterId
from rules.engine.events import PowerResisted
from rules.engine.powers import interpreter
from rules.engine.powers.magic import Casting as Working
from rules.gurps import lanes, levels
from rules.gurps.fighter import Casting, Fighter
from rules.gurps.rolls import Level
from rules.gurps.spells import ATTACKS, STARTER_SET, Kind, Spell
from rules.gurps.success import judge_roll

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


def casting_level(fight: Fight, caster: Fighter, casting: Casting) -> Level:
    """The level of a casting roll, with all that its caster may know of."""
    spell = caster.spell(casting.spell)
    level = levels.casting(fight, caster, spell).add("typed", casting.modifier)
    subjects = [fight[key] for key in casting.aimed_at]
    if spell.kind is Kind.OTHER and fight.agenda:
        seen = (subject for subject in subjects if subject.is_seen)
        farthest = max((lanes.distance(caster, subject) for subject in seen), default=0)
        level.add("spell-distance", -farthest * fight.settings.spell_distance)
    known = (_hindrance(caster, spell, subject) for subject in subjects if subject.is_open)
    return level.add("magic-resistance", -max(known, default=0))


def secret_hindrance(caster: Fighter, spell: Spell, subject: Fighter) -> int:
    """What a closed NPC's Magic Resistance takes off a casting roll after it has been shown."""
    return 0 if subject.is_open else _hindrance(caster, spell, subject)


def _hindrance(caster: Fighter, spell: Spell, subject: Fighter) -> int:
    if not subject.magic_resistance or subject is caster or spell.kind in ATTACKS:
        return 0
    return 0 if spell.reach(caster.vocabulary).is_area else subject.magic_resistance


def work(scene: Scene, caster: Fighter, casting: Casting, subjects: Sequence[FighterId]) -> None:
    """Hand a spell that is no attack to the interpreter, with the roll that it is resisted by."""
    spell = caster.spell(casting.spell)
    reached = [key for key in subjects if not _shrugs_off(scene, caster, casting, key)]
    if subjects and not reached:
        return
    working = Working.of(spell, caster, reached, spell.points(casting.energy))
    working.strength, working.rounds = casting.energy, spell.lasts
    working.total, working.natural = casting.needed, casting.roll
    if not scene.encounter.settings.recalled_effects and _is_as_recalled(spell):
        working.does = ""
    interpreter.cast(scene, working)


def _shrugs_off(scene: Scene, caster: Fighter, casting: Casting, key: FighterId) -> bool:
    """A spell that is resisted anyway meets Magic Resistance in its contest, and not here."""
    spell = caster.spell(casting.spell)
    penalty = secret_hindrance(caster, spell, scene.encounter[key])
    if spell.resist or not (penalty and casting.roll):
        return False
    if judge_roll(casting.roll, casting.needed - penalty).success:
        return False
    scene.tell(PowerResisted(key, spell.name, True))
    return True


def _is_as_recalled(spell: Spell) -> bool:
    """Whether it is a ready-made spell with an unconfirmed effect, which nobody has rewritten."""
    if spell.kind is not Kind.OTHER or STARTER_SET.sources.get(spell.name) != "unconfirmed":
        return False
    return spell.does == STARTER_SET.parts(spell.name).get("does")
