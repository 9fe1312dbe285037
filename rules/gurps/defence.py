"""Answering a hit: dodge, parry, block, an instant spell, or nothing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, Refusal, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.conditions import use_up
from rules.engine.powers.notation import Condition
from rules.engine.refusal import Detail
from rules.gurps import blows, injury, lanes, levels, spell_energy
from rules.gurps.blows import Blow
from rules.gurps.events import CaughtUnawares, Defended, Warded
from rules.gurps.fighter import Fighter, Stance
from rules.gurps.gear import Weapon
from rules.gurps.levels import BLOCK, DODGE, INSTANT, PARRY
from rules.gurps.rolls import Level, Trial, attempt
from rules.gurps.spells import INSTANTS, Kind, Spell

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class Answer(Verb):
    """What the target of a hit does about it."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Defending)
        if step is None or step.blow.target != fighter.id:
            raise Refusal("no-hit-waiting", fighter=fighter.id)
        if reason := cls.barred(fighter, step):
            raise Refusal(reason, fighter=fighter.id, means=step.blow.weapon.name)

    @classmethod
    def barred(cls, fighter: Fighter, step: Defending) -> str | None:
        """The reason why this is no answer to that blow, or None if it is one."""
        return "same-defence" if cls.tag() == step.failed else None

    def perform(self, scene: Scene) -> None:
        step = scene.encounter.expect(Defending)
        step.answered = True
        self.meet(scene, scene.encounter[self.fighter], step)

    def meet(self, scene: Scene, fighter: Fighter, step: Defending) -> None:
        """Play this answer out against the waiting blow."""
        raise NotImplementedError


class TakeHit(Answer, tag="take-hit"):
    """Letting a hit land, with no defence."""

    def meet(self, scene: Scene, fighter: Fighter, step: Defending) -> None:
        blows.land(scene, step.blow)


class Defence(Answer):
    """An answer that takes a roll."""

    modifier: int = 0

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("modifier", MODIFIERS, optional=True)

    def level(self, fight: Fight, blow: Blow) -> Level:
        """The effective skill against this blow, before any typed modifier."""
        raise NotImplementedError

    def means(self, fight: Fight, blow: Blow) -> str | None:
        """The name of the weapon or spell that defends, if one does."""
        return None

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        blow = fight.expect(Defending).blow
        level = self._against(fight, blow)
        return {"skill": level.total, "chance": level.chance, "means": self.means(fight, blow)}

    def meet(self, scene: Scene, fighter: Fighter, step: Defending) -> None:
        verdict = self.roll(scene, fighter, step.blow).verdict
        if verdict.fumble:
            injury.fall(scene, fighter)
            lanes.drop(scene, fighter)
        injury.keep_concentrating(scene, fighter, injury.DISTRACTED)
        if verdict.critical:
            blows.fumble(scene, step.blow)
        elif verdict.fumble:
            blows.land(scene, step.blow)
        elif not verdict.success:
            step.fail(scene, self.tag())

    def roll(self, scene: Scene, fighter: Fighter, blow: Blow) -> Trial:
        """Roll the defence, tell of it, and count it among those tried since the last turn."""
        fight = scene.encounter
        how = self.tag()
        level = self._against(fight, blow)
        means = self.means(fight, blow)
        trial = attempt(scene, fighter, how, level, means)
        figures = (self.modifier, trial.rolled.total, level.total, trial.outcome)
        scene.tell(Defended(fighter.id, blow.attacker, how, means, *figures))
        fighter.bout.defences.append(how)
        use_up(scene, fighter, *(["casting"] if how == INSTANT else ["defence", how]))
        if how == PARRY:
            fighter.bout.parries.append(fighter.item_of(fighter.weapon(means)).name)
        return trial

    def _against(self, fight: Fight, blow: Blow) -> Level:
        return self.level(fight, blow).add("typed", self.modifier)


class Dodge(Defence, tag=DODGE):
    """The defence that serves against any attack, any number of times."""

    def level(self, fight: Fight, blow: Blow) -> Level:
        return levels.dodge(fight, fight[self.fighter]).add("feint", -blow.feint)


class Block(Defence, tag=BLOCK):
    """The defence with a shield, once between a fighter's turns."""

    @classmethod
    def barred(cls, fighter: Fighter, step: Defending) -> str | None:
        if not fighter.shield:
            return "no-shield"
        if not fighter.can_block:
            return "hands-full"
        if step.blow.weapon.unblockable:
            return "unblockable"
        return "blocked-already" if BLOCK in fighter.bout.defences else None

    def level(self, fight: Fight, blow: Blow) -> Level:
        return levels.block(fight, fight[self.fighter]).add("feint", -blow.feint)


class Parry(Defence, tag=PARRY):
    """The defence with a weapon, against a melee attack or a thrown one.

    It takes the best use of what is in hand, and bare hands only by name or for want of that.
    """

    weapon: str | None = None

    @classmethod
    def barred(cls, fighter: Fighter, step: Defending) -> str | None:
        if step.blow.weapon.is_jet or (step.blow.weapon.is_ranged and not step.blow.weapon.thrown):
            return "cannot-parry-shot"
        if fighter.bout.stance is Stance.MOVE_AND_ATTACK:
            return "no-parry-after-moving"
        return super().barred(fighter, step) if parrying_weapons(fighter) else "nothing-parries"

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = [weapon.name for weapon in fighter.arms]
        yield Field("weapon", names, optional=True, lists_default=True)
        yield from super().fields(fight, fighter, picks)

    def check(self, fight: Fight) -> None:
        able = [weapon.name for weapon in parrying_weapons(fight[self.fighter])]
        require(self.weapon in (None, *able), "cannot-parry-with", means=self.weapon)

    def means(self, fight: Fight, blow: Blow) -> str:
        return self._best(fight, blow)[0].name

    def level(self, fight: Fight, blow: Blow) -> Level:
        return self._best(fight, blow)[1].add("feint", -blow.feint)

    def _best(self, fight: Fight, blow: Blow) -> tuple[Weapon, Level]:
        fighter = fight[self.fighter]
        able = [arm for arm in parrying_weapons(fighter) if self.weapon in (None, arm.name)]
        weapons = [weapon for weapon in able if not weapon.unarmed] or able
        ways = ((weapon, levels.parry(fight, fighter, weapon, blow.weapon)) for weapon in weapons)
        return max(ways, key=lambda way: way[1].total)


