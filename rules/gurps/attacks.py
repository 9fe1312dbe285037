"""Attack, All-Out Attack, Move and Attack, and Feint, as they are chosen."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from rules.engine import Field, FighterId, Refusal, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.conditions import check_may_attack
from rules.engine.refusal import Detail
from rules.gurps import ammunition, blows, lanes, striking
from rules.gurps.damage import Damage
from rules.gurps.fighter import Fighter, Lane, Stance
from rules.gurps.gear import Weapon
from rules.gurps.lanes import BACK, FRONT
from rules.gurps.rolls import Level
from rules.gurps.striking import ALL_OUT, MOVING, Option, Striking, Swing
from rules.gurps.turns import Action

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class AtFoe(Action):
    """An action with a weapon, at one foe."""

    target: FighterId
    weapon: str | None = None
    modifier: int = 0

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        check_may_attack(fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        foes = [foe for foe in fight.foes_of(fighter) if foe.is_standing]
        foes.sort(key=lambda foe: (foe.id != fighter.bout.target, foe.lane is BACK))
        yield Field("target", [foe.id for foe in foes], unlisted=list(fight.fighters))
        yield from cls.options()
        weapons = (fighter.bout.missile, *fighter.arms)
        names = dict.fromkeys(weapon.name for weapon in weapons if weapon)
        yield Field("weapon", list(names), optional=True, lists_default=True)
        yield Field("modifier", MODIFIERS, optional=True)

    @classmethod
    def options(cls) -> Iterator[Field]:
        """The fields, if any, that ask in what way the action is made."""
        return iter(())

    def check_possible(self, fight: Fight) -> None:
        fighter, target = fight[self.fighter], fight[self.target]
        require(target.is_standing, "target-out", target=target.id)
        require(target.side != fighter.side, "not-a-foe", target=target.id)
        require(fighter.has_weapon(self.weapon), "not-in-hand", means=self.weapon)
        weapon = fighter.weapon(self.weapon)
        require(not fighter.item_of(weapon).lies, "weapon-dropped", means=weapon.name)
        require(fighter.is_ready(weapon), "not-in-hand", means=weapon.name)
        ammunition.check_has_a_shot(fighter, weapon)
        require(not weapon.loading, "not-loaded", means=weapon.name, turns=weapon.loading)
        self.check_manner(fight, fighter, target, weapon)
        self.level(fight).check_may_try()

    def check_manner(self, fight: Fight, fighter: Fighter, target: Fighter, weapon: Weapon) -> None:
        """Refuse a way of attacking that the weapon or the engagement does not allow.

        Without moving, a blade serves only against the foe with whom one is engaged.
        """
        engaged = fighter.bout.target
        if weapon.is_ranged or engaged is None:
            return
        require(engaged == target.id, "changes-target", fighter=fighter.id, target=engaged)
        require(not fighter.bout.must_pursue, "pursues", fighter=fighter.id, target=engaged)

    def perform(self, scene: Scene) -> None:
        """The weapon is settled now, so that one lost to an interruption does not become a fist."""
        weapon = scene.encounter[self.fighter].weapon(self.weapon)
        Action.perform(replace(self, weapon=weapon.name), scene)

    def swing(self) -> Swing:
        """The roll to hit that this action calls for."""
        return Swing(self.fighter, self.target, self.weapon, None, self.modifier)

    def lanes_at_contact(self, fight: Fight) -> tuple[Lane, Lane]:
        """The attacker's lane and the target's, as they will be when the dice are rolled."""
        return fight[self.fighter].lane, fight[self.target].lane

    def level(self, fight: Fight) -> Level:
        """The effective skill at contact. A target out of reach is refused."""
        origin, lane = self.lanes_at_contact(fight)
        if (level := self.swing().level(fight, origin, lane)) is None:
            means = fight[self.fighter].weapon(self.weapon).name
            raise Refusal("out-of-reach", means=means, target=self.target, origin=origin, lane=lane)
        return level

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        means = fight[self.fighter].weapon(self.weapon).name
        if not self.is_possible(fight):
            return {"means": means}
        level = self.level(fight)
        return {"means": means, "skill": level.total, "chance": level.chance}


class Attack(AtFoe, tag="attack"):
    """Any of the three manoeuvres that attack, by its option."""

    choices: ClassVar[Sequence[str]] = tuple(option.value for option in Option)

    option: str | None = None

    @classmethod
    def options(cls) -> Iterator[Field]:
        yield Field("option", cls.choices, optional=True)

    @property
    def manoeuvre(self) -> str:
        if self.option is None:
            return "attack"
        return (Stance.ALL_OUT_ATTACK if self.option in ALL_OUT else Stance.MOVE_AND_ATTACK).value

    def check_manner(self, fight: Fight, fighter: Fighter, target: Fighter, weapon: Weapon) -> None:
        fits = self.option in (None, *striking.options_for(weapon))
        require(fits, "wrong-option", option=self.option, means=weapon.name)
        if self.option not in MOVING:
            super().check_manner(fight, fighter, target, weapon)
        elif self.lanes_at_contact(fight) != (fighter.lane, target.lane):
            require(not fighter.prone, "prone-cannot-move", fighter=fighter.id)
            require(fighter.move, "rooted", fighter=fighter.id)
            require(fighter.lane is FRONT or lanes.has_room(fight, fighter.side), "front-full")
        else:
            require(self.option != Option.ADVANCE_AND_SHOOT, "nowhere-to-advance")

    def swing(self) -> Swing:
        option = Option(self.option) if self.option else None
        return Swing(self.fighter, self.target, self.weapon, option, self.modifier)

    def lanes_at_contact(self, fight: Fight) -> tuple[Lane, Lane]:
        """Moving takes the attacker to the front, and closes if the target's front is empty."""
        fighter, target = fight[self.fighter], fight[self.target]
        is_shot = self.option == Option.MOVE_AND_ATTACK and fighter.weapon(self.weapon).is_ranged
        if self.option not in MOVING or is_shot:
            return fighter.lane, target.lane
        return FRONT, target.lane if lanes.is_held(fight, target.side) else FRONT

    def begin(self, scene: Scene, fighter: Fighter) -> None:
        if self.option is None:
            return
        target = scene.encounter[self.target]
        origin, lane = self.lanes_at_contact(scene.encounter)
        fighter.bout.stance = Stance(self.manoeuvre)
        if origin is not fighter.lane:
            lanes.change_lane(scene, fighter, origin)
        if lane is not target.lane:
            lanes.make_contact(scene, fighter, target.side)

    def may_finish(self, fight: Fight) -> bool:
        return self.swing().can_be_made(fight)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        swing = self.swing()
        if self.option == Option.DOUBLE:
            swing.weapon = fighter.weapon(self.weapon).name
            scene.encounter.push(Striking(swing, was_prone=fighter.prone))
        elif self.option == Option.FEINT:
            won = striking.feint(scene, swing)
            if won and won.penalty > striking.opening_on(fighter, self.target):
                fighter.bout.opening = won
        striking.strike(scene, swing)

    def needs_confirming(self, fight: Fight) -> bool:
        return self.abandons_a_spell(fight) or fight[self.fighter].weapon(self.weapon).area

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        fighter = fight[self.fighter]
        weapon = fighter.weapon(self.weapon)
        spread = blast(fight, fight[self.target], fighter.damage_of(weapon)) if weapon.area else {}
        return {**super().preview(fight), "bursts": weapon.area, **spread}


