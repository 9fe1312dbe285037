"""Casting a spell: its points, its chance, its cost, and the roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine import Modifier, require
from rules.engine.events import Unaffected
from rules.engine.powers import interpreter, targets
from rules.engine.powers.magic import Casting
from rules.engine.powers.notation import MAX_POINTS, Kind, Mark
from rules.runequest.body import consciousness
from rules.runequest.body.fatigue import encumbrance
from rules.runequest.categories import category_modifier
from rules.runequest.chances import Attempt, Chance, attempt, from_condition, skill_chance
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.magic.events import SpellCast, SpellLost
from rules.runequest.magic.spells import VOCABULARY, School, Spell
from rules.runequest.magic.workings import passes_spell_barrier, weapon_for, will_of
from rules.runequest.rounds.plans import LAST_RANK, Incantation, Task
from rules.runequest.rounds.timing import hindrance
from rules.runequest.skills import DURATION, INTENSITY, Category

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_MINUTES_OF_SORCERY = 10
_STRENGTH_OF_A_DIVINE_POINT = 2


def free_int(fighter: Fighter) -> int:
    """INT, less each point of spirit magic and each sorcery spell known."""
    spirit = sum(spell.known for spell in fighter.spells if spell.school is School.SPIRIT)
    sorcery = sum(spell.school is School.SORCERY for spell in fighter.spells)
    return max(0, fighter.intelligence - spirit - sorcery)


def most_points(caster: Fighter, spell: Spell) -> int:
    """The most that can be put into a spell, whatever the caster has left to pay with."""
    if not spell.is_variable:
        return min(MAX_POINTS, spell.cost or (spell.known if spell.school is School.SPIRIT else 1))
    if spell.school is School.SORCERY:
        return min(MAX_POINTS, 1 + free_int(caster)) if caster.skill(INTENSITY) else 1
    is_fuelled = spell.school is School.DIVINE and spell.cost
    return MAX_POINTS if is_fuelled else min(MAX_POINTS, spell.known)


def usual_points(caster: Fighter, spell: Spell) -> int:
    """What is put in when nobody says: all that leaves the caster awake, but one divine point."""
    most = most_points(caster, spell)
    if not spell.is_variable:
        return most
    if not spell.magic_points(1):
        return 1
    if spell.school is not School.SPIRIT:
        most = min(most, LAST_RANK - caster.dex_rank)
    promised = sum(task.magic_points for task in caster.turn.spells_to_come)
    return max(1, min(most, caster.mp_for_spells - promised - 1))


def chance_of(
    fight: Fight, caster: Fighter, spell: Spell, points: int = 1, duration: int = 0
) -> Chance:
    """The chance to cast. Sorcery's one roll must also be within each manipulation skill used."""
    if spell.school is School.SPIRIT:
        aptitude = Modifier("magic", category_modifier(fight, caster, Category.MAGIC))
        chance = Chance(5 * caster.power).plus(aptitude)
    else:
        chance = Chance(100 if spell.school is School.DIVINE else spell.known)
    is_burdened = spell.school is not School.SORCERY or fight.settings.sorcery_enc
    burden = Modifier("enc", -encumbrance(fight, caster) if is_burdened else 0)
    chances = [chance.plus(burden, *from_condition(fight, caster, Category.MAGIC))]
    if spell.school is School.SORCERY and points > 1:
        chances.append(skill_chance(fight, caster, INTENSITY))
    if duration:
        chances.append(skill_chance(fight, caster, DURATION))
    return min(chances, key=lambda candidate: candidate.value)


def check_affordable(caster: Fighter, spell: Spell, task: Task) -> None:
    """Refuse a casting that, with those declared already, takes more than the caster has."""
    assert task.spell
    declared = caster.turn.spells_to_come
    left = caster.mp_for_spells - sum(other.magic_points for other in declared)
    require(task.magic_points <= left, "no-magic-points", fighter=caster.id, left=max(0, left))
    same = [one.spell for one in declared if one.spell and one.spell.name == spell.name]
    uses = sum(spell.uses(one.points) for one in (task.spell, *same))
    require(not uses or spell.spent + uses <= spell.known, "spell-used-up", spell=spell.name)


