"""What a game supplies for its powers to work, and one use of a power."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from rules.dice.arithmetic import ceil_div
from rules.engine.fighters import Effect, Fighter, FighterId, Health
from rules.engine.formulas import formula
from rules.engine.powers.notation import EVERYTHING, Clause, Mark, Vocabulary
from rules.engine.powers.power import Power

if TYPE_CHECKING:
    from rules.engine.commands import Verb
    from rules.engine.encounter import Encounter
    from rules.engine.scene import Scene

E = TypeVar("E", bound="Encounter[Any, Any]")
F = TypeVar("F", bound=Fighter)
PLENTY = 9999
"""More than anyone has of anything."""


class Casting(Struct, omit_defaults=True):
    """One use of a power that has gone off. It needs nothing more from its caster's sheet."""

    power: str
    does: str
    caster: FighterId | None
    """None for the GM's own hand, and for one who has left since."""
    targets: list[FighterId]
    points: int = 1
    resist: str | None = None
    family: str | None = None
    strength: int = 1
    """Against wards and dispelling."""
    boost: int = 0
    """Further strength against wards alone."""
    rounds: int | None = None
    """How long its effects last where it does not say. None is until they are ended."""
    stretch: int = 1
    """What every duration is multiplied by."""
    total: int = 0
    """What the game sets against a resistance, such as the casting total."""
    natural: int = 0
    """The casting's dice alone, for a game in which they matter."""
    bonus: int = 0
    """What the caster adds to its dice, for a game in which they add something."""
    location: str | None = None
    weapon: str | None = None
    """The target's weapon that it is cast on, if not the one in use."""

    @classmethod
    def of(
        cls, power: Power, caster: Fighter, targets: list[FighterId], points: int = 1
    ) -> Casting:
        """A casting that is as strong as its points. The game then sets what else it needs."""
        casting = cls(power.name, power.working, caster.id, targets, points, strength=points)
        casting.resist, casting.family = power.resist, power.family
        return casting


class Clash(NamedTuple):
    """What comes of a power's meeting a ward."""

    is_stopped: bool
    ward_falls: bool = False


class Magic(Generic[E, F]):
    """A game's part in its powers: how they are resisted, and what their words mean there."""

    vocabulary = Vocabulary()

    # What a game must supply

    def resists(self, scene: Scene[E], casting: Casting, target: F) -> bool:
        """Roll whatever `casting.resist` calls for."""
        raise NotImplementedError

    # What a game may supply

    def verb_for(self, encounter: E, fighter: F, power: Power | None) -> type[Verb]:
        """The verb by which this power is used just now, or with None the fighter's usual one."""
        return next(verb for verb in encounter.verbs if verb.is_spell)

    def rehearse(self, scene: Scene[E], spell: Verb) -> None:
        """For the odds: clear the agenda, and have this legal spell cast now, as between fights."""
        scene.encounter.agenda, scene.encounter.finished = [], True
        spell.perform(scene)

    def damage(
        self, scene: Scene[E], casting: Casting, clause: Clause, target: F, resisted: bool
    ) -> None:
        """Deal a clause's damage. Unless a game says otherwise, no armour stops it."""
        if amount := self.roll(scene, casting, clause, target, resisted):
            scene.encounter.harm(scene, target, amount, clause.location, clause.type)

    def heal(self, scene: Scene[E], casting: Casting, clause: Clause, target: F) -> None:
        amount = self.can_heal(target) and self.roll(scene, casting, clause, target, False)
        if amount and target.health is not Health.UNHURT and target.hp < target.max_hp:
            scene.encounter.heal(scene, target, amount, clause.location)

    def can_heal(self, target: F) -> bool:
        """Whether healing does anything for this fighter, as it may not for the fallen."""
        return True

    def roll(
        self, scene: Scene[E], casting: Casting, clause: Clause, target: F, resisted: bool
    ) -> int:
        """A clause's amount. One that is reduced by resisting it is halved, rounding up."""
        if clause.amount == EVERYTHING:
            return PLENTY
        times = clause.times(casting.points)
        dice, bonus = formula(clause.amount)
        amount = bonus * times
        if dice:
            roller = scene.encounter[casting.caster or target.id]
            amount = scene.roll(roller, "power-dice", dice * times, amount, casting.power).total
        return max(0, ceil_div(amount, 2) if resisted and Mark.REDUCED in clause.marks else amount)

    def mean(self, caster: F, power: Power, clause: Clause, points: int) -> float:
        """About what a clause's amount comes to, for default choices."""
        if clause.amount == EVERYTHING:
            return caster.max_hp
        dice = formula(clause.amount)
        return (dice.minimum + dice.maximum) / 2 * clause.times(points)

    def most(self, fighter: F, pool: str) -> int:
        """How far one of the vocabulary's pools can be restored."""
        return PLENTY

    def bring_about(self, scene: Scene[E], casting: Casting, result: str, target: F) -> None:
        """Carry out one of the vocabulary's results."""

    def weapon_in_use(self, fighter: F, casting: Casting) -> str | None:
        """The name of the weapon that a clause `on weapon` falls on."""
        return None

    def area(self, encounter: E, caster: F, centre: F) -> list[F]:
        """Who is caught in an area around a fighter. With no map, it is that fighter's side."""
        return [centre, *(ally for ally in encounter.allies_of(centre) if ally is not caster)]

    def meets_ward(self, scene: Scene[E], casting: Casting, target: F, ward: Effect) -> Clash:
        """A ward stops the foes' powers that are no stronger than it is."""
        caster = scene.encounter[casting.caster] if casting.caster else None
        is_foes = caster is None or caster.side != target.side
        return Clash(is_foes and casting.strength + casting.boost <= ward.ward)

    def dispels(self, scene: Scene[E], casting: Casting, effects: list[Effect]) -> list[Effect]:
        """Which of these effects a dispelling ends: the strongest first, while its strength lasts."""
        ended, left = [], casting.strength
        for effect in sorted(effects, key=lambda effect: -effect.strength):
            if effect.strength <= left:
                ended.append(effect)
                left -= effect.strength
        return ended

    def keeps_concentration(self, scene: Scene[E], caster: F) -> bool:
        """Whether a caster who has been hurt goes on concentrating."""
        return False

    def after_condition(self, scene: Scene[E], fighter: F, condition: str) -> None:
        """Cancel whatever a new condition forbids of what the fighter has declared or begun."""
