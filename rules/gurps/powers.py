"""What the engine's powers mean in GURPS: resistance, damage, results and conditions."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from rules.engine import FighterId, Step, Verb, require
from rules.engine.powers.magic import Casting, Magic
from rules.engine.powers.notation import POISON, Clause, Condition, Mark
from rules.engine.powers.power import Power
from rules.engine.powers.targets import may_cast
from rules.gurps import injury, lanes, levels, recovery
from rules.gurps.actions import UseElixir
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast
from rules.gurps.damage import DamageType
from rules.gurps.defence import Instant
from rules.gurps.fighter import Fighter
from rules.gurps.gear import VOCABULARY, Elixir
from rules.gurps.rolls import attempt
from rules.gurps.spells import HELD, INSTANTS, Spell
from rules.gurps.striking import Option
from rules.gurps.subjects import secret_hindrance
from rules.gurps.success import judge_roll

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene

RULE_OF_SIXTEEN = 16


class _Launching(Step):
    """In a rehearsal, the later turn that delivers a held spell, on the move if it must be."""

    attack: Attack

    def resolve(self, scene: Scene) -> None:
        fight, caster = scene.encounter, scene.encounter[self.attack.fighter]
        ways = (self.attack, replace(self.attack, option=Option.MOVE_AND_ATTACK.value))
        if caster.bout.missile and (
            way := next((one for one in ways if one.is_possible(fight)), None)
        ):
            way.begin(scene, caster)
            way.finish(scene, caster)


class GurpsMagic(Magic["Fight", Fighter]):
    """Powers in GURPS. A `Casting` has the caster's skill as `total` and the roll as `natural`."""

    vocabulary = VOCABULARY

    def verb_for(self, encounter: Fight, fighter: Fighter, power: Power | None) -> type[Verb]:
        if isinstance(power, Elixir):
            return UseElixir
        return Instant if isinstance(power, Spell) and power.kind in INSTANTS else Cast

    def rehearse(self, scene: Scene, spell: Verb) -> None:
        """A spell that is held does nothing until it is delivered, so that is played too."""
        super().rehearse(scene, spell)
        fight = scene.encounter
        if not (isinstance(spell, Cast) and spell.target):
            return
        if fight[spell.fighter].spell(spell.spell).kind in HELD:
            attack = Attack(spell.fighter, FighterId(spell.target), spell.spell)
            # It waits for the pause after a critical casting. It is never saved, as other steps are.
            cast("list[Step]", fight.agenda).insert(0, _Launching(attack))

    def resists(self, scene: Scene, casting: Casting, target: Fighter) -> bool:
        """A quick contest with the casting roll, in which a tie resists.

        Against what had no casting roll, such as a poison, it is a plain success roll.
        """
        fight, key = scene.encounter, str(casting.resist)
        level = levels.attribute(fight, target, key)
        spells = fight[casting.caster].spells if casting.caster else []
        spell = next((known for known in spells if known.name == casting.power), None)
        if spell and casting.family != POISON:
            times = 2 if spell.reach(VOCABULARY).is_area else 1
            level.add("magic-resistance", times * target.magic_resistance)
        if not casting.natural:
            level.add("potency", -max(0, casting.total - 1))
            return attempt(scene, target, "resistance", level, casting.power).verdict.success
        roll = attempt(scene, target, "resistance", level, casting.power).rolled.total
        skill = casting.total
        if spell and casting.caster:
            skill -= secret_hindrance(fight[casting.caster], spell, target)
        if not judge_roll(casting.natural, skill).success:
            return True
        return level.total - roll >= min(skill, max(RULE_OF_SIXTEEN, level.total)) - casting.natural

    def damage(
        self, scene: Scene, casting: Casting, clause: Clause, target: Fighter, resisted: bool
    ) -> None:
        require(not target.dead, "target-dead", target=target.id)
        amount = self.roll(scene, casting, clause, target, resisted)
        kind = DamageType(clause.type) if clause.type else None
        dr = 0 if Mark.PAST_ARMOUR in clause.marks else levels.armour(scene.encounter, target, kind)
        injury.wound(scene, target, amount, kind, dr)

    def heal(self, scene: Scene, casting: Casting, clause: Clause, target: Fighter) -> None:
        injury.mend(scene, target, self.roll(scene, casting, clause, target, False))

    def most(self, fighter: Fighter, pool: str) -> int:
        return fighter.full_fp

    def bring_about(self, scene: Scene, casting: Casting, result: str, target: Fighter) -> None:
        if result == "staunched":
            recovery.staunch(scene, target)
        elif result == "disarmed":
            lanes.drop(scene, target)
        elif result == "prone":
            injury.fall(scene, target)
        elif target.is_standing:
            injury.stun(scene, target, falls=False, mental=result == "mentally-stunned")

    def weapon_in_use(self, fighter: Fighter, casting: Casting) -> str | None:
        return fighter.in_hand.name if fighter.in_hand else None

    def area(self, encounter: Fight, caster: Fighter, centre: Fighter) -> list[Fighter]:
        """One lane of one side."""
        others = (one for one in encounter.allies_of(centre) if one.lane is centre.lane)
        return [centre, *others]

    def keeps_concentration(self, scene: Scene, caster: Fighter) -> bool:
        level = levels.will(scene.encounter, caster).add("distracted", injury.DISTRACTED)
        return not caster.stunned and attempt(scene, caster, "concentration", level).verdict.success

    def after_condition(self, scene: Scene, fighter: Fighter, condition: str) -> None:
        bout = fighter.bout
        if condition != Condition.SILENCED:
            bout.watch = None
        if condition == Condition.ASLEEP:
            lanes.disengage(scene.encounter, fighter)
        if fighter.is_helpless:
            bout.stance = bout.opening = bout.next_opening = None
        if fighter.is_helpless or fighter.is_dazed:
            injury.lose_spells(scene, fighter)
        elif bout.casting:
            spell = fighter.spell(bout.casting.spell)
            is_at_foe = (
                bout.casting.target and scene.encounter[bout.casting.target].side != fighter.side
            )
            if is_at_foe or not may_cast(fighter, spell):
                injury.stop_casting(scene, fighter)
