"""The actions, each of which is declared in the same way on a turn and as a reaction."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.beast_bind import checks, entitlement, ranges
from rules.beast_bind.deeds import (
    Action,
    Deed,
    Way,
    can_affect,
    check_possible,
    is_possible,
    targets_of,
)
from rules.beast_bind.events import Passed
from rules.beast_bind.fighter import Fighter, Kind, Life, Spot
from rules.beast_bind.forms import tell_of_the_unleashed
from rules.beast_bind.gear import Form, Technique, Use, Weapon
from rules.beast_bind.passions import PASSION_VALUES
from rules.engine import Field, FighterId, Refusal, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.conditions import sleeping_friends
from rules.engine.fighters import NOBODY, SEVERAL
from rules.engine.formulas import formula
from rules.engine.powers import targets
from rules.engine.refusal import Detail

if TYPE_CHECKING:
    from rules.beast_bind.aliases import Fight, Scene

APART = "apart"


class Declaration(Verb):
    """The declaring of an action. Its `option` picks the way of reacting, if there are several."""

    suits_leisure: ClassVar[bool] = False
    suits_the_fallen: ClassVar[bool] = False

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        if not (cls.suits_the_fallen and fighter.life is Life.FALSE_DEATH):
            fighter.check_ready()
        require(cls.suits_leisure or fight.agenda, "no-round")
        if not entitlement.ways_to_act(fight, fighter):
            raise entitlement.why_not(fight, fighter)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield from cls.own_fields(fight, fighter, picks)
        if fight.window:
            ways = [way.value for way in entitlement.ways_to_act(fight, fighter)]
            yield Field("option", ways, optional=True, lists_default=True)

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        """The fields of this action, to which `fields` adds the way of reacting."""
        return iter(())

    def intent(self, fight: Fight) -> Deed:
        """What the fighter means to do, before it is settled by what right."""
        raise NotImplementedError

    def deed(self, fight: Fight) -> Deed:
        """The intent, with the way that entitles the fighter to it and any waiver."""
        deed, fighter = self.intent(fight), fight[self.fighter]
        chosen = getattr(self, "option", None)
        deed.way = Way(chosen) if chosen else entitlement.ways_to_act(fight, fighter)[0]
        deed.waived = fighter.waived
        return deed

    def check(self, fight: Fight) -> None:
        check_possible(fight, self.deed(fight))

    def perform(self, scene: Scene) -> None:
        scene.encounter.propose(scene, self.deed(scene.encounter))


def _others(fight: Fight, fighter: Fighter) -> list[FighterId]:
    return [other.id for other in fight if other is not fighter]


def worth(fight: Fight, fighter: Fighter, weapon: Weapon) -> int:
    """A rough measure for choosing between attacks: the target number times the damage."""
    damage = formula(weapon.damage)
    goal = min(max(checks.to_attack(fighter, weapon).goal(fight), 2), 11)
    count = 1
    if weapon.area:
        count = sum(foe.is_seen or not fighter.pc for foe in ranges.area_of(fight, fighter))
    return goal * (damage.minimum + damage.maximum) * count


class Attack(Declaration, tag="attack"):
    """An attack, by default with the best weapon that reaches. An area attack needs no target."""

    alternatives: ClassVar[Sequence[str]] = ("weapon",)
    target: FighterId = NOBODY
    weapon: str | None = None
    modifier: int = 0
    option: str | None = None

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = [weapon.name for weapon in fighter.attacks]
        yield Field("weapon", names, optional=True, lists_default=True)
        is_area = picks.get("weapon") in [weapon.name for weapon in fighter.weapons if weapon.area]
        foes = [foe.id for foe in fight if foe.side != fighter.side and foe.is_standing]
        yield Field("target", foes, optional=is_area, unlisted=_others(fight, fighter))
        yield Field("modifier", MODIFIERS, optional=True)

    def intent(self, fight: Fight) -> Deed:
        return self._with(fight, self.weapon or self._best_weapon(fight).name)

    def _with(self, fight: Fight, weapon: str) -> Deed:
        waived = fight[self.fighter].waived
        return Deed(
            self.fighter, Action.ATTACK, self.target or None, weapon, self.modifier, waived=waived
        )

    def _best_weapon(self, fight: Fight) -> Weapon:
        """If none will do, the nearest miss, so that the refusal says what would help."""
        fighter, target = fight[self.fighter], fight[self.target]
        attacks = fighter.attacks
        if len(attacks) == 1:
            return attacks[0]
        distance = ranges.between(fight, fighter, target)
        reaching = [weapon for weapon in attacks if ranges.reaches(weapon, distance)]
        # An area can be drawn by the GM, and a waiver lets any weapon reach.
        hopeful = [one for one in attacks if one in reaching or one.area or fighter.waived]
        working = [weapon for weapon in hopeful if self._works(fight, weapon, target)]
        best = (
            [weapon for weapon in working if weapon in reaching] or working or reaching or attacks
        )
        return max(best, key=lambda one: worth(fight, fighter, one)) if len(best) > 1 else best[0]

    def _works(self, fight: Fight, weapon: Weapon, target: Fighter) -> bool:
        deed = self._with(fight, weapon.name)
        return is_possible(fight, deed) and target in targets_of(fight, deed)

    def check(self, fight: Fight) -> None:
        deed = self.deed(fight)
        check_possible(fight, deed)
        if self.target:
            is_reached = fight[self.target] in targets_of(fight, deed)
            require(is_reached, "not-in-area", target=self.target)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        fighter = fight[self.fighter]
        weapon = fighter.weapon(self.intent(fight).means)
        chance = checks.to_attack(fighter, weapon, self.modifier).chance(fight)
        aim = "all-foes" if weapon.area else self.target
        return {"weapon": weapon.name, "aim": aim, "chance": chance}


class Move(Declaration, tag="move"):
    """Join someone's group, or start a new one. The technique is for getting past a block."""

    target: str
    technique: str | None = None
    modifier: int = 0
    option: str | None = None

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        landmarks: dict[Spot, str] = {}
        ranked = sorted(fight, key=lambda one: (one.hidden, one.is_down, one.side == fighter.side))
        for other in ranked:
            if other.spot != fighter.spot:
                landmarks.setdefault(other.spot, other.id)
        yield Field("target", [*landmarks.values(), APART], unlisted=_others(fight, fighter))
        if ranges.engaged_with(fight, fighter):
            names = [technique.name for technique in fighter.ways_to_run()]
            yield Field("technique", names, optional=True, lists_default=True)
            yield Field("modifier", MODIFIERS, optional=True)

    def intent(self, fight: Fight) -> Deed:
        target = None if self.target == APART else FighterId(self.target)
        return Deed(self.fighter, Action.MOVE, target, self.technique, self.modifier)