def carry_out(scene: Scene, caster: Fighter, task: Task) -> None:
    """Roll a spell whose time has come, and pay for it. It goes off before its caster faints."""
    fight, words = scene.encounter, task.spell
    assert words
    spell = caster.spell(words.name)
    reason = _obstacle(fight, caster, spell, task) if spell else "unknown"
    if reason:
        scene.tell(SpellLost(caster.id, reason))
        return
    assert spell
    aimed_at = targets.still_there(fight, caster, spell, words.targets)
    if fight.agenda:
        caster.turn.worked = True
        caster.turn.spells += 1
    told = SpellCast(caster.id, aimed_at, spell.name, on_self=aimed_at == [caster.id])
    scene.tell(told)
    chance = chance_of(fight, caster, spell, words.points, words.duration)
    tried = attempt(scene, caster, "casting", chance, spell.name)
    castings = [_casting(fight, caster, spell, words, fight[key]) for key in aimed_at]
    told.level, told.roll, told.chance = tried.level, tried.roll, tried.chance
    told.points, told.cost = words.points, _price(fight, spell, task, tried)
    told.stored = caster.pay_for_spell(told.cost)
    told.mp = caster.magic_points
    if tried.level.succeeded or tried.roll == 100:
        spell.spent += spell.uses(words.points)
    if tried.level.succeeded:
        _go_off(scene, spell, castings)
    if told.cost:
        consciousness.note_magic_points(scene, caster)


def _obstacle(fight: Fight, caster: Fighter, spell: Spell, task: Task) -> str | None:
    """Why a declared spell can no longer be cast, if it cannot."""
    assert task.spell
    if not targets.may_cast(caster, spell):
        return hindrance(caster)
    if not targets.still_there(fight, caster, spell, task.spell.targets):
        return "no-target"
    if task.magic_points > caster.mp_for_spells:
        return "no-magic-points"
    uses = spell.uses(task.spell.points)
    return "used-up" if uses and spell.spent + uses > spell.known else None


def _price(fight: Fight, spell: Spell, task: Task, tried: Attempt) -> int:
    """The magic points that a casting takes, by how its roll went."""
    if spell.school is School.SORCERY:
        is_cheap = tried.level in (Level.CRITICAL, Level.FAILURE)
        return min(1, task.magic_points) if is_cheap else task.magic_points
    if tried.level.succeeded:
        return task.magic_points
    is_charged = spell.school is School.SPIRIT and fight.settings.failure_costs_mp
    return min(1, task.magic_points) if is_charged else 0


def _casting(
    fight: Fight, caster: Fighter, spell: Spell, words: Incantation, target: Fighter
) -> Casting:
    casting = Casting.of(spell, caster, [target.id], words.points)
    casting.strength = _STRENGTH_OF_A_DIVINE_POINT * spell.uses(words.points) or words.points
    casting.boost, casting.total = words.boost, will_of(fight, caster)
    casting.rounds, casting.stretch = _rounds(fight, spell.school), 2**words.duration
    casting.location = words.location
    if weapon := weapon_for(target, spell.fits):
        casting.weapon = weapon.name
    if target.side != caster.side and _touches_the_person(spell):
        casting.resist = spell.resist or "mp"
    return casting


def _rounds(fight: Fight, school: School) -> int:
    """How long a school's spells last."""
    minutes = {
        School.SPIRIT: fight.settings.spirit_minutes,
        School.DIVINE: fight.settings.divine_minutes,
        School.SORCERY: _MINUTES_OF_SORCERY,
    }
    return 60 * minutes[school] // fight.seconds_a_round


def _touches_the_person(spell: Spell) -> bool:
    """Whether an unwilling target resists it, as they cannot for a weapon or another spell."""
    clauses = spell.clauses(VOCABULARY)
    apart = [Mark.ON_WEAPON in one.marks or one.kind is Kind.DISPEL for one in clauses]
    return not (apart and all(apart))


def _go_off(scene: Scene, spell: Spell, castings: list[Casting]) -> None:
    fitting = []
    for casting in castings:
        if spell.is_on_weapon and not casting.weapon:
            scene.tell(Unaffected(casting.targets[0], spell.name))
        elif passes_spell_barrier(scene, casting):
            fitting.append(casting)
    if fitting:
        interpreter.cast(scene, *fitting)
