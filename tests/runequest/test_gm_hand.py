"""The GM's harm, minor foes, cancelled actions, ammunition, and dice on a sheet."""

import pytest

from bot.sheets.recruits import recruit
from rules.engine.events import Dropped
from rules.engine.gm_commands import Damage, Retract
from rules.engine.player_commands import Count
from rules.engine.several import Several
from rules.engine.table import Add
from rules.runequest import tactics
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Defend, Parry
from rules.runequest.body.fatigue import encumbrance
from rules.runequest.body.locations import Region
from rules.runequest.equipment.weapons import CATALOGUE, Place
from rules.runequest.events import ArmourHeld, AttackLost, Declared, Wounded
from rules.runequest.magic.declare import CastSpell
from rules.runequest.rounds.declarations import Ready, Withdraw
from tests.runequest.arena import ARI, BYSTANDER, CHEST, CRITICAL, FAILURE, FOE, SPECIAL, Arena
from tests.support.bench import Bench, voice_of

TREE = 'own-body="Root 1-8 1/3 leg; Trunk 9-20 2/5 chest"'
MISS = 95


def test_the_gm_harms_a_body_of_their_own_by_name_or_at_random():
    arena = Arena(foe=TREE)
    assert arena.refusal(Damage(ARI, 1, "Root")) == "not-one-of"
    assert arena.do(Damage(FOE, 1, "Root")).one(Wounded).location == "Root"
    assert arena.do(Damage(FOE, 1, "random"), 9).one(Wounded).location == "Trunk"


@pytest.mark.parametrize("kind", [None, "slashing", "impaling", "crushing"])
def test_harm_through_armour_is_the_same_as_what_passes_it(kind):
    dice = [1] if kind else []
    through = Arena("armour 3").do(Damage(ARI, 11, None, kind, armour=True), 1, *dice)
    past = Arena("armour 3").do(Damage(ARI, 8, "right-leg", kind), *dice)
    assert through.ari.parts["right-leg"].damage == 8
    assert through.ari == past.ari


def test_armour_can_stop_the_gms_harm_and_the_dead_take_none():
    arena = Arena("armour 3", TREE + " Trunk.armour 6")
    assert arena.do(Damage(FOE, 6, "Trunk", armour=True)).one(ArmourHeld).armour == 6
    assert arena.do(Damage(ARI, 99_999, "head", armour=True)).ari.dead
    assert arena.refusal(Damage(ARI, 6, armour=True)) == "target-dead"


@pytest.mark.parametrize("minor", [True, False])
def test_a_minor_foe_does_not_rise_from_0_hit_points(minor):
    arena = Arena().set("minor", minor, FOE).hurt(12, fighter=FOE).idle(CRITICAL)
    assert arena.foe.is_down == minor


def test_a_heroic_minor_foe_drops_when_harm_or_bleeding_takes_its_last_point():
    def heroic():
        return Arena().set("minor", "on", FOE).hurt(10, "chest", dice=[CRITICAL], fighter=FOE)

    assert not heroic().hurt(1, fighter=FOE).foe.is_down
    for arena in heroic().hurt(2, fighter=FOE), heroic().idle(FAILURE, 1, CRITICAL):
        assert (arena.one(Dropped).fighter, arena.foe.is_down) == (FOE, True)


def test_a_declaration_is_cancelled_or_made_again_before_the_ranks():
    arena = Arena().begin()
    assert arena.refusal(Retract(ARI)) == "nothing-declared"
    assert ARI in arena.do(Attack(ARI, FOE)).do(Retract(ARI, again=True)).waiting
    assert ARI not in arena.do(Attack(ARI, FOE)).do(Retract(ARI)).waiting
    assert arena.round().told(Declared) == []


def test_a_blow_that_waits_for_its_defence_can_be_cancelled():
    arena = Arena().set("lost-parries", 1).threaten().do(Retract(FOE))
    assert (arena.waiting, arena.ari.lost_parries, arena.foe.actions_left) == ([BYSTANDER], 1, 2)
    assert arena.refusal(Retract(FOE)) == "nothing-declared"


def test_a_new_declaration_in_mid_round_costs_nothing_and_falls_no_earlier_than_now():
    arena = Arena("dex 20").round(Attack(ARI, FOE, rank=9), Attack(FOE, ARI))
    arena.do(Retract(ARI, again=True))
    assert arena.waiting == [ARI]
    assert arena.refusal(Attack(FOE, ARI)) == arena.refusal(Withdraw(ARI)) == "declarations-closed"
    assert arena.do(Attack(ARI, BYSTANDER)).one(Declared).rank == 7
    arena.do(Parry(ARI), MISS, MISS)
    assert arena.encounter.pending(Defend).exchange.strike.target == BYSTANDER