class Cover(Declaration, tag="cover"):
    """Take the attack that has just been declared in another's place."""

    target: FighterId
    option: str | None = None

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        window = fight.window_beneath
        if not window or window.deed.action is not Action.ATTACK:
            raise Refusal("too-late-to-react" if fight.blow else "nothing-to-cover")
        super().admit(fight, fighter)

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        window = fight.window_beneath
        aimed_at = targets_of(fight, window.deed) if window else []
        attacked = [target for target in aimed_at if target is not fighter]
        allies = [target.id for target in attacked if target.side == fighter.side]
        yield Field("target", allies, unlisted=[target.id for target in attacked])

    def intent(self, fight: Fight) -> Deed:
        return Deed(self.fighter, Action.COVER, self.target)

    def check(self, fight: Fight) -> None:
        assert fight.window_beneath
        reactions = fight.window_beneath.reactions
        covered = [deed.target for deed in reactions if deed.action is Action.COVER]
        require(self.target not in covered, "already-covered", target=self.target)
        super().check(fight)


class OnTurn(Declaration):
    """An action that can be taken only on one's own turn, and never as a reaction."""

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        super().admit(fight, fighter)
        require(entitlement.ways_to_act(fight, fighter) == [Way.TURN], "not-a-reaction")


class Wait(OnTurn, tag="wait"):
    """Spend the action on waiting to react."""

    def intent(self, fight: Fight) -> Deed:
        return Deed(self.fighter, Action.WAIT)


class Pass(OnTurn, tag="pass"):
    """Give up the turn. It is no action, and so there is nothing to react to."""

    suits_the_fallen: ClassVar[bool] = True

    def check(self, fight: Fight) -> None:
        """Passing is always possible."""

    def perform(self, scene: Scene) -> None:
        fight = scene.encounter
        entitlement.pay(fight, fight[self.fighter], Way.TURN)
        fight.ask_afresh()
        tell_of_the_unleashed(scene)
        scene.tell(Passed(self.fighter))


