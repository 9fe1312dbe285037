"""Declaring a round's action, with a stance or none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Refusal, Seat, Step, Verb, require
from rules.engine.ammunition import check_has_a_shot
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.conditions import check_may_attack, check_not_helpless, rouse, sleeping_friends
from rules.engine.powers import targets
from rules.engine.powers.notation import MAX_TARGETS, Condition
from rules.engine.refusal import Detail
from rules.engine.throws import total_of
from rules.sword_world import magic, spell_odds, totals
from rules.sword_world.fighter import Fighter, Plan
from rules.sword_world.stances import Stance

if TYPE_CHECKING:
    from rules.sword_world.aliases import Fight, Scene

_MOST_EXPANSION = 10
_MOST_POINTS = 25


class Declaring(Step, tag="declaring"):
    """One fighter's turn to declare. A declaration is final."""

    has_more_to_offer: ClassVar[bool] = True
    fighter: FighterId

    @property
    def takes_orders(self) -> bool:
        return True

    def seats(self, fight: Fight) -> list[Seat]:
        fighter = fight[self.fighter]
        asks = fighter.can_act and fighter.plan is None and fighter.initiative is not None
        return [Seat(self.fighter)] if asks and not fighter.is_under(Condition.SURPRISED) else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Attack, AttackInStance, Cast, Rouse)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return fight.sensible_declaration(fighter)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        return fight.advised_declaration(fighter)


