"""Losing hit points and fatigue, and all that follows: shock, stun, and death."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.conditions import after_harm
from rules.gurps import events, lanes, levels, tolerance
from rules.gurps.damage import DamageType
from rules.gurps.fighter import DEATH_MULTIPLE, MOST_SHOCK, Bout, Fighter
from rules.gurps.rolls import attempt
from rules.gurps.success import judge_roll

if TYPE_CHECKING:
    from rules.gurps.aliases import Scene

INJURY = "injury"
"""The purpose under which a wound lies open to being made a flesh wound."""
DISTRACTED = -3
_MORTAL_MARGIN = 2
_KNOCKOUT_MARGIN = 5


def wound(
    scene: Scene, fighter: Fighter, damage: int, kind: DamageType | None, dr: int = 0
) -> None:
    """Take damage through armour, with all that follows. Damage of no type is not multiplied."""
    past_dr = max(0, damage - dr)
    injury = tolerance.injury(fighter, kind, past_dr) if kind else past_dr
    is_flesh_wound = fighter.pc and injury > 1 and scene.is_changed(fighter, INJURY, injury)
    injury = 1 if is_flesh_wound else injury
    before = fighter.hp
    fighter.lose_hp(injury)
    shown = None if fighter.diffuse else kind  # No sum would add up to its injury.
    times = tolerance.multiplier_text(fighter, shown) if shown and past_dr else None
    figures = (damage, dr, shown.value if shown else None, times, injury, before, fighter.hp)
    scene.tell(events.Wounded(fighter.id, *figures, injury > 0, is_flesh_wound, past_dr))
    if injury:
        _suffer(scene, fighter, injury, kind)


def _suffer(scene: Scene, fighter: Fighter, injury: int, kind: DamageType | None) -> None:
    is_major = 2 * injury > fighter.max_hp
    before = fighter.hp + injury
    _face_death(scene, fighter, before)
    if drop_if_minor(scene, fighter):
        return
    if is_major and fighter.is_standing:
        _major_wound(scene, fighter)
    keep_concentrating(scene, fighter, DISTRACTED)
    if fighter.is_standing:
        _shock(scene, fighter, injury)
        _note_weakness(scene, fighter, before)
    if scene.encounter.settings.bleeding and kind and kind.bleeds(major=is_major):
        _open_wound(scene, fighter)
    after_harm(scene, fighter)


def drain(scene: Scene, fighter: Fighter, amount: int, cause: str) -> None:
    """Take off hit points that count towards death, but bring neither shock nor a major wound."""
    before = fighter.hp
    fighter.lose_hp(amount)
    scene.tell(events.Drained(fighter.id, cause, before, fighter.hp))
    _face_death(scene, fighter, before)
    drop_if_minor(scene, fighter)
    if fighter.is_standing:
        _note_weakness(scene, fighter, before)


def drop_if_minor(scene: Scene, fighter: Fighter) -> bool:
    """Put down a minor foe who has no hit points left, ahead of any roll. True if it is one."""
    is_spent = fighter.minor and fighter.hp <= 0
    if is_spent:
        after_harm(scene, fighter)
    return is_spent


def tire(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Take off fatigue points, for a spell. Each point below zero costs a hit point as well."""
    if not amount:
        return
    before = fighter.fp
    was_tired = fighter.is_tired
    fighter.spell_fatigue = min(fighter.spell_fatigue, fighter.fp_lost) + amount
    fighter.fp_lost = min(fighter.fp_lost + amount, 2 * fighter.full_fp)
    scene.tell(events.Tired(fighter.id, before, fighter.fp))
    if (overdrawn := amount - max(0, before)) > 0:
        drain(scene, fighter, overdrawn, "exhaustion")
    if fighter.is_standing and fighter.is_exhausted and fighter.fp <= -fighter.full_fp:
        knock_out(scene, fighter)
    elif fighter.is_standing and fighter.fp <= 0 < before:
        scene.tell(events.Weakened(fighter.id, "exhausted"))
    elif fighter.is_standing and fighter.is_tired and not was_tired:
        scene.tell(events.Weakened(fighter.id, "tired"))


