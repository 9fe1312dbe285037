"""A declared attack comes up: whether it can still be made, and how it opens."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rules.engine import Field, FighterId, Seat, Step, Verb, require
from rules.engine.commands import Picks
from rules.engine.powers.notation import Condition
from rules.runequest.attack import closing, legal_defences
from rules.runequest.attack.defend import Defend
from rules.runequest.attack.exchange import Exchange
from rules.runequest.attack.fumbles import Fumble
from rules.runequest.body import stuck_weapons
from rules.runequest.body.fatigue import is_able
from rules.runequest.chances import attempt, half, skill_chance
from rules.runequest.equipment import ammunition, handling
from rules.runequest.equipment.weapons import Place, Weapon
from rules.runequest.events import AttackLost, Feinted
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.rounds.plans import DELAYED_FEINTS, Option, Strike
from rules.runequest.skills import ACT, FAKE

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene

_FEINT_PENALTY_A_RANK = {Level.CRITICAL: 10, Level.SPECIAL: 5}


def launch(scene: Scene, attacker: Fighter, strike: Strike) -> None:
    """Begin a declared attack: lose it, turn it on another foe, or put it to the defender."""
    fight, weapon = scene.encounter, handling.named(attacker, strike.weapon)
    reason = _obstacle(fight, attacker, strike, weapon)
    may_turn = fight.settings.retarget and strike.option is not Option.COUNTER
    if may_turn and reason == "target-fallen" and _standing_foes(fight, attacker):
        fight.push(Retargeting(attacker.id, strike))
        return
    if not reason and attacker.lost_attacks:
        attacker.lost_attacks -= 1
        reason = "fumble"
    if reason:
        scene.tell(AttackLost(attacker.id, reason))
        return
    attacker.turn.exert(strike.cost)
    attacker.last_target = strike.target
    attacker.wield(weapon)
    exchange = Exchange(attacker.id, strike)
    if not stuck_weapons.braves(scene, attacker, attacker.locations_using(weapon), "attack"):
        return
    if strike.option not in DELAYED_FEINTS or _feint(scene, attacker, exchange):
        _meet(scene, exchange, weapon)
        fight.push(Defend(exchange))


def _obstacle(fight: Fight, attacker: Fighter, strike: Strike, weapon: Weapon) -> str | None:
    target = fight[strike.target]
    if attacker.effects and attacker.is_under(Condition.PACIFIED):
        return "condition"
    if not handling.is_usable(attacker, weapon):
        return "weapon-gone"
    if attacker.counters and ammunition.has_run_out(attacker, weapon):
        return "no-ammunition"
    if weapon.usable_from_round > fight.round and weapon.is_missile:
        return "not-loaded"
    if attacker.effects and attacker.has_effect("blocked-vision"):
        return "cannot-see"
    if attacker.turn.movement and attacker.turn.sprints_at(fight.rank):
        return "sprinting"
    fallen = target.unconscious and not strike.at_the_fallen
    if fallen or target.dead or target.gone or target.is_spirit:
        return "target-fallen"
    if target.closed_on and closing.is_too_long(weapon, attacker, target):
        return "closed-in"
    return None


def _feint(scene: Scene, attacker: Fighter, exchange: Exchange) -> bool:
    """Roll Act or Fake. False if no attack follows."""
    strike = exchange.strike
    faking = strike.option is Option.FEINT_FAKE
    skill = FAKE if faking else ACT
    chance = skill_chance(scene.encounter, attacker, skill)
    feinted = Feinted(attacker.id, Level.FAILURE, 0)
    scene.tell(feinted)
    needed = chance if faking else chance.plus(half(Option.FEINT_ACT))
    level = attempt(scene, attacker, "feint", needed, skill).level
    exchange.feint_penalty = strike.steps * _FEINT_PENALTY_A_RANK.get(level, 0)
    exchange.fake_failed = faking and level is Level.FAILURE
    feinted.level, feinted.penalty = level, exchange.feint_penalty
    if level is Level.FUMBLE:
        scene.encounter.push(Fumble(attacker.id, strike.weapon, strike.kind, chance.value))
    elif level is Level.FAILURE and not faking:
        scene.tell(AttackLost(attacker.id, "feint"))
    return level.succeeded or exchange.fake_failed


def _meet(scene: Scene, exchange: Exchange, weapon: Weapon) -> None:
    """Bring in the target's counter or interception, and any defence owed to a fumble."""
    fight = scene.encounter
    target = fight[exchange.strike.target]
    reacts = target.turn.has_a_reaction
    owes = target.lost_parries or target.lost_dodges
    if not ((reacts or owes) and legal_defences.can_defend(fight, exchange)):
        return
    _give_up_reactions(scene, target, exchange.attacker)
    reaction = target.turn.reaction_to(exchange.attacker)
    if reaction and _can_react(fight, target, reaction, exchange.strike, weapon):
        _react(scene, exchange, target, reaction)
    if target.lost_parries and legal_defences.parrying_items(fight, exchange):
        target.lost_parries -= 1
        exchange.parry_lost = True
    if target.lost_dodges and legal_defences.can_dodge(fight, exchange):
        target.lost_dodges -= 1
        exchange.dodge_lost = True