class AllOutAttack(Attack, tag="all-out-attack"):
    """An attack that gives up all defence, and asks which kind of All-Out Attack it is."""

    @classmethod
    def options(cls) -> Iterator[Field]:
        yield Field("option", [option.value for option in ALL_OUT])


class MoveAndAttack(Attack, tag="move-and-attack"):
    """An attack on the move, at a penalty and with no parry until the next turn."""

    option: str | None = Option.MOVE_AND_ATTACK.value

    @classmethod
    def options(cls) -> Iterator[Field]:
        yield Field("option", [way.value for way in MOVING], optional=True, lists_default=True)


class Feint(AtFoe, tag="feint"):
    """A contest of skill that lowers a foe's defences against the feinter's next turn."""

    def check_manner(self, fight: Fight, fighter: Fighter, target: Fighter, weapon: Weapon) -> None:
        require(not weapon.is_ranged, "wrong-option", option=self.tag(), means=weapon.name)
        super().check_manner(fight, fighter, target, weapon)

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        fighter.bout.next_opening = striking.feint(scene, self.swing())


def blast(fight: Fight, centre: Fighter, full: Damage) -> dict[str, Detail]:
    """Whom a burst would catch at each of its strengths, leaving out those who are in hiding."""
    seen = [(victim, dice) for victim, dice in blows.caught(fight, centre, full) if victim.is_seen]
    found: dict[str, Detail] = {"centre": centre.id, "full": str(full)}
    for fewer, ring in enumerate(("near", "middle", "far"), 1):
        share = full.less_dice(fewer)
        found[ring] = [victim.id for victim, dice in seen if dice == share]
        found[f"{ring}_dice"] = str(share)
    return found