class Declaration(Verb):
    """What a fighter says they will do this round, with a stance or none."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        _check_able(fighter)
        require(fight.agenda, "no-round")
        require(fighter.plan is None, "already-declared", fighter=fighter.id)
        step = fight.pending(Declaring)
        if step is None:
            raise Refusal("declarations-closed")
        first = step.fighter
        require(first == fighter.id, "declares-later", fighter=fighter.id, first=first)

    def plan(self, fight: Fight) -> Plan:
        """What is kept of the declaration until the fighter acts."""
        raise NotImplementedError

    def check(self, fight: Fight) -> None:
        if self._stance(fight):
            _check_may_take_stance(fight[self.fighter])

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        fight[self.fighter].plan = self.plan(fight)
        fight[self.fighter].stance = self._stance(fight)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        stance = self._stance(fight) or Stance("none")
        shifted = ("attack", "evasion", "strike", "protection")
        return {f"by_{total}": signed_text(getattr(stance, total)) for total in shifted}

    def _stance(self, fight: Fight) -> Stance | None:
        chosen = getattr(self, "option", None)
        return next((stance for stance in fight.stances if stance.name == chosen), None)


def _check_able(fighter: Fighter) -> None:
    check_not_helpless(fighter)
    require(fighter.can_act, "fighter-down", fighter=fighter.id)


def _check_may_take_stance(fighter: Fighter) -> None:
    require(not fighter.penalty, "no-stance-now", fighter=fighter.id, troubles=fighter.conditions)


def signed_text(number: int) -> str:
    """A number with its sign.

    As text, since a stance's figures are no secret of the fighter who takes it.
    """
    return f"{number:+}".replace("-", "−") if number else "0"


def _stance_field(fight: Fight, *, optional: bool = True) -> Field:
    return Field("option", [stance.name for stance in fight.stances], optional)


class Attack(Declaration, tag="attack"):
    """Declaring an attack on one target."""

    needs_stance: ClassVar[bool] = False

    target: FighterId
    option: str | None = None
    weapon: str | None = None
    modifier: int = 0
    pulled: bool = False

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        check_may_attack(fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        foes = [foe.id for foe in fight.foes_of(fighter) if foe.is_standing]
        yield Field("target", foes, unlisted=[other.id for other in fight if other is not fighter])
        yield _stance_field(fight, optional=not cls.needs_stance)
        if fighter.weapons and not fighter.monster:
            names = [weapon.name for weapon in fighter.weapons]
            yield Field("weapon", names, optional=True, lists_default=True)
        elif fighter.monster and fighter.attacks:
            yield Field("weapon", [attack.name for attack in fighter.attacks], optional=True)
        yield Field("modifier", MODIFIERS, optional=True)
        if fight.settings.lethal:
            yield Field("pulled", [True], optional=True)

    def check(self, fight: Fight) -> None:
        require(fight[self.target].is_standing, "target-out", target=self.target)
        fighter = fight[self.fighter]
        weapon = fighter.weapon(self.weapon)
        needs, has = weapon.required_strength, fighter.usable_strength
        require(
            fighter.can_wield(weapon), "weapon-too-heavy", weapon=weapon.name, needs=needs, has=has
        )
        if weapon.shoots:
            check_has_a_shot(fighter, weapon.name)
        super().check(fight)

    def plan(self, fight: Fight) -> Plan:
        fighter = fight[self.fighter]
        means = self.weapon if fighter.monster else fighter.weapon(self.weapon).name
        return Plan("attack", self.target, means, modifier=self.modifier, pulled=self.pulled)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        fighter = fight[self.fighter]
        stance = self._stance(fight)
        weapon = fighter.weapon(self.weapon)
        bonus = total_of(totals.attack(fight, fighter, weapon))
        bonus += self.modifier + (stance.attack if stance else 0)
        return {**super().preview(fight), "weapon": weapon.name, "bonus": bonus}


class AttackInStance(Attack, tag="attack-in-stance"):
    """Declaring an attack, with the stance asked for, so that taking one is two presses."""

    needs_stance: ClassVar[bool] = True
    has_many_ways: ClassVar[bool] = True

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        _check_may_take_stance(fighter)
        has_foe = any(foe.is_standing for foe in fight.foes_of(fighter))
        require(has_foe, "nothing-to-pick", field="target")


class Cast(Declaration, tag="cast"):
    """Declaring a spell. Between fights, one that is not hostile is cast at once."""

    is_spell: ClassVar[bool] = True
    option_names: ClassVar[Mapping[str, str]] = {"points": "boost"}

    spell: str
    target: FighterId
    option: str | None = None
    modifier: int = 0
    boost: int = 0
    duration: int = 1
    certainty: int = 1
    amount: int = 1

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.spells, "no-spells", fighter=fighter.id)
        if fight.is_at_leisure:
            _check_able(fighter)
        else:
            super().admit(fight, fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        known = {spell.name: spell for spell in fighter.spells}
        yield Field("spell", list(known))
        spell = known.get(str(picks.get("spell")))
        yield targets.target_field(fight, fighter, spell, most=MAX_TARGETS)
        if fight.agenda:
            yield _stance_field(fight)
        yield Field("modifier", MODIFIERS, optional=True)
        yield Field("boost", range(1, _MOST_EXPANSION), optional=True)
        if spell and any(clause.lasts for clause in spell.clauses(fighter.vocabulary)):
            yield Field("duration", range(2, _MOST_EXPANSION + 1), optional=True)
        if spell and magic.is_by_the_point(spell):
            yield Field("amount", range(2, _MOST_POINTS + 1), optional=True)
        elif spell and magic.is_rated(spell):
            yield Field("certainty", range(2, _MOST_EXPANSION + 1), optional=True)

    def check(self, fight: Fight) -> None:
        caster, plan = fight[self.fighter], self.plan(fight)
        spell, aimed_at = caster.spell(self.spell), self._aimed_at(fight)
        require(fight.agenda or not targets.is_hostile(caster, spell), "no-round")
        targets.check_may_cast(caster, spell)
        magic.check_castable(caster, spell, plan, fight.settings)
        for key in aimed_at:
            require(magic.can_reach(spell, fight[key]), "target-out", target=key)
        require(aimed_at, "nothing-to-pick", field="target")
        if any(fight[key].side != caster.side for key in aimed_at):
            check_may_attack(caster)
        super().check(fight)

    def _aimed_at(self, fight: Fight) -> list[FighterId]:
        caster = fight[self.fighter]
        return targets.named(fight, caster, caster.spell(self.spell), self.target)

    def plan(self, fight: Fight) -> Plan:
        aimed_at = self._aimed_at(fight)
        plan = Plan("cast", next(iter(aimed_at), None), self.spell, modifier=self.modifier)
        plan.targets = aimed_at if len(aimed_at) > 1 else []
        plan.boost, plan.duration = self.boost, self.duration
        plan.points = max(self.certainty, self.amount)  # No spell takes both.
        return plan

    def needs_confirming(self, fight: Fight) -> bool:
        caster = fight[self.fighter]
        spell = caster.spell(self.spell)
        return targets.harms_a_friend(fight, caster, spell, self._aimed_at(fight))

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        if fight.agenda:
            super().perform(scene)
        else:
            first = fight[self._aimed_at(fight)[0]]
            magic.cast(scene, fight[self.fighter], first, self.plan(fight))

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        caster, plan = fight[self.fighter], self.plan(fight)
        cost = magic.cost_of(caster, caster.spell(self.spell), plan, fight.settings)
        return {**super().preview(fight), "cost": cost, **spell_odds.figures(fight, caster, plan)}


class Rouse(Declaration, tag="rouse"):
    """Declaring that one wakes a sleeping friend. Between fights it is done at once."""

    target: FighterId

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        if fight.is_at_leisure:
            _check_able(fighter)
        else:
            super().admit(fight, fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [friend.id for friend in sleeping_friends(fight, fighter)])

    def plan(self, fight: Fight) -> Plan:
        return Plan("rouse", self.target)

    def perform(self, scene: Scene) -> None:
        if scene.encounter.agenda:
            super().perform(scene)
        else:
            rouse(scene, scene.encounter[self.fighter], scene.encounter[self.target])


class Other(Declaration, tag="other"):
    """Any deed in words, for the GM to settle."""

    text: str
    option: str | None = None

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield _stance_field(fight)
        yield Field("text", None)

    def plan(self, fight: Fight) -> Plan:
        return Plan("other", text=self.text)


class Pass(Declaration, tag="pass"):
    """Declaring no action, though a stance may still be taken."""

    option: str | None = None

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield _stance_field(fight)

    def plan(self, fight: Fight) -> Plan:
        return Plan("pass")