def test_several_declare_again_at_once_and_what_was_spent_stays_spent():
    arena = Arena().round(Attack(ARI, FOE), Attack(FOE, ARI), answers=[Parry(FOE)], dice=[MISS] * 2)
    arena.do(Several([Retract(FOE, again=True), Retract(BYSTANDER, again=True)]))
    assert (arena.waiting, arena.foe.actions_left) == ([FOE, BYSTANDER], 1)
    assert arena.do(Ready(FOE)).refusal(Attack(FOE, ARI)) == "declarations-closed"


def test_a_spell_that_runs_on_can_be_cancelled_unpaid():
    arena = Arena("spell.Frost 9").round(CastSpell(ARI, "Frost", FOE, 9)).do(Retract(ARI))
    assert (arena.end_round().ari.turn.deeds, arena.ari.magic_points) == ([], 10)


_COUNTERS = {"bow": "arrows", "sling": "stones", "axe": "投げ斧", "knife": "throwing-knives"}
_COUNTERS |= {"rock": "rocks", "javelin": "javelins"}


@pytest.mark.parametrize("weapon", [name for name, each in CATALOGUE.items() if each.is_missile])
def test_every_missile_spends_its_counter_and_an_automatic_fighter_then_draws_steel(weapon):
    counter = next(name for part, name in _COUNTERS.items() if part in weapon)
    arena = Arena(foe="broadsword 0").set(weapon, 90, FOE).set("broadsword", 20, FOE)
    arena.do(Count(FOE, counter, 1)).blow(MISS, weapon=weapon).end_round()
    assert arena.foe.counters == {counter: 0}
    assert arena.refusal(Attack(FOE, ARI, weapon=weapon)) == "out-of-ammunition"
    assert tactics.declaration(arena.encounter, arena.foe).weapon == "broadsword"


def test_the_shots_that_a_quiver_lacks_are_lost():
    arena = Arena(foe="composite-bow 60 counter.arrows 1").blow(MISS)
    assert arena.one(AttackLost).reason == "no-ammunition"


def test_a_counted_javelin_that_sticks_leaves_its_thrower_the_next():
    arena = Arena(foe="javelin 60 counter.javelin 2").blow(SPECIAL, 1, 1, CHEST)
    assert (arena.foe.weapon("javelin").place, arena.foe.counters) == (Place.STOWED, {"javelin": 1})
    assert arena.ari.parts["chest"].stuck[0].owner is None


def rolled(stats, *dice):
    bench = Bench("runequest")
    bench.do(Add([recruit(bench.game, voice_of("runequest"), "fighter", stats=stats)]), *dice)
    return bench.encounter, bench[ARI]


def test_all_that_follows_from_rolled_values_is_worked_out_from_them():
    fight, troll = rolled("con 3D6 siz 3D6+6 pow 2D6 suit=plate", *[6] * 6, 2, 3)
    points = troll.hp, troll.parts["chest"].current, troll.parts["left-arm"].current
    assert (points, troll.magic_points, troll.original_size) == ((21, 9, 6), 5, 24)
    assert (troll.armour, encumbrance(fight, troll)) == (8, 35)


def test_a_gms_own_body_follows_from_rolled_values():
    _, tree = rolled(f"con 2D6+20 siz 30 {TREE} armour 1D6 Trunk.armour 9", 5, 5, 2)
    parts = {name: (part.hit_points, part.armour) for name, part in tree.parts.items()}
    assert parts == {"Root": (10, 2), "Trunk": (12, 9)}


def test_rolling_keeps_typed_magic_points_and_uneven_armour():
    _, troll = rolled("pow 2D6 mp 3 armour 4 head.armour 1", 6, 6)
    armour = troll.parts["chest"].armour, troll.parts["head"].armour
    assert (troll.power, troll.magic_points, armour) == (12, 3, (4, 1))


@pytest.mark.parametrize("plan", ["humanoid", "four-legged", "centaur"])
def test_the_keys_of_a_ready_made_body_are_locations_even_once_stored(plan):
    arena = Arena(f"plan={plan}")
    for fighter in arena.ari, arena.encounter.copy()[ARI]:
        assert [location.region for location in fighter.parts][-1] is Region.HEAD
