"""The spells that a caster has running."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rules.engine.fighters import Effect
from rules.gurps.fighter import Fighter
from rules.gurps.spells import Spell

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight


class Running(NamedTuple):
    """One casting that has a time to run or needs concentration, and the effects that it left."""

    spell: Spell
    effects: list[Effect]

    @property
    def burden(self) -> int:
        """What it takes off its caster's other casting rolls."""
        return 3 if any(effect.concentrated for effect in self.effects) else 1


def running(fight: Fight, caster: Fighter) -> list[Running]:
    """A caster's running spells. One that can take several targets counts once for them all."""
    found: dict[tuple[str, str], Running] = {}
    spells = {spell.name: spell for spell in caster.spells}
    for subject in fight:
        for effect in subject.effects:
            spell = spells.get(effect.name) if effect.source == caster.id else None
            if spell and not subject.dead and (effect.rounds or effect.concentrated):
                key = spell.name, subject.id if spell.reach(caster.vocabulary).most == 1 else ""
                found.setdefault(key, Running(spell, [])).effects.append(effect)
    return list(found.values())
