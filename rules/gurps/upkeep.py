"""Renewing a running spell, and ending one early."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules.engine import Field, Verb, require
from rules.engine.commands import Picks
from rules.engine.effects import end_effects
from rules.gurps import injury
from rules.gurps.events import SpellRenewed
from rules.gurps.fighter import Fighter
from rules.gurps.running_spells import Running, running
from rules.gurps.turns import Choosing

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


def renew_spells(scene: Scene) -> None:
    """While a fight is contested, pay for the spells that would run out with this round."""
    fight = scene.encounter
    for caster in fight:
        if caster.spells and caster.can_act and fight.is_contested:
            for spell in running(fight, caster):
                _renew(scene, caster, spell)


def _renew(scene: Scene, caster: Fighter, cast: Running) -> None:
    """Upkeep never takes a caster's last point of fatigue."""
    spell = cast.spell
    ending = [effect for effect in cast.effects if effect.rounds == 1]
    written = (
        clause.lasts.rounds(1) for clause in spell.clauses(caster.vocabulary) if clause.lasts
    )
    seconds = max(written, default=spell.lasts)
    if not (ending and spell.upkeep and seconds):
        return
    cost = spell.cost_to_renew(ending[0].strength, scene.encounter.settings.area_radius)
    if cost < caster.fp:
        scene.tell(SpellRenewed(caster.id, spell.name))
        injury.tire(scene, caster, cost)
        for effect in ending:
            effect.rounds = 1 + seconds


class EndSpell(Verb, tag="end-spell"):
    """Ending a running spell early, on all its subjects. It costs 1 FP and no turn."""

    spell: str

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.can_act, "fighter-down", fighter=fighter.id)
        require(running(fight, fighter), "no-spell-running", fighter=fighter.id)
        step = fight.pending(Choosing)
        require(fight.is_at_leisure or step, "mid-action")
        if step:
            is_own = step.fighter == fighter.id
            require(is_own, "not-your-turn", fighter=fighter.id, first=step.fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("spell", sorted({one.spell.name for one in running(fight, fighter)}))

    def perform(self, scene: Scene) -> None:
        for subject in scene.encounter:
            own = (effect for effect in subject.effects if effect.source == self.fighter)
            end_effects(scene, subject, [effect for effect in own if effect.name == self.spell])
        injury.tire(scene, scene.encounter[self.fighter], 1)
