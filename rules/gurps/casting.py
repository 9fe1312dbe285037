"""Concentrating on a spell, and what happens when it goes off."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.dice import Verdict
from rules.engine import Field, FighterId, Refusal, Seat, Step, Verb, require
from rules.engine.commands import MODIFIERS, Picks
from rules.engine.conditions import check_may_attack, strike_from_hiding, use_up
from rules.engine.powers import targets
from rules.engine.powers.notation import Mark
from rules.engine.refusal import Detail
from rules.gurps import blows, injury, spell_energy
from rules.gurps.attacks import blast
from rules.gurps.backfire import backfire
from rules.gurps.blows import Blow
from rules.gurps.defence import deliver
from rules.gurps.events import Concentrated, MissileHeld, SpellCast, SpellLost
from rules.gurps.fighter import Casting, Fighter
from rules.gurps.rolls import attempt
from rules.gurps.spells import ATTACKS, HELD, INSTANTS, Kind, Spell
from rules.gurps.striking import Swing
from rules.gurps.subjects import casting_level, work
from rules.gurps.success import judge_roll
from rules.gurps.turns import Action

if TYPE_CHECKING:
    from rules.gurps.aliases import Fight, Scene


class Cast(Action, tag="cast"):
    """The first turn of Concentrate, on which the spell is named. A held one has no target yet."""

    at_leisure: ClassVar[bool] = True
    is_spell: ClassVar[bool] = True
    option_names: ClassVar[Mapping[str, str]] = {"points": "energy"}

    spell: str
    target: str | None = None
    """A fighter, several, or a whole side."""
    energy: int = 0
    modifier: int = 0

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        require(_castable(fighter), "no-spells", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        names = _castable(fighter)
        yield Field("spell", names)
        spell = fighter.spell(str(picks["spell"])) if picks.get("spell") in names else None
        kind = spell.kind if spell else None
        if spell and _says_whom(spell):
            yield targets.target_field(fight, fighter, spell)._replace(optional=_is_loose(spell))
        elif kind in HELD:
            yield Field("target", [], optional=True, unlisted=list(fight.fighters))
        else:
            likely = [target.id for target in _likely_targets(fight, fighter, kind)]
            yield Field("target", likely, kind is Kind.OTHER, unlisted=list(fight.fighters))
        yield spell_energy.energy_field(fighter, picks, names, fight)
        yield Field("modifier", MODIFIERS, optional=True)

    def check_possible(self, fight: Fight) -> None:
        caster = fight[self.fighter]
        spell = caster.spell(self.spell)
        is_hostile = spell.working and targets.is_hostile(caster, spell)
        require(fight.agenda or not is_hostile, "no-round")
        targets.check_may_cast(caster, spell)
        casting = self._casting(fight)
        aimed_at = casting.aimed_at
        if _says_whom(spell) and self.target:
            targets.check_targets(fight, caster, spell, aimed_at)
        require(_can_reach(fight, spell, casting.target), "target-out", target=casting.target)
        if any(fight[key].side != caster.side for key in aimed_at):
            check_may_attack(caster)
        if any(Mark.ON_WEAPON in clause.marks for clause in spell.clauses(caster.vocabulary)):
            is_armed = not aimed_at or any(fight[key].in_hand for key in aimed_at)
            require(is_armed, "nothing-to-enchant", target=casting.target)
        casting_level(fight, caster, casting).check_may_try()

    def finish(self, scene: Scene, fighter: Fighter) -> None:
        injury.lose_spells(scene, fighter)
        fighter.bout.casting = casting = self._casting(scene.encounter)
        casting.turns_left = casting.turns_left if scene.encounter.agenda else 1
        _concentrate(scene, fighter, casting)

    def needs_confirming(self, fight: Fight) -> bool:
        return self.abandons_a_spell(fight) or _bursts(fight[self.fighter].spell(self.spell))

    def abandons_a_spell(self, fight: Fight) -> bool:
        return super().abandons_a_spell(fight) or fight[self.fighter].bout.missile is not None

    def preview(self, fight: Fight) -> Mapping[str, Detail]:
        caster = fight[self.fighter]
        spell = caster.spell(self.spell)
        casting = self._casting(fight)
        level = casting_level(fight, caster, casting)
        return {
            "skill": level.total,
            "chance": level.chance,
            "cost": spell_energy.cost(fight, spell, self.energy),
            "turns": casting.turns_left,
            "kind": (Kind.AIMED if spell.kind in HELD else spell.kind).value,
            "power": str(spell.power(self.energy)),
            "target": self.target,
            "abandons": self.abandons_a_spell(fight),
            "bursts": _bursts(spell),
            **self._aim(fight),
            **spell_energy.energy_label(self.energy),
            **_spread(fight, caster, casting),
        }

    def _aim(self, fight: Fight) -> dict[str, Detail]:
        """The roll to hit that would follow a held spell, if its target is within reach."""
        caster, target = fight[self.fighter], fight.fighters.get(FighterId(self.target or ""))
        spell, level = caster.spell(self.spell), None
        if target and spell.kind in HELD:
            weapon = spell_energy.as_weapon(caster, spell, self.energy)
            swing = Swing(caster.id, target.id, spell.name, None, 0)
            level = swing.level_with(fight, weapon, caster.lane, target.lane)
        if level is None:
            return {"is_aimed": False}
        return {"is_aimed": True, "aim": level.total, "aim_chance": level.chance}

    def _casting(self, fight: Fight) -> Casting:
        caster = fight[self.fighter]
        spell = caster.spell(self.spell)
        turns = spell.turns_for(self.energy, caster.magery)
        named = []
        if self.target and spell.kind not in HELD:
            named = targets.named(fight, caster, spell, self.target)
        first = named[0] if named else None
        return Casting(self.spell, self.energy, first, turns, self.modifier, named[1:])


class KeepCasting(Action, tag="concentrate"):
    """A further turn of Concentrate, on a spell already named."""

    keeps_concentration: ClassVar[bool] = True

    @classmethod
    def check_able(cls, fight: Fight, fighter: Fighter) -> None:
        if (casting := fighter.bout.casting) is None:
            raise Refusal("not-concentrating", fighter=fighter.id)
        targets.check_may_cast(fighter, fighter.spell(casting.spell))
        if casting.turns_left <= 1 and not casting.roll:
            casting_level(fight, fighter, casting).check_may_try()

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
        return range(self.casting.energy, _most(fight, fight[self.fighter], self.casting) + 1)

    def seats(self, fight: Fight) -> list[Seat]:
        asks = not self.settled and fight[self.fighter].can_act and len(self.energies(fight)) > 1
        return [Seat(self.fighter)] if asks else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Surge,)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        is_safe = not fighter.spell(self.casting.spell).area
        return Surge(fighter.id, self.energies(fight)[-1 if is_safe else 0])

    def resolve(self, scene: Scene) -> None:
        if scene.encounter[self.fighter].may_attack:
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
        step.casting.energy = spell_energy.raised(scene, caster, step.casting.energy, self.energy)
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
        return {"power": power, **spell_energy.energy_label(self.energy), **spread}


def _bursts(spell: Spell) -> bool:
    return spell.area and spell.kind in ATTACKS


def _castable(fighter: Fighter) -> list[str]:
    return [spell.name for spell in fighter.spells if spell.kind not in INSTANTS]


def _says_whom(spell: Spell) -> bool:
    """Whether its own parts say whom it is for, as being resisted does even with no `does`."""
    return spell.kind is Kind.OTHER and bool(spell.does or spell.resist)


def _is_loose(spell: Spell) -> bool:
    """Whether it can do without a target, as one that is all the GM's to settle can."""
    return not spell.working and not spell.resist


