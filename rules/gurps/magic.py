"""Concentrating on a spell, and what happens when it goes off."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import Field, FighterId, Refusal, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.gm_requests import AskGm
from rules.engine.refusal import Detail
from rules.gurps import blows, injury, levels, sorcery
from rules.gurps.attacks import blast
from rules.gurps.blows import Blow
from rules.gurps.defence import Defending
from rules.gurps.events import Concentrated, MissileHeld, SpellCast, SpellLost
from rules.gurps.fighter import Casting, Fighter
from rules.gurps.rolls import Level, attempt
from rules.gurps.spells import ATTACKS, INSTANTS, Kind, Spell
from rules.gurps.turns import Action

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class Cast(Action, tag="cast"):
    """The first turn of Concentrate, on which the spell is named. An aimed one has no target yet."""

    at_leisure: ClassVar[bool] = True

    spell: str
    target: FighterId | None = None
    energy: int = 0
    modifier: int = 0

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        require(_castable(fighter), "no-spells", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = _castable(fighter)
        yield Field("spell", names)
        kind = fighter.spell(str(picks["spell"])).kind if picks.get("spell") in names else None
        if kind is not Kind.AIMED:
            likely = [target.id for target in _likely_targets(fight, fighter, kind)]
            yield Field("target", likely, kind is Kind.OTHER, unlisted=list(fight.fighters))
        yield sorcery.energy_field(fighter, picks, names)
        yield Field("modifier", MODIFIERS, optional=True)

    def check_possible(self, fight: Fight) -> None:
        caster = fight[self.fighter]
        spell = caster.spell(self.spell)
        require(fight.agenda or spell.kind not in ATTACKS, "no-round")
        require(_can_reach(fight, spell, self.target), "target-out", target=self.target)
        _level(fight, caster, self._casting(caster)).check_may_try()

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        injury.lose_spells(scene, fighter)
        fighter.bout.casting = casting = self._casting(fighter)
        casting.turns_left = casting.turns_left if scene.encounter.agenda else 1
        _concentrate(scene, fighter, casting)

    def needs_confirming(self, fight: Fight) -> bool:
        spell = fight[self.fighter].spell(self.spell)
        return spell.area and spell.kind in ATTACKS

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        caster = fight[self.fighter]
        spell = caster.spell(self.spell)
        casting = self._casting(caster)
        level = _level(fight, caster, casting)
        return {
            "skill": level.total,
            "chance": level.chance,
            "cost": spell.cost(self.energy),
            "turns": casting.turns_left,
            "kind": spell.kind.value,
            "power": str(spell.power(self.energy)),
            "target": self.target,
            **sorcery.energy_label(self.energy),
            **_spread(fight, caster, casting),
        }

    def _casting(self, caster: Fighter) -> Casting:
        turns = caster.spell(self.spell).turns_for(self.energy, caster.magery)
        return Casting(self.spell, self.energy, self.target, turns, self.modifier)


class KeepCasting(Action, tag="concentrate"):
    """A further turn of Concentrate, on a spell already named."""

    keeps_concentration: ClassVar[bool] = True

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        if (casting := fighter.bout.casting) is None:
            raise Refusal("not-concentrating", fighter=fighter.id)
        if casting.turns_left <= 1:
            _level(fight, fighter, casting).check_may_try()

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        assert fighter.bout.casting
        _concentrate(scene, fighter, fighter.bout.casting)


class Surging(Step, tag="surging"):
    """The pause after a critical attack spell, when more energy is free but not always wanted."""

    fighter: FighterId
    casting: Casting
    settled: bool = False

    def energies(self, fight: Fight) -> range:
        """The energies on offer, from the one that was named up to the spell's most."""
        return range(self.casting.energy, _most(fight[self.fighter], self.casting) + 1)

    def seats(self, fight: Fight) -> list[Seat]:
        asks = not self.settled and fight[self.fighter].can_act and len(self.energies(fight)) > 1
        return [Seat(self.fighter)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Surge,)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        is_safe = not fighter.spell(self.casting.spell).area
        return Surge(fighter.id, self.energies(fight)[-1 if is_safe else 0])

    def resolve(self, scene: Scene) -> None:
        if scene.encounter[self.fighter].can_act:
            _take_effect(scene, scene.encounter[self.fighter], self.casting, critical=True)


