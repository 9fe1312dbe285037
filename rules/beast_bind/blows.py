"""An attack whose roll has succeeded, on its way to its targets."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.beast_bind import harm
from rules.beast_bind.checks import Result
from rules.beast_bind.events import Struck
from rules.beast_bind.fighter import Fighter
from rules.beast_bind.gear import Ability, Weapon
from rules.beast_bind.order import are_simultaneous
from rules.beast_bind.untold import hold_back, tell_the_untold
from rules.engine import FighterId, Step
from rules.engine.conditions import after_attack, use_up
from rules.engine.effects import factor_of, from_effects
from rules.engine.formulas import formula
from rules.engine.powers.interpreter import follow_blow

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene


class Guard(Struct):
    """A chosen defence, which has yet to be rolled."""

    technique: str | None
    """None takes the hit."""
    modifier: int = 0


class Blow(Struct):
    """An attack whose roll has succeeded. Nobody can react to it now, so there is only ever one."""

    attacker: FighterId
    weapon: Weapon
    ability: Ability
    result: Result
    hits: list[FighterId] = []
    """A coverer who is also a target can be here twice."""
    is_unseen: bool = False
    """Whether it came from hiding, so that nobody can defend against it or cover."""
    guards: dict[FighterId, Guard] = {}
    """The defences that were chosen ahead of their moment, by whom the attack was meant for."""
    card: int = 0
    """The latest prompt about it that anyone has answered."""
    called: list[FighterId] = []
    """The PCs whom that prompt asked."""


def blow_of(fight: Fight) -> Blow:
    """The blow that is on its way to its targets."""
    assert fight.blow, "its steps are on the agenda only while there is one"
    return fight.blow


def note_card(fight: Fight) -> None:
    """As an answer about the blow comes in, remember the card that it was asked on."""
    blow = blow_of(fight)
    if fight.agenda[-1].prompt not in (0, blow.card) and (prompt := fight.prompt):
        blow.card = prompt.id
        blow.called = [seat.fighter for seat in prompt.seats if fight[seat.fighter].pc]


def ask_on(scene: Scene) -> None:
    """Put the blow's next question on the same card if that has called its player, or on a new one."""
    fight = scene.encounter
    blow, step = blow_of(fight), fight.agenda[-1]
    fight.ask_afresh()
    is_open = blow.called and blow.card == fight.last_prompt
    if not (is_open and any(seat.fighter in blow.called for seat in step.seats(fight))):
        tell_the_untold(scene)
    elif hold_back(scene):
        step.prompt = blow.card


class Landing(Step, tag="landing"):
    """The end of an attack: one damage roll, which serves for all who were hit."""

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        blow = blow_of(fight)
        fight.blow = None
        victims = [fight[key] for key in blow.hits if fight[key].is_standing]
        attacker = fight[blow.attacker]
        force = _roll_damage(scene, blow) if victims else 0
        end_attack(scene, attacker, blow.weapon, blow.ability)
        for victim in victims:
            simultaneous = are_simultaneous(fight, blow.attacker, victim.id)
            wounded = harm.strike(scene, victim, force, simultaneous=simultaneous)
            if victim.is_standing:
                follow_blow(scene, attacker, victim.id, blow.weapon.name, wounded=wounded)


def end_attack(scene: Scene, attacker: Fighter, weapon: Weapon, ability: Ability) -> None:
    """Use up the effects that were for one attack or one check, whether it hit or missed."""
    use_up(scene, attacker, "checks", ability.value)
    after_attack(scene, attacker, weapon.name)


def _roll_damage(scene: Scene, blow: Blow) -> int:
    attacker, weapon = scene.encounter[blow.attacker], blow.weapon
    dice, bonus = formula(weapon.damage)
    effects = list(from_effects(scene.encounter, attacker, "damage", f"{weapon.name}.damage"))
    bonus += sum(effect.amount for effect in effects)
    rolled = scene.roll(attacker, "damage", dice, bonus, weapon.name)
    rolled.modifiers = effects
    force = max(0, ceil(rolled.total * factor_of(attacker, "damage", f"{weapon.name}.damage")))
    scene.tell(Struck(attacker.id, weapon.name, weapon.attribute, force))
    return force
