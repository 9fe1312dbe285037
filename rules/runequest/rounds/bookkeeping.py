"""The end of a round: bleeding, fatigue, system shock and timers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rules.dice.arithmetic import ceil_div
from rules.engine import FighterId, Verb
from rules.engine.conditions import after_harm
from rules.engine.effects import count_down, pass_missed_turns
from rules.engine.own_rolls import MakeRoll, OwnRolls
from rules.engine.rule_tables import Row
from rules.engine.use_book import befall
from rules.runequest.attack.fumbles import UNENGAGED
from rules.runequest.body import consciousness, fatigue, wounds
from rules.runequest.body.locations import LocationName
from rules.runequest.chances import attempt, stamina
from rules.runequest.events import Bled, BookkeepingBegan
from rules.runequest.fighter import Fighter
from rules.runequest.rounds.plans import Turn
from rules.runequest.tables import BLEEDING, FP, LOSE_BLOOD, STOP_BLEEDING

if TYPE_CHECKING:
    from rules.runequest.aliases import Fight, Scene


class Bleed(MakeRoll, tag="bleed"):
    """The round's bleeding rolls, one for each location that bleeds."""


class Shock(MakeRoll, tag="shock"):
    """The round's system shock roll, or the roll to stay heroic."""


class Bookkeeping(OwnRolls, tag="bookkeeping"):
    """The last phase of a round: each fighter bleeds, tires, and then rolls to hold on."""

    bled: list[FighterId] = []

    def answers(self) -> Sequence[type[Verb]]:
        return (Bleed, Shock)

    def due(self, fight: Fight, fighter: Fighter) -> type[MakeRoll] | None:
        if fighter.dead:
            return None
        if fighter.id not in self.bled:
            return Bleed if any(part.bleeding for part in fighter.parts.values()) else None
        return Shock if fighter.heroic or consciousness.shock_is_due(fight, fighter) else None

    def proceed(self, scene: Scene, fighter: Fighter) -> bool:
        if fighter.dead:
            return True
        if fighter.id in self.bled:
            _hold_on(scene, fighter)
            _count_down(scene, fighter)
            return True
        self.bled.append(fighter.id)
        # A book's row can kill, or change CON or SIZ and so rebuild the parts.
        for location in list(fighter.parts):
            if multiplier := fighter.parts[location].bleeding:
                _roll_bleeding(scene, fighter, location, multiplier)
                if fighter.dead:
                    return True
        fatigue.count_round(scene, fighter)
        consciousness.reconcile(scene, fighter)
        if fighter.minor and fighter.heroic and fighter.hp <= 0:
            after_harm(scene, fighter)
        return False

    def finish(self, scene: Scene) -> None:
        for fighter in scene.encounter:
            fighter.turn = Turn()


@contextmanager
def round_at_leisure(scene: Scene) -> Iterator[None]:
    """Pass a round outside a fight, and keep its books without asking anyone to roll."""
    fight = scene.encounter
    for fighter in fight:
        fighter.aid = None
        # Such a round has no number, so the deadline comes nearer instead.
        if fighter.death_round is not None:
            fighter.death_round -= 1
    yield
    scene.tell(BookkeepingBegan())
    books = Bookkeeping(owing=[])
    for fighter in fight:
        while not books.proceed(scene, fighter):
            pass
    books.finish(scene)
    # Nobody has had a turn. Those of the fight's last round are kept for when another begins.
    turns_passed = fight.turns_passed
    fight.turns_passed = []
    pass_missed_turns(scene)
    fight.turns_passed = turns_passed


def is_in_danger(fight: Fight, fighter: Fighter) -> bool:
    """Whether a round can cost a fighter anything more than breath."""
    if fighter.dead:
        return False
    wounded = any(part.bleeding or part.stuck for part in fighter.parts.values())
    dying = fighter.hp <= 0 or consciousness.shock_is_due(fight, fighter)
    return wounded or dying or fighter.heroic


def _roll_bleeding(scene: Scene, fighter: Fighter, location: LocationName, multiplier: int) -> None:
    fight, part = scene.encounter, fighter.parts[location]
    general_damage, blood_loss = fighter.general_damage, fighter.blood_loss
    needed = stamina(fighter, multiplier)
    level, roll, chance, _ = attempt(scene, fighter, "bleeding", needed, location)
    row = BLEEDING.look_up(scene, level)
    results = row.results
    if STOP_BLEEDING in results:
        part.bleeding = None
    for _ in range(results.count(LOSE_BLOOD)):
        _lose_blood(fight, fighter)
    if (change := row.amount(FP)) < 0:
        fighter.tiredness -= change
        fatigue.check_collapse(fight, fighter)
    else:
        fatigue.recover(fighter, change)
    if not scene.asks_nobody:
        lost, drained = fighter.general_damage - general_damage, fighter.blood_loss - blood_loss
        fp = fatigue.fatigue_points(fight, fighter)
        bled = Bled(fighter.id, location, level, roll, chance, lost, fighter.hp, fp, drained)
        if row.is_the_books:
            bled.course = _course(row)
        scene.tell(bled)
    befall(scene, BLEEDING, row, fighter)


def _lose_blood(fight: Fight, fighter: Fighter) -> None:
    """Lose a tenth of *maximum* hit points."""
    loss = ceil_div(fighter.max_hp, 10)
    wounds.lose_hit_points(fighter, loss)
    if fight.profile.bleeding_costs_constitution:
        fighter.blood_loss = min(fighter.constitution, fighter.blood_loss + loss)


def _course(row: Row) -> str:
    if STOP_BLEEDING in row.results:
        return "flows-and-stops" if LOSE_BLOOD in row.results else "stops"
    return "flows" if LOSE_BLOOD in row.results else "seeps"


def _hold_on(scene: Scene, fighter: Fighter) -> None:
    """The heroic roll takes the place of system shock, so failing it never kills."""
    if fighter.heroic:
        consciousness.roll_heroic_upkeep(scene, fighter)
    elif consciousness.shock_is_due(scene.encounter, fighter):
        consciousness.roll_shock(scene, fighter)
    consciousness.check_death_clock(scene, fighter)


def _count_down(scene: Scene, fighter: Fighter) -> None:
    if fighter.fainted:
        fighter.fainted = False
        consciousness.reconcile(scene, fighter)
    if fighter.effects:
        count_down(scene, fighter)
    if fighter.effects and not fighter.turn.engaged:
        count_down(scene, fighter, UNENGAGED)