def _give_up_reactions(scene: Scene, fighter: Fighter, attacker: FighterId) -> None:
    """One that waits for a foe who will not attack is lost, and keeps no defence back."""
    for reaction in fighter.turn.strikes:
        if reaction.is_waiting_for_foe and reaction.target != attacker:
            foe = scene.encounter[reaction.target]
            targets = [strike.target for strike in foe.turn.strikes]
            if not foe.can_act or fighter.id not in targets:
                fighter.turn.deeds.remove(reaction)
                scene.tell(AttackLost(fighter.id, "no-opening"))


def _can_react(
    fight: Fight, target: Fighter, reaction: Strike, strike: Strike, weapon: Weapon
) -> bool:
    own = handling.named(target, reaction.weapon)
    in_time = fight.rank >= target.dex_rank and not weapon.is_missile
    matched = reaction.option is Option.INTERCEPT or own.srm == weapon.srm
    free = own.place is Place.HAND and not _obstacle(fight, target, reaction, own)
    return in_time and matched and free and strike.option is not Option.COUNTER


def _react(scene: Scene, exchange: Exchange, target: Fighter, reaction: Strike) -> None:
    if reaction.option is Option.COUNTER:
        exchange.countered = True
        return
    target.turn.deeds.remove(reaction)
    if target.lost_attacks:
        target.lost_attacks -= 1
        scene.tell(AttackLost(target.id, "fumble"))
    else:
        target.turn.exert(reaction.cost)
        reaction.rank = scene.encounter.rank
        exchange.interception = reaction


def _standing_foes(fight: Fight, fighter: Fighter) -> list[FighterId]:
    return [foe.id for foe in fight.foes_in_sight(fighter) if not foe.is_spirit]


class Retargeting(Step, tag="retargeting"):
    """An attack whose target has fallen, and which the GM's setting lets turn on another."""

    attacker: FighterId
    strike: Strike
    chosen: FighterId | None = None

    def seats(self, fight: Fight) -> list[Seat]:
        attacker = fight[self.attacker]
        if self.chosen or not is_able(fight, attacker):
            return []
        return [Seat(self.attacker)] if len(_standing_foes(fight, attacker)) > 1 else []

    def answers(self) -> Sequence[type[Verb]]:
        return (Retarget,)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return Retarget(fighter.id, _standing_foes(fight, fighter)[0])

    def resolve(self, scene: Scene) -> None:
        attacker = scene.encounter[self.attacker]
        foes = _standing_foes(scene.encounter, attacker)
        if foes and is_able(scene.encounter, attacker):
            self.strike.target = self.chosen or foes[0]
            self.strike.situations = []
            self.strike.at_the_fallen = False
            launch(scene, attacker, self.strike)


class Retarget(Verb, tag="retarget"):
    """The attacker's choice of a new target, in place of one who has fallen."""

    target: FighterId

    @classmethod
    def admit(cls, fight: Fight, fighter: Fighter) -> None:
        step = fight.pending(Retargeting)
        require(step and step.attacker == fighter.id, "not-asked", fighter=fighter.id)

    @classmethod
    def fields(cls, fight: Fight, fighter: Fighter, picks: Picks) -> Iterator[Field]:
        yield Field("target", _standing_foes(fight, fighter))

    def perform(self, scene: Scene) -> None:
        scene.encounter.expect(Retargeting).chosen = self.target