class Surge(Verb, tag="surge"):
    """The caster's choice of energy after a critical casting."""

    energy: int

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Surging)
        require(step and step.fighter == fighter.id, "not-asked", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        step = fight.pending(Surging)
        yield Field("energy", step.energies(fight) if step else ())

    def perform(self, scene: Scene) -> None:
        step = scene.encounter.expect(Surging)
        caster = scene.encounter[self.fighter]
        step.casting.energy = sorcery.raised(scene, caster, step.casting.energy, self.energy)
        step.settled = True

    def needs_confirming(self, fight: Fight) -> bool:
        casting = fight.expect(Surging).casting
        is_raised = self.energy > casting.energy
        return bool(is_raised and casting.target and fight[self.fighter].spell(casting.spell).area)

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        caster = fight[self.fighter]
        first = fight.expect(Surging).casting
        casting = Casting(first.spell, self.energy, first.target, 0)
        power = str(caster.spell(casting.spell).power(self.energy))
        spread = _spread(fight, caster, casting)
        return {"power": power, **sorcery.energy_label(self.energy), **spread}


def _castable(fighter: Fighter) -> list[str]:
    return [spell.name for spell in fighter.spells if spell.kind not in INSTANTS]


def _likely_targets(fight: Fight, caster: Fighter, kind: Kind | None) -> list[Fighter]:
    if kind is Kind.HEALING:
        friends = (caster, *fight.allies_of(caster))
        return [friend for friend in friends if friend.hp_lost and not friend.dead]
    others = fight.foes_of(caster) if kind is Kind.SELF_GUIDED else list(fight)
    return [other for other in others if other.can_act]


def _can_reach(fight: Fight, spell: Spell, target: FighterId | None) -> bool:
    """Only healing is for someone who is out."""
    if target is None:
        return spell.kind in (Kind.AIMED, Kind.OTHER)
    if spell.kind is Kind.HEALING:
        return not (fight[target].dead or fight[target].gone)
    return fight[target].can_act


def _level(fight: Fight, caster: Fighter, casting: Casting) -> Level:
    return levels.casting(fight, caster, caster.spell(casting.spell)).add("typed", casting.modifier)


def _most(caster: Fighter, casting: Casting) -> int:
    return max(caster.spell(casting.spell).energies(caster.magery), default=casting.energy)


def _spread(fight: Fight, caster: Fighter, casting: Casting) -> dict[str, Detail]:
    """An aimed spell is shown against a foe in front, where its burst comes nearest home."""
    spell = caster.spell(casting.spell)
    if not spell.area:
        return {}
    foes = (foe for foe in fight.foes_of(caster) if foe.can_act and foe.is_seen)
    nearest = max(foes, key=lambda foe: foe.lane == "front", default=caster)
    centre = fight[casting.target] if casting.target else nearest
    return blast(fight, centre, spell.power(casting.energy))


def _concentrate(scene: Scene, caster: Fighter, casting: Casting) -> None:
    casting.turns_left -= 1
    if casting.turns_left > 0:
        scene.tell(Concentrated(caster.id, casting.spell, casting.turns_left))
    elif _can_reach(scene.encounter, caster.spell(casting.spell), casting.target):
        caster.bout.casting = None
        _go_off(scene, caster, casting)
    else:
        injury.stop_casting(scene, caster)


def _go_off(scene: Scene, caster: Fighter, casting: Casting) -> None:
    spell = caster.spell(casting.spell)
    level = _level(scene.encounter, caster, casting)
    told = SpellCast(caster.id, casting.target, spell.name, casting.energy, casting.modifier)
    scene.tell(told)
    trial = attempt(scene, caster, "casting", level, spell.name)
    told.roll, told.needed, told.outcome = trial.rolled.total, level.total, trial.outcome
    sorcery.pay(scene, caster, spell, casting.energy, trial.verdict)
    if trial.verdict.critical and spell.kind in ATTACKS:
        scene.encounter.push(Surging(caster.id, casting))
    elif trial.verdict.success:
        wanted = _most(caster, casting) if trial.verdict.critical else 0
        casting.energy = sorcery.raised(scene, caster, casting.energy, wanted)
        _take_effect(scene, caster, casting)


def _take_effect(
    scene: Scene, caster: Fighter, casting: Casting, *, critical: bool = False
) -> None:
    fight = scene.encounter
    spell = caster.spell(casting.spell)
    if not _can_reach(fight, spell, casting.target):
        scene.tell(SpellLost(caster.id, spell.name))
    elif spell.kind is Kind.AIMED and caster.can_act:
        caster.bout.missile = sorcery.as_weapon(caster, spell, casting.energy)
        scene.tell(MissileHeld(caster.id, spell.name))
    elif spell.kind is Kind.SELF_GUIDED and casting.target:
        blow = Blow(caster.id, casting.target, sorcery.as_weapon(caster, spell, casting.energy))
        if critical:
            blows.land_critically(scene, blow)
        else:
            fight.push(Defending(blow))
    elif spell.kind is Kind.HEALING and casting.target:
        power = sorcery.roll_power(scene, caster, spell, casting.energy)
        injury.heal(scene, fight[casting.target], power)
    elif spell.kind is Kind.OTHER and fight.agenda:
        fight.push(AskGm(caster.id, spell.name))
