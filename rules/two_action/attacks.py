"""The four attacks, and the finishing blow."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, ClassVar, Self

from rules.engine import Field, FighterId, Refusal, require
from rules.engine.ammunition import spend_shot
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.conditions import check_may_attack
from rules.engine.refusal import Detail
from rules.two_action import formation, harm
from rules.two_action.actions import Action, check_affordable
from rules.two_action.blows import Blow, Kind
from rules.two_action.events import ActionLost, Charged, Slew, SteppedUp
from rules.two_action.exchanges import begin_exchange
from rules.two_action.fighter import Fighter, Response, Row
from rules.two_action.fronts import check_fronts, show_to
from rules.two_action.gear import Weapon

if TYPE_CHECKING:
    from rules.two_action.aliases import Fight, Scene

_COSTS = {Kind.MELEE: 2, Kind.QUICK: 1, Kind.CHARGE: 2, Kind.SHOT: 1}
_ONCE_A_ROUND = (Kind.QUICK, Kind.SHOT)


class Attack(Action):
    """An attack. Each kind has its own verb for the menu, and `option` turns any into another."""

    refusals_for_any_target: ClassVar[Collection[str]] = ("once-a-round", "must-stand", "engaged")
    target: FighterId
    weapon: str | None = None
    option: str | None = None
    metres: int | None = None
    modifier: int = 0

    @classmethod
    def kind_for(cls, fighter: Fighter, weapon: object, option: object) -> Kind:
        """The kind that `option` names, or else this verb's own, changed to suit the weapon."""
        if option in _COSTS:
            return Kind(str(option))
        usual = Kind(cls.tag())
        named = fighter.weapon(str(weapon)) if weapon else None
        if named and named.ranged != (usual is Kind.SHOT):
            return Kind.SHOT if named.ranged else Kind.MELEE
        return usual

    @classmethod
    def listed_price(cls, fighter: Fighter) -> Detail:
        return str(_COSTS[Kind(cls.tag())])

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        foes = fight.foes_of(fighter)
        standing = [foe.id for foe in foes if foe.is_present and not foe.is_down]
        yield Field("target", standing, unlisted=[foe.id for foe in foes])
        kind = cls.kind_for(fighter, picks.get("weapon"), picks.get("option"))
        held = [weapon.name for weapon in fighter.held(ranged=kind is Kind.SHOT)]
        carried = [weapon.name for weapon in fighter.weapons]
        yield Field("weapon", held, optional=True, unlisted=carried, lists_default=True)
        kinds = [option.value for option in _COSTS]
        listed = kinds if cls is MeleeAttack else []
        yield Field("option", listed, optional=True, unlisted=kinds, lists_default=True)
        if kind is Kind.CHARGE:
            yield Field("metres", fighter.charge_metres)
        yield Field("modifier", MODIFIERS, optional=True)

    @classmethod
    def means(cls, fighter: Fighter) -> Sequence[str]:
        ranged = cls.tag() == Kind.SHOT
        held = fighter.held(ranged=ranged)
        names = [weapon.name for weapon in held if not ranged or weapon.is_ready]
        return [""] if len(names) == 1 else names

    @classmethod
    def planned(cls, holder: FighterId, means: str, response: Response, foe: FighterId) -> Self:
        return cls(holder, foe, means or None)

    def kind(self, fight: Fight) -> Kind:
        return self.kind_for(fight[self.fighter], self.weapon, self.option)

    def name(self, fight: Fight) -> str:
        return self.kind(fight).value

    def cost(self, fight: Fight) -> int:
        return _COSTS[self.kind(fight)]

    def provokes(self, fight: Fight) -> bool:
        return self.name(fight) in fight.settings.provokers

    def check(self, fight: Fight) -> None:
        fighter, target, kind = fight[self.fighter], fight[self.target], self.kind(fight)
        check_may_attack(fighter)
        require(kind not in fighter.used, "once-a-round", action=kind.value)
        super().check(fight)
        _check_weapon(fighter, self._weapon(fight), kind)
        require(target.is_present, "target-out", target=target.id)
        if kind is Kind.SHOT:
            require(not formation.needs_line(fighter, target), "no-line", target=target.id)
        elif kind is Kind.CHARGE:
            _check_charger(fight, fighter)
            require(not formation.is_screened(fight, target), "screened", target=target.id)
        else:
            check_reach(fight, fighter, target)

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        fight = scene.encounter
        kind, weapon = self.kind(fight), self._weapon(fight)
        if weapon is None:
            scene.tell(ActionLost(fighter.id, kind.value))
            return
        if kind in _ONCE_A_ROUND:
            fighter.used.append(kind.value)
        begin_exchange(fight, Blow(fighter.id, self.target, copy(weapon), kind, self.modifier))
        if kind is Kind.SHOT:
            weapon.fire()
            if weapon.ammo is None:
                spend_shot(scene, fighter, weapon.name)
        elif kind is Kind.CHARGE:
            _close_in(scene, fighter, fight[self.target], self.metres or 0)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        kind, weapon = self.kind(fight), self._weapon(fight)
        is_risky = self.provokes(fight) and bool(formation.engaged_with(fight, fight[self.fighter]))
        blow = Blow(self.fighter, self.target, weapon, kind, self.modifier) if weapon else None
        terms = {"kind": kind.value, "cost": str(_COSTS[kind]), "provokes": is_risky}
        return {**terms, **(blow.figures(fight) if blow else {})}

    def _weapon(self, fight: Fight) -> Weapon | None:
        """The named weapon, or else the first in hand that suits, a loaded one before others."""
        fighter = fight[self.fighter]
        if self.weapon:
            return fighter.weapon(self.weapon)
        held = fighter.held(ranged=self.kind(fight) is Kind.SHOT)
        return min(held, key=lambda weapon: weapon.ranged and not weapon.is_ready, default=None)