def heal(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Restore hit points, up to the maximum. It wakes nobody."""
    before = fighter.hp
    fighter.hp_lost = max(0, fighter.hp_lost - max(0, amount))
    scene.tell(events.Healed(fighter.id, fighter.hp - before, before, fighter.hp, fighter.is_down))


def mend(scene: Scene, fighter: Fighter, amount: int) -> None:
    """Heal by a spell or an elixir, which does more for a fighter with many hit points."""
    heal(scene, fighter, amount * fighter.healing_rate)


def fall(scene: Scene, fighter: Fighter) -> None:
    """Put a fighter prone, if they are not already."""
    if not fighter.prone:
        fighter.prone = True
        scene.tell(events.Fell(fighter.id))


def knock_out(scene: Scene, fighter: Fighter) -> None:
    fighter.unconscious = True
    go_down(scene, fighter)


def go_down(scene: Scene, fighter: Fighter) -> None:
    """Lay out a fighter who is now unconscious, mortally wounded or dead."""
    lanes.disengage(scene.encounter, fighter)
    fighter.bout = Bout()
    fighter.prone = True
    fighter.stunned = False
    fighter.bleeding = fighter.bleeding and not fighter.dead
    scene.tell(events.WentDown(fighter.id, fighter.conditions[0]))


def keep_concentrating(scene: Scene, fighter: Fighter, modifier: int) -> None:
    """Have a fighter who is casting make a Will roll, or lose the spell."""
    if fighter.bout.casting:
        level = levels.will(scene.encounter, fighter).add("distracted", modifier)
        if not attempt(scene, fighter, "concentration", level).verdict.success:
            stop_casting(scene, fighter)


def stop_casting(scene: Scene, fighter: Fighter) -> None:
    """Lose the spell that is being concentrated on, if any."""
    if casting := fighter.bout.casting:
        fighter.bout.casting = None
        scene.tell(events.SpellLost(fighter.id, casting.spell))


def lose_spells(scene: Scene, fighter: Fighter) -> None:
    """Lose both the spell that is being cast and any that is held."""
    stop_casting(scene, fighter)
    if missile := fighter.bout.missile:
        fighter.bout.missile = None
        scene.tell(events.SpellLost(fighter.id, missile.name))


def _face_death(scene: Scene, fighter: Fighter, before: int) -> None:
    """One roll for each multiple of full hit points below zero that this loss has reached."""
    after, full = fighter.hp, fighter.max_hp
    if after > -full:
        return
    was = (fighter.dead, fighter.mortally_wounded, fighter.is_down)
    fighter.dead = fighter.dead or after <= -DEATH_MULTIPLE * full
    for multiple in range(1, DEATH_MULTIPLE):
        if not (fighter.dead or fighter.minor) and after <= -multiple * full < before:
            _death_roll(scene, fighter)
    if (fighter.dead, fighter.mortally_wounded, fighter.is_down) != was:
        go_down(scene, fighter)


def _death_roll(scene: Scene, fighter: Fighter) -> None:
    """One who lives only by being Hard to Kill collapses."""
    level = levels.health(scene.encounter, fighter).add("hard-to-kill", fighter.hard_to_kill)
    trial = attempt(scene, fighter, "death", level)
    if not trial.verdict.success:
        fighter.dead = fighter.mortally_wounded or trial.margin > _MORTAL_MARGIN
        fighter.mortally_wounded = not fighter.dead
    elif not judge_roll(trial.rolled.total, level.total - fighter.hard_to_kill).success:
        fighter.unconscious = True


def _major_wound(scene: Scene, fighter: Fighter) -> None:
    level = levels.health(scene.encounter, fighter)
    level.add("high-pain-threshold", 3 if fighter.high_pain_threshold else 0)
    level.add("low-pain-threshold", -4 if fighter.low_pain_threshold else 0)
    trial = attempt(scene, fighter, "major-wound", level)
    if trial.verdict.success:
        return
    lanes.drop(scene, fighter)
    if trial.verdict.fumble or trial.margin >= _KNOCKOUT_MARGIN + fighter.hard_to_subdue:
        knock_out(scene, fighter)
    else:
        stun(scene, fighter, falls=not fighter.prone)


def stun(scene: Scene, fighter: Fighter, *, falls: bool, mental: bool = False) -> None:
    """Stun a fighter, who loses any Wait and any spell in hand. A mental stun ends on IQ."""
    scene.tell(events.Stunned(fighter.id, falls=falls))
    fighter.stunned, fighter.bout.is_stun_mental = True, mental
    fighter.prone = fighter.prone or falls
    fighter.bout.watch = None
    lose_spells(scene, fighter)


def _shock(scene: Scene, fighter: Fighter, injury: int) -> None:
    points = 0 if fighter.high_pain_threshold else injury // max(1, fighter.max_hp // 10)
    if points and scene.encounter.round:
        times = 2 if fighter.low_pain_threshold else 1
        fighter.bout.next_shock = min(times * MOST_SHOCK, fighter.bout.next_shock + times * points)
        scene.tell(events.Shocked(fighter.id, -fighter.bout.next_shock))


def _note_weakness(scene: Scene, fighter: Fighter, before: int) -> None:
    if fighter.is_reeling and 3 * before >= fighter.max_hp:
        scene.tell(events.Weakened(fighter.id, "reeling"))
    if fighter.hp <= 0 < before:
        scene.tell(events.Weakened(fighter.id, "failing"))


def _open_wound(scene: Scene, fighter: Fighter) -> None:
    fighter.minutes_clotting = 0
    if not fighter.bleeding and not fighter.dead:
        fighter.bleeding, fighter.seconds_bled = True, 0
        scene.tell(events.Bleeding(fighter.id, True))
