"""Spells and items that say what they do."""

import pytest

from rules.engine import Refusal
from rules.engine.gm_commands import Affect, Edit
from rules.engine.table import Begin
from rules.two_action.attacks import MeleeAttack
from rules.two_action.fighter import Fighter
from rules.two_action.long_actions import Cast, UseItem
from rules.two_action.tasks import Continue
from rules.two_action.turns import EndTurn
from tests.support.bench import Bench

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