class MeleeAttack(Attack, tag=Kind.MELEE.value):
    """One melee attack, for both actions."""


class QuickAttack(Attack, tag=Kind.QUICK.value):
    """A melee attack at −2 for one action, once a round."""


class Charge(Attack, tag=Kind.CHARGE.value):
    """Run in and attack at −2. A hit adds a further Body to the damage."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        """Asked here too, so that a menu need not try every target at every distance."""
        super().admit(fight, fighter)
        _check_charger(fight, fighter)
        check_affordable(fighter, cls.tag(), _COSTS[Kind.CHARGE])
        require(fighter.held(ranged=False), "no-melee-weapon", fighter=fighter.id)


class Shoot(Attack, tag=Kind.SHOT.value):
    """One ranged attack for one action, once a round."""


def _check_weapon(fighter: Fighter, weapon: Weapon | None, kind: Kind) -> None:
    shoots = kind is Kind.SHOT
    if weapon is None:
        raise Refusal("no-ranged-weapon" if shoots else "no-melee-weapon", fighter=fighter.id)
    require(weapon.ranged == shoots, "wrong-weapon", weapon=weapon.name, action=kind.value)
    require(weapon.in_hand, "not-in-hand", weapon=weapon.name)
    if shoots:
        require(fighter.has_a_shot(weapon), "no-ammunition", weapon=weapon.name)
        require(weapon.is_ready, "not-loaded", weapon=weapon.name)


def check_reach(fight: Fight, fighter: Fighter, target: Fighter) -> None:
    """Refuse a target who is out of melee reach."""
    require(fighter.in_front, "not-in-front", fighter=fighter.id)
    require(formation.in_contact(fight, fighter.unit, target.unit), "no-contact", target=target.id)
    require(not formation.is_screened(fight, target), "screened", target=target.id)


def _check_charger(fight: Fight, fighter: Fighter) -> None:
    require(not fighter.prone, "must-stand", fighter=fighter.id)
    is_engaged = formation.engaged_with(fight, fighter)
    require(not is_engaged, "engaged", fighter=fighter.id, action=Kind.CHARGE.value)


def _close_in(scene: Scene, charger: Fighter, target: Fighter, metres: int) -> None:
    fight = scene.encounter
    formation.move_to(fight, charger, Row.FRONT)
    formation.set_contact(fight, charger.unit, target.unit, touching=True)
    scene.tell(Charged(charger.id, target.id, metres))
    # A charge engages its target, so it is too late for a friend to step up instead.
    if target.can_act and not target.in_front:
        formation.move_to(fight, target, Row.FRONT)
        scene.tell(SteppedUp(target.id, collapsed=False))
    if charger.is_seen:  # No question may come between a charge from hiding and its blow.
        check_fronts(fight)


class Finish(Action, tag="finish"):
    """A finishing blow, which kills the unconscious outright. It needs reach, but no weapon."""

    is_free_at_leisure: ClassVar[bool] = True
    target: FighterId

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        foes = sorted(fight.foes_of(fighter), key=lambda foe: not foe.is_unconscious)
        yield Field("target", [foe.id for foe in foes])

    @classmethod
    def planned(cls, holder: FighterId, means: str, response: Response, foe: FighterId) -> Self:
        return cls(holder, response.target or foe)

    def check(self, fight: Fight) -> None:
        target = fight[self.target]
        require(target.is_present, "target-out", target=target.id)
        require(target.is_unconscious, "not-unconscious", target=target.id)
        super().check(fight)
        if not fight.is_at_leisure:
            check_reach(fight, fight[self.fighter], target)

    def resolve(self, scene: Scene, fighter: Fighter) -> None:
        target = scene.encounter[self.target]
        if target.is_present and target.is_unconscious:
            show_to(scene, fighter, [target.id])
            target.dead = True
            scene.tell(Slew(fighter.id, target.id))
            harm.settle(scene.encounter, target)
        else:
            scene.tell(ActionLost(fighter.id, self.tag()))
