"""The blue button: the best answer by what a player may know."""

import pytest

from rules.engine.fighters import Effect
from rules.engine.powers.notation import Condition
from rules.engine.secrecy import Show, Visibility
from rules.engine.table import Remove
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry
from rules.runequest.magic.declare import Rouse
from rules.runequest.rounds.deeds import Staunch
from tests.runequest.arena import ARI, BYSTANDER, FOE, Arena
from tests.runequest.test_defaults import choice

STRIKE = Attack(ARI, FOE, weapon="broadsword")
FOES = ("", "con 3 siz 6 broadsword 10", "con 30 str 30 armour 12 dodge 95 pow 30 broadsword 99")


def advice(arena):
    encounter = arena.begin().encounter
    return encounter.prompt.step.advice(encounter, arena.ari)


@pytest.mark.parametrize(
    ("ari", "answer"),
    [
        ("dodge 59", Parry(ARI, "broadsword")),
        ("dodge 61", Dodge(ARI)),
        ("dodge 61 heater 74", Parry(ARI, "heater")),
    ],
)
@pytest.mark.parametrize("foe", FOES)
def test_the_defence_with_the_best_chance_is_advised_against_any_foe(ari, answer, foe):
    assert advice(Arena(ari, foe).threaten()) == answer


@pytest.mark.parametrize("foe", FOES)
def test_a_closed_foes_numbers_do_not_change_the_declaration(foe):
    arena = Arena(foe=foe).do(Remove(BYSTANDER))
    arena.add("Other", "con 12 siz 12 dagger 40")
    assert advice(arena) == STRIKE


def with_an_ally(**flags):
    """A guard holds the line, and an ally lies bleeding."""
    arena = Arena().do(Remove(BYSTANDER))
    arena.add("Guard", pc=True)
    ally = arena.add("Ally", **flags)
    arena[ally].side = "party"
    return arena.set("chest.bleeding", 5, ally).set("asleep", "on", ally), ally


def test_a_fallen_pc_is_worth_tending():
    arena, ally = with_an_ally(pc=True)
    assert advice(arena) == Staunch(ARI, ally, "chest")


def test_advice_does_not_tell_that_a_closed_ally_is_above_0():
    arena, ally = with_an_ally()
    assert (choice(arena), advice(arena)) == (Staunch(ARI, ally, "chest"), STRIKE)


def test_advice_does_not_tell_of_a_hidden_sleeper():
    arena = Arena().do(Remove(BYSTANDER))
    ally = arena.add("Ally")
    arena[ally].side = "party"
    arena[ally].effects.append(Effect("nap", conditions=[Condition.ASLEEP]))
    assert advice(arena) == Rouse(ARI, ally)
    assert advice(arena.do(Show(ally, Visibility.HIDDEN))) == STRIKE