def _likely_targets(fight: Fight, caster: Fighter, kind: Kind | None) -> list[Fighter]:
    if kind is Kind.HEALING:
        friends = (caster, *fight.allies_of(caster))
        return [friend for friend in friends if friend.hp_lost and not friend.dead]
    others = fight.foes_of(caster) if kind is Kind.SELF_GUIDED else list(fight)
    return [other for other in others if other.is_standing]


def _can_reach(fight: Fight, spell: Spell, target: FighterId | None) -> bool:
    """Only healing, and a spell that is known to do good, are for someone who is out."""
    if target is None:
        return spell.kind in (*HELD, Kind.OTHER)
    if spell.working and not targets.is_hostile(fight[target], spell):
        return not (fight[target].dead or fight[target].gone)
    return fight[target].is_standing


def _most(fight: Fight, caster: Fighter, casting: Casting) -> int:
    energies = spell_energy.allowed(fight, caster, caster.spell(casting.spell))
    return max(energies, default=casting.energy)


def _spread(fight: Fight, caster: Fighter, casting: Casting) -> dict[str, Detail]:
    """An aimed spell is shown against a foe in front, where its burst comes nearest home."""
    spell = caster.spell(casting.spell)
    if not spell.area:
        return {}
    foes = (foe for foe in fight.foes_of(caster) if foe.is_standing and foe.is_seen)
    nearest = max(foes, key=lambda foe: foe.lane == "front", default=caster)
    centre = fight[casting.target] if casting.target else nearest
    return blast(fight, centre, spell.power(casting.energy))