def parrying_weapons(fighter: Fighter) -> list[Weapon]:
    """The ready weapons that can parry now. An unbalanced one that has attacked cannot."""
    return [
        weapon
        for weapon in fighter.ready_weapons
        if weapon.parry is not None
        and not weapon.is_ranged
        and not (weapon.unbalanced and fighter.item_of(weapon).name == fighter.bout.attacked_with)
    ]


class Instant(Defence, tag=INSTANT):
    """A spell in place of a defence. It takes none of a defence's modifiers or tables."""

    option_names: ClassVar[Mapping[str, str]] = {"points": "energy"}

    spell: str = ""
    energy: int = 0

    @classmethod
    def barred(cls, fighter: Fighter, step: Defending) -> str | None:
        if not any(spell.kind in INSTANTS for spell in fighter.spells):
            return "no-instant-spells"
        if fighter.is_under(Condition.SILENCED):
            return "fighter-silenced"
        if fighter.is_dazed:
            return "fighter-stunned"
        return "cast-already" if INSTANT in fighter.bout.defences else None

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = [spell.name for spell in fighter.spells if spell.kind in INSTANTS]
        yield Field("spell", names)
        yield spell_energy.energy_field(fighter, picks, names, fight)
        yield from super().fields(fight, fighter, picks)

    def check(self, fight: Fight) -> None:
        spell = fight[self.fighter].spell(self.spell)
        blow = fight.expect(Defending).blow
        require(answers(spell, blow), "wrong-instant", spell=spell.name, means=blow.weapon.name)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        return {**super().preview(fight), **spell_energy.energy_label(self.energy)}

    def means(self, fight: Fight, blow: Blow) -> str:
        return self.spell

    def level(self, fight: Fight, blow: Blow) -> Level:
        return levels.casting(fight, fight[self.fighter], fight[self.fighter].spell(self.spell))

    def meet(self, scene: Scene, fighter: Fighter, step: Defending) -> None:
        spell = fighter.spell(self.spell)
        verdict = self.roll(scene, fighter, step.blow).verdict
        spell_energy.pay(scene, fighter, spell, self.energy, verdict)
        injury.keep_concentrating(scene, fighter, 0)
        if not verdict.success:
            step.fail(scene, INSTANT)
        elif spell.kind is Kind.ARMOUR:
            most = spell_energy.allowed(scene.encounter, fighter, spell)[-1]
            energy = spell_energy.raised(
                scene, fighter, self.energy, most if verdict.critical else 0
            )
            blows.land(
                scene, step.blow, extra_dr=spell_energy.roll_power(scene, fighter, spell, energy)
            )
        else:
            scene.tell(Warded(fighter.id, spell.name))


def answers(spell: Spell, blow: Blow) -> bool:
    """Whether an instant spell is of use against this blow."""
    return spell.kind in (Kind.ARMOUR, Kind.WARD if blow.weapon.is_ranged else Kind.SHIELD)


class Defending(Step, tag="defending"):
    """A hit that waits for its target's active defence."""

    reactive: ClassVar[bool] = True

    blow: Blow
    failed: str | None = None
    """The first defence of a double one."""
    answered: bool = False
    tries_again: str | None = None

    def seats(self, fight: Fight) -> list[Seat]:
        target = fight[self.blow.target]
        is_open = not self.answered and target.bout.stance is not Stance.ALL_OUT_ATTACK
        asks = is_open and target.can_act and self._has_a_defence(target)
        return [Seat(target.id)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Parry, Block, Dodge, Instant, TakeHit)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return fight.sensible_defence(fighter, self)

    def fail(self, scene: Scene, how: str) -> None:
        """Land the blow after a failed defence, unless a double defence has a try left."""
        target = scene.encounter[self.blow.target]
        if target.bout.stance is Stance.DOUBLE and self.failed is None:
            self.tries_again = how
        else:
            blows.land(scene, self.blow)

    def resolve(self, scene: Scene) -> None:
        target = scene.encounter[self.blow.target]
        if self.tries_again:
            scene.encounter.push(Defending(self.blow, self.tries_again))
        elif not self.answered and not target.gone and not target.dead:
            blows.land(scene, self.blow)

    def _has_a_defence(self, target: Fighter) -> bool:
        if self.failed != DODGE or not (Parry.barred(target, self) and Block.barred(target, self)):
            return True
        spells = (spell for spell in target.spells if answers(spell, self.blow))
        return not Instant.barred(target, self) and any(spells)


def deliver(scene: Scene, blow: Blow, *, is_unseen: bool) -> None:
    """Have a hit's target answer it. Against a blow from hiding there is no active defence."""
    if is_unseen:
        scene.tell(CaughtUnawares(blow.target))
        blows.land(scene, blow)
    else:
        scene.encounter.push(Defending(blow))