class UseTechnique(Declaration, tag="technique"):
    """Use a technique. The GM applies one that does not say what it does."""

    suits_leisure: ClassVar[bool] = True
    is_spell: ClassVar[bool] = True
    option_names: ClassVar[Mapping[str, str]] = {"spell": "technique"}
    technique: str
    modifier: int = 0
    option: str | None = None
    target: str | None = None

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        likely = [one.name for one in fighter.techniques if one.does or one.type is Use.OTHER]
        names = [technique.name for technique in fighter.techniques]
        yield Field("technique", likely, unlisted=names)
        technique = fighter.technique(str(picks.get("technique")))
        aim = targets.target_field(fight, fighter, technique)
        yield aim._replace(optional=not (technique and technique.does))
        yield Field("modifier", MODIFIERS, optional=True)

    def intent(self, fight: Fight) -> Deed:
        deed = Deed(self.fighter, Action.TECHNIQUE, means=self.technique, number=self.modifier)
        deed.targets = self._aimed_at(fight)
        deed.target = deed.targets[0] if len(deed.targets) == 1 else None
        return deed

    def _technique(self, fight: Fight) -> Technique:
        technique = fight[self.fighter].technique(self.technique)
        if technique is None:
            raise Refusal("not-on-offer", field="technique", value=self.technique)
        return technique

    def _aimed_at(self, fight: Fight) -> list[FighterId]:
        """Those who were named, and of a side or an area those whom it can affect."""
        if not self.target:
            return []
        user, technique = fight[self.fighter], self._technique(fight)
        by_name = self.target.split(SEVERAL)
        return [
            key
            for key in targets.named(fight, user, technique, self.target)
            if key in by_name or can_affect(fight, user, technique, fight[key], waived=user.waived)
        ]

    def check(self, fight: Fight) -> None:
        user, technique = fight[self.fighter], self._technique(fight)
        if fight.is_at_leisure:
            require(technique.does and not targets.is_hostile(user, technique), "no-round")
        targets.check_may_cast(user, technique)
        if self.target:
            aimed_at = self._aimed_at(fight)
            for key in aimed_at:
                is_reached = can_affect(fight, user, technique, fight[key], waived=user.waived)
                require(is_reached, "power-cannot-reach", target=key)
            targets.check_targets(fight, user, technique, aimed_at)
        super().check(fight)

    def needs_confirming(self, fight: Fight) -> bool:
        user, technique = fight[self.fighter], self._technique(fight)
        return targets.harms_a_friend(fight, user, technique, self._aimed_at(fight))

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        user, technique = fight[self.fighter], self._technique(fight)
        return {
            "chance": checks.Check(user, "check", technique, self.modifier).chance(fight),
            "cost": 0 if user.humanity is None else technique.cost,
            "aims": (self.target or self.fighter).split(SEVERAL),
        }


class Rouse(Declaration, tag="rouse"):
    """Wake a sleeping friend at short range."""

    suits_leisure: ClassVar[bool] = True
    target: FighterId
    option: str | None = None

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", [friend.id for friend in sleeping_friends(fight, fighter)])

    def intent(self, fight: Fight) -> Deed:
        return Deed(self.fighter, Action.ROUSE, self.target)


class Revive(Declaration, tag="revive"):
    """Bring oneself or another back from false death."""

    suits_leisure: ClassVar[bool] = True
    suits_the_fallen: ClassVar[bool] = True
    target: FighterId
    option: str | None = None

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        own_side = (ally for ally in fight if ally.side == fighter.side)
        fallen = [ally.id for ally in own_side if ally.life is Life.FALSE_DEATH]
        yield Field("target", fallen, unlisted=list(fight.fighters))

    def intent(self, fight: Fight) -> Deed:
        return Deed(self.fighter, Action.REVIVE, self.target)


class Transform(Declaration, tag="transform"):
    """Change form as an action: always to human, and to monster where that is not free."""

    suits_leisure: ClassVar[bool] = True
    option: str | None = None

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        require(fighter.kind is not Kind.HUMAN, "only-human", text=fighter.name)
        require(not changes_for_free(fight, fighter), "change-is-free")
        super().admit(fight, fighter)

    @classmethod
    def menu_details(cls, fight: Fight, fighter: Fighter) -> Mapping[str, Detail]:
        return {"form": Form.HUMAN if fighter.form is Form.MONSTER else Form.MONSTER}

    def intent(self, fight: Fight) -> Deed:
        form = self.menu_details(fight, fight[self.fighter])["form"]
        return Deed(self.fighter, Action.TRANSFORM, means=str(form))


def changes_for_free(fight: Fight, fighter: Fighter) -> bool:
    """Whether the fighter is in human form and can take monster form without an action."""
    has_other_form = fighter.kind is not Kind.HUMAN and fighter.form is Form.HUMAN
    return has_other_form and fight.settings.to_monster == "free"


class Call(Declaration, tag="call"):
    """Call out to someone, who makes a bond check."""

    target: FighterId
    value: int
    option: str | None = None

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", _others(fight, fighter))
        yield Field("value", PASSION_VALUES)

    def intent(self, fight: Fight) -> Deed:
        return Deed(self.fighter, Action.CALL, self.target, number=self.value)


class Other(Declaration, tag="other"):
    """Anything else that fits in a minute, for the GM to settle."""

    text: str
    option: str | None = None

    @classmethod
    def own_fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("text", None)

    def intent(self, fight: Fight) -> Deed:
        return Deed(self.fighter, Action.OTHER, means=self.text)