def _concentrate(scene: Scene, caster: Fighter, casting: Casting) -> None:
    fight, spell = scene.encounter, caster.spell(casting.spell)
    casting.turns_left -= 1
    rolls_first = spell.kind is Kind.AIMED and fight.settings.early_missile_roll
    has_failed = rolls_first and not _verdict(scene, caster, casting).success
    if casting.turns_left > 0 and not has_failed:
        scene.tell(Concentrated(caster.id, casting.spell, casting.turns_left))
    elif any(_can_reach(fight, spell, key) for key in (casting.target, *casting.others)):
        caster.bout.casting = None
        _go_off(scene, caster, casting)
    else:
        injury.stop_casting(scene, caster)


def _verdict(scene: Scene, caster: Fighter, casting: Casting) -> Verdict:
    """What comes of the casting roll, which is made now unless it has been already."""
    if not casting.roll:
        level = casting_level(scene.encounter, caster, casting)
        told = SpellCast(caster.id, casting.target, casting.spell, casting.energy, casting.modifier)
        scene.tell(told)
        trial = attempt(scene, caster, "casting", level, casting.spell)
        told.roll, told.needed, told.outcome = trial.rolled.total, level.total, trial.outcome
        casting.roll, casting.needed = told.roll, told.needed
        use_up(scene, caster, "casting")
    return judge_roll(casting.roll, casting.needed)


def _go_off(scene: Scene, caster: Fighter, casting: Casting) -> None:
    fight, spell = scene.encounter, caster.spell(casting.spell)
    verdict = _verdict(scene, caster, casting)
    spell_energy.pay(scene, caster, spell, casting.energy, verdict)
    if verdict.fumble and spell_energy.rolls_for_backfire(fight, spell):
        backfire(scene, caster, casting)
    elif verdict.critical and spell.kind in ATTACKS:
        fight.push(Surging(caster.id, casting))
    elif verdict.success and spell.kind in ATTACKS:
        _take_effect(scene, caster, casting)
    elif verdict.success:
        wanted = _most(fight, caster, casting) if verdict.critical else 0
        casting.energy = spell_energy.raised(scene, caster, casting.energy, wanted)
        reached = [key for key in casting.aimed_at if _can_reach(fight, spell, key)]
        work(scene, caster, casting, reached)


def _take_effect(
    scene: Scene, caster: Fighter, casting: Casting, *, critical: bool = False
) -> None:
    fight = scene.encounter
    spell = caster.spell(casting.spell)
    if not _can_reach(fight, spell, casting.target):
        scene.tell(SpellLost(caster.id, spell.name))
    elif spell.kind in HELD and caster.can_act:
        caster.bout.missile = spell_energy.as_weapon(caster, spell, casting.energy)
        scene.tell(MissileHeld(caster.id, spell.name))
    elif spell.kind is Kind.SELF_GUIDED and casting.target:
        blow = Blow(
            caster.id, casting.target, spell_energy.as_weapon(caster, spell, casting.energy)
        )
        is_unseen = strike_from_hiding(scene, caster)
        if critical:
            blows.land_critically(scene, blow)
        else:
            deliver(scene, blow, is_unseen=is_unseen)
