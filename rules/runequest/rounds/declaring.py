"""The declaration phase, in which everyone says what they will do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.engine import FighterId, Seat, Step, Verb
from rules.engine.powers.notation import Condition
from rules.runequest import tactics
from rules.runequest.attack.declare import Attack
from rules.runequest.body import fatigue
from rules.runequest.body.consciousness import reconcile
from rules.runequest.chances import attempt, multiple_of
from rules.runequest.events import AttackLost, Declared, Pushed, RanksBegan
from rules.runequest.fighter import Fighter
from rules.runequest.levels import Level
from rules.runequest.magic.declare import CastSpell, Rouse, SpiritAttack
from rules.runequest.rounds import timing
from rules.runequest.rounds.declarations import Ready
from rules.runequest.rounds.plans import LAST_RANK, Strike, Task, Turn
from rules.runequest.rounds.ranks import Ranks, order_of_deeds

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


class Declaring(Step, tag="declaring"):
    """The declaration phase, which waits on everyone at once. Minds may change until all are in."""

    has_more_to_offer: ClassVar[bool] = True

    only: list[FighterId] = []
    """Those whom the GM has declare again in mid-round. With none, it opens the round."""

    @property
    def takes_orders(self) -> bool:
        return True

    def seats(self, fight: Fight) -> Iterator[Seat]:
        for fighter in self._declarers(fight):
            if fighter.can_act and (fighter.turn.ready or not fatigue.must_rest(fight, fighter)):
                yield Seat(fighter.id, not fighter.turn.ready)

    def first_awaited(self, fight: Fight) -> FighterId | None:
        # Making no seats for those who are ready saves 1% of a simulated fight.
        for fighter in self._declarers(fight):
            if not fighter.turn.ready and fighter.can_act and not fatigue.must_rest(fight, fighter):
                return fighter.id
        return None

    def answers(self) -> Sequence[type[Verb]]:
        return (Attack, SpiritAttack, CastSpell, Rouse, Ready)

    def default(self, fight: Fight, fighter: Fighter) -> Verb:
        return tactics.declaration(fight, fighter)

    def advice(self, fight: Fight, fighter: Fighter) -> Verb:
        return tactics.advice(fight, fighter)

    def resolve(self, scene: Scene) -> None:
        fight = scene.encounter
        if self.only:
            for fighter in self._declarers(fight):
                _rejoin_the_round(scene, fighter)
        else:
            _begin_the_ranks(scene)

    def _declarers(self, fight: Fight) -> Iterable[Fighter]:
        everyone = fight.fighters.values()
        return [one for one in everyone if one.id in self.only] if self.only else everyone


def _begin_the_ranks(scene: Scene) -> None:
    fight = scene.encounter
    scene.tell(RanksBegan(fight.round))
    busy = [fighter for fighter in fight if fighter.turn.deeds]
    for fighter in busy:
        if fighter.effects and fighter.is_under(Condition.SURPRISED):
            timing.delay_for_surprise(scene, fighter)
    if not scene.asks_nobody:
        _announce_the_round(scene)
    late = [fighter for fighter in busy for deed in fighter.turn.deeds if deed.rank > LAST_RANK]
    for fighter in late:
        _forfeit_late_parts(scene, fighter)
    if fight.settings.push_on:
        for fighter in fight:
            _push_on(scene, fighter)
    for fighter in late:
        timing.carry_over(scene, fighter)
    fight.push(Ranks())


def _announce_the_round(scene: Scene) -> None:
    """Tell of the blows in their order, and then of the reactions, which have no rank."""
    fight = scene.encounter
    strikes = ((fighter, strike) for fighter in fight for strike in fighter.turn.strikes)
    reactions = [(fighter, strike) for fighter, strike in strikes if strike.is_waiting_for_foe]
    for fighter, deed in (*order_of_deeds(fight), *reactions):
        _announce(scene, fighter, deed)


def _rejoin_the_round(scene: Scene, fighter: Fighter) -> None:
    """Fit a new declaration into the ranks that are left."""
    if fighter.is_under(Condition.SURPRISED):
        timing.delay_for_surprise(scene, fighter)
    timing.catch_up(fighter, scene.encounter.rank)
    for deed in fighter.turn.deeds:
        _announce(scene, fighter, deed)
    _forfeit_late_parts(scene, fighter)
    timing.carry_over(scene, fighter)


def _announce(scene: Scene, fighter: Fighter, deed: Strike | Task) -> None:
    """Tell of a declared blow, unless its target would learn by that of a hidden foe."""
    if isinstance(deed, Strike) and not deed.is_too_late and fighter.is_seen:
        scene.tell(_declared(fighter, deed))


def _declared(fighter: Fighter, strike: Strike) -> Declared:
    return Declared(
        fighter.id,
        strike.target,
        strike.weapon,
        strike.announced_rank,
        strike.option,
        strike.situations,
    )


def _forfeit_late_parts(scene: Scene, fighter: Fighter) -> None:
    """Give up the parts of a split that the round has no room for."""
    for strike in fighter.turn.strikes:
        if strike.is_too_late:
            fighter.turn.deeds.remove(strike)
            scene.tell(AttackLost(fighter.id, "too-late"))


def _push_on(scene: Scene, fighter: Fighter) -> None:
    """Acting on negative FP takes POW×5, under that option."""
    fight = scene.encounter
    is_spent = fatigue.fatigue_points(fight, fighter) < 0
    if fighter.heroic or not is_spent or not fatigue.is_able(fight, fighter):
        return
    level, roll, _, _ = attempt(scene, fighter, "push", multiple_of("pow", fighter.power))
    tiredness = fighter.tiredness
    if not level.succeeded:
        fighter.turn = Turn(ready=True, resting=True)
        fighter.fainted = level is Level.FUMBLE
    elif roll <= fighter.power:
        fatigue.recover(fighter, fighter.current_constitution)
    scene.tell(Pushed(fighter.id, level, tiredness - fighter.tiredness))
    reconcile(scene, fighter)
