"""Spells and items that say what they do."""

import pytest

from rules.engine import Refusal
from rules.engine.gm_commands import Affect, Edit
from rules.engine.gm_requests import GoOn
from rules.engine.powers.settling import SayAlways, SayOnce
from rules.engine.table import Begin
from rules.two_action.attacks import MeleeAttack
from rules.two_action.events import UseSpent
from rules.two_action.fighter import Fighter, Task
from rules.two_action.long_actions import Cast, UseItem
from rules.two_action.tasks import Continue, Settling
from rules.two_action.turns import EndTurn
from tests.support.bench import Bench
from tests.two_action.skirmish import A, B, Skirmish

MAGE = "intellect 4 hp 20 weapon.staff 1D weapon.staff.place=hand"


def fight(spell):
    """An unarmed foe, who cannot answer a casting with a blow, and who acts second."""
    bench = Bench("two-action", own_rolls="off")
    mage = bench.add("Mage", f"{MAGE} spells: {spell}", pc=True)
    foe = bench.add("Foe", "skill 2 intellect 2 hp 30 armour 1")
    bench.do(Edit(mage, "wounds", "15"))
    bench.do(Edit(mage, "initiative", "20")).do(Edit(foe, "initiative", "10"))
    return bench.do(Begin()), mage, foe


WINS, TIES = (3, 3, 3, 3), (3, 3, 4, 4)
STARTER_SET = {
    "spark": (True, (*WINS, 4), lambda foe: foe.wounds == 4 + 1),
    "slumber": (True, WINS, lambda foe: foe.ailments == ["asleep"]),
    "firestorm": (True, (*TIES, 5, 4), lambda foe: foe.wounds == 5 - 1),
    "mending": (False, (4,), lambda mage: mage.wounds == 15 - 4),
    "keen-edge": (False, (), lambda mage: mage.effects[0].modifiers == {"staff.damage": 2}),
    "potion": (False, (4, 5), lambda mage: mage.wounds == 15 - 9),
}


@pytest.mark.parametrize("name", list(Fighter.starter_set.sources))
def test_each_ready_made_power_has_its_effect(name):
    is_hostile, faces, has_worked = STARTER_SET[name]
    bench, mage, foe = fight(name)
    target = foe if is_hostile else mage
    verb = (UseItem if name == "potion" else Cast)(mage, name, target)
    if name in ("slumber", "firestorm"):
        bench.do(verb).do(EndTurn(foe))
        verb = Continue(mage)
    bench.do(verb, *faces)
    assert has_worked(bench.encounter[target])


def test_the_silenced_can_drink_but_not_cast():
    bench, mage, foe = fight("spark, potion")
    bench.do(Affect(mage, "Hush", does="silenced"))
    with pytest.raises(Refusal, match="under-condition"):
        bench.do(Cast(mage, "spark", foe))
    assert bench.do(UseItem(mage, "potion", mage), 1, 1).encounter[mage].wounds == 13


def test_the_held_do_not_evade_and_stay_held():
    bench, mage, foe = fight("spark")
    bench.do(Affect(foe, "Web", does="held")).do(MeleeAttack(mage, foe), 2, 2, 6)
    assert bench.encounter[foe].wounds
    assert bench.encounter[foe].ailments == ["held"]


@pytest.mark.parametrize(("say", "does"), [(SayOnce, None), (SayAlways, "damage 4")])
def test_the_gm_says_what_a_blank_spell_does(say, does):
    fight = Skirmish(aya="row=rear spell.Frost 2")
    fight.friend()
    fight.begin().do(Cast(A, "Frost", B), *WINS).do(say(A, "damage 4"))
    assert (fight[B].wounds, fight[A].spells[0].does) == (4 - 2, does)


def test_a_stored_table_that_waits_at_the_older_card_plays_on():
    fight = Skirmish(aya="spell.Frost 2").begin()
    fight.encounter.push(Settling(A, "Frost", task=Task("cast", 2, "Frost", paid=2)))
    fight.encounter = fight.encounter.copy()
    assert fight.do(GoOn(A)).waiting == [A]
    assert not fight.encounter.pending(Settling)


def test_an_item_is_used_up():
    fight = Skirmish(aya='wounds 9 item.Salve.uses 2 item.Salve.does="heal 1"')
    for left in (1, 0):
        assert fight.do(UseItem(A, "Salve", A)).one(UseSpent).left == left
    assert fight.refusal(UseItem(A, "Salve", A)) == "used-up"
    assert fight[A].wounds == 7


@pytest.mark.parametrize(
    ("orc", "known", "chance"),
    [("", False, 0), ("revealed=on", True, 66), ("revealed=on intuition 2", True, 44)],
)
def test_a_spell_shows_its_chance_only_against_an_open_target(orc, known, chance):
    """Intellect 3 against Skill 1: a lead of 2 wins 861 times in 1,296, and none 575."""
    fight = Skirmish(aya="spells: spark", orc=orc).begin()
    figures = Cast(A, "spark", B).preview(fight.encounter)
    assert (figures["known"], figures["chance"]) == (known, chance)
