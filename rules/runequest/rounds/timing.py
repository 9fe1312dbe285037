"""What delays or cancels a declared deed: a condition, a long spell, or a wound in mid-casting."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.engine.conditions import after_harm
from rules.engine.powers import targets
from rules.engine.powers.notation import Condition
from rules.runequest.chances import attempt, multiple_of
from rules.runequest.events import AttackLost
from rules.runequest.fighter import Fighter
from rules.runequest.magic.events import SpellContinues, SpellLost
from rules.runequest.rounds.plans import LAST_RANK, Chore, Strike, Task, Turn

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


def delay_for_surprise(scene: Scene, fighter: Fighter) -> None:
    """Put off a surprised fighter's deeds. A blow that then falls past the round is lost."""
    for deed in list(fighter.turn.deeds):
        declared = deed.rank
        deed.rank = _delayed_rank(deed, scene.encounter.settings.surprise_ranks)
        if isinstance(deed, Strike) and declared <= LAST_RANK < deed.rank:
            _cancel(scene, fighter, deed, "surprised")


def delay_to_come(fight: Fight, fighter: Fighter) -> int:
    """The ranks that surprise will add to what a fighter is declaring, once all have declared."""
    is_due = fighter.is_under(Condition.SURPRISED) and fight.is_among_declarers(fighter)
    return fight.settings.surprise_ranks if is_due else 0


def expected_rank(fight: Fight, fighter: Fighter, deed: Strike | Task) -> int:
    """The rank on which a deed will fall, counting surprise. A reaction has none, and gives 0."""
    if isinstance(deed, Strike) and deed.is_waiting_for_foe:
        return 0
    return _delayed_rank(deed, delay_to_come(fight, fighter))


def _delayed_rank(deed: Strike | Task, ranks: int) -> int:
    if isinstance(deed, Strike):
        return deed.rank if deed.is_waiting_for_foe or deed.is_too_late else deed.rank + ranks
    return deed.rank + ranks if deed.spell else max(deed.rank, min(LAST_RANK, deed.rank + ranks))


def hindrance(caster: Fighter) -> str:
    """What keeps from casting a fighter who may not cast."""
    if caster.unconscious or caster.dead:
        return "down"
    conditions = (Condition.ASLEEP, Condition.HELD, Condition.SILENCED, Condition.PACIFIED)
    return next((one.value for one in conditions if caster.is_under(one)), "unable")


def tell_of_lost_spells(
    scene: Scene, caster: Fighter, deeds: Iterable[Strike | Task], reason: str
) -> None:
    """Say why the spells among some deeds are not cast."""
    for deed in deeds:
        if isinstance(deed, Task) and deed.spell:
            scene.tell(SpellLost(caster.id, reason))


def catch_up(fighter: Fighter, rank: int) -> None:
    """Move to this rank the deeds whose own has passed. Blows stay as far apart as they were."""
    blows = [strike for strike in fighter.turn.strikes if not strike.is_waiting_for_foe]
    delay = max(0, rank - min((blow.rank for blow in blows), default=rank))
    for blow in blows:
        blow.rank += delay
    for deed in fighter.turn.deeds:
        if isinstance(deed, Task):
            deed.rank = max(deed.rank, rank)


def carry_over(scene: Scene, fighter: Fighter) -> None:
    """Keep for the next round the spells that run past this one."""
    for task in fighter.turn.spells_to_come:
        if task.spell and task.rank > LAST_RANK:
            fighter.turn.deeds.remove(task)
            fighter.turn.worked = True
            task.rank -= LAST_RANK
            task.cost, task.spell.begun = 0, True
            fighter.unfinished.append(task)
            scene.tell(SpellContinues(fighter.id))


def resume(scene: Scene, fighter: Fighter) -> None:
    """Start a round with the spells that ran on into it."""
    if not fighter.unfinished:
        return
    if fighter.can_act:
        fighter.turn.deeds += fighter.unfinished
    else:
        tell_of_lost_spells(scene, fighter, fighter.unfinished, hindrance(fighter))
    fighter.unfinished = []


def obey(scene: Scene, fighter: Fighter, condition: str) -> None:
    """Cancel what a new condition forbids. While declarations are open, they are made again."""
    fight = scene.encounter
    if condition == Condition.SURPRISED:
        if fight.agenda and not fight.is_declaring:
            delay_for_surprise(scene, fighter)
            carry_over(scene, fighter)
        return
    deeds = (*fighter.turn.deeds, *fighter.unfinished)
    barred = [deed for deed in deeds if _is_barred(fighter, deed)]
    if fight.is_declaring and (barred or fighter.is_helpless):
        tell_of_lost_spells(scene, fighter, barred, hindrance(fighter))
        fighter.turn = Turn()
        return
    for deed in barred:
        reason = "condition" if isinstance(deed, Strike) else hindrance(fighter)
        _cancel(scene, fighter, deed, reason)
    if fighter.is_helpless:
        fighter.turn.movement = None


def _is_barred(fighter: Fighter, deed: Strike | Task) -> bool:
    if isinstance(deed, Strike) or deed.chore is Chore.SPIRIT_COMBAT:
        return not fighter.may_attack
    spell = fighter.spell(deed.spell.name) if deed.spell else None
    return not targets.may_cast(fighter, spell) if spell else not fighter.can_act


def _cancel(scene: Scene, fighter: Fighter, deed: Strike | Task, reason: str) -> None:
    """Strike a deed out. Its action is free for defence."""
    fighter.turn.deeds = [other for other in fighter.turn.deeds if other is not deed]
    fighter.unfinished = [other for other in fighter.unfinished if other is not deed]
    fighter.turn.actions_used -= deed.cost
    if isinstance(deed, Strike):
        scene.tell(AttackLost(fighter.id, reason))
    elif deed.spell:
        scene.tell(SpellLost(fighter.id, reason))


def concentrates(scene: Scene, caster: Fighter) -> bool:
    """Roll a multiple of INT for a caster who has been hurt, if the GM's setting asks for it."""
    if not scene.encounter.settings.concentration:
        return True
    chance = multiple_of("int", caster.intelligence, scene.encounter.settings.concentration_roll)
    return attempt(scene, caster, "concentration", chance).level.succeeded


def after_wound(scene: Scene, fighter: Fighter) -> None:
    """Harm wakes a sleeper, and may cost a caster the spell that is under way."""
    after_harm(scene, fighter)
    if not (fighter.turn.deeds or fighter.unfinished):
        return
    spells = [task for task in (*fighter.turn.spells_to_come, *fighter.unfinished) if task.spell]
    if scene.encounter.is_declaring:
        spells = [task for task in spells if task.spell and task.spell.begun]
    if spells and not (fighter.can_act and concentrates(scene, fighter)):
        _cancel(scene, fighter, spells[0], "hurt" if fighter.can_act else hindrance(fighter))
