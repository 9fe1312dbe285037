"""What the players are shown must not depend on what they may not know."""

import pytest

from bot.ui.narration import narrate
from bot.ui.view import View
from bot.ui.why import explain
from cogs.gurps.prompts import prompt
from rules.engine.offers import Offer
from rules.gurps.attacks import Attack, Feint
from rules.gurps.casting import Cast
from rules.gurps.defence import TakeHit
from rules.gurps.points import Spend
from tests.gurps.field import KAI, MAGE, ORC, Field, d, duel, foe, skirmish
from tests.support.bench import GAMES


def public(field, language="en"):
    return View(GAMES.words("gurps", language), field.encounter)


def shown(field, language="en"):
    """The result, its Why and the next prompt."""
    view = public(field, language)
    story = [each.text for each in narrate(view, field.events)]
    return "\n".join([*story, *explain(view, field.events), *prompt(view, field.encounter.prompt)])


def shiftable(field, fighter):
    offer = Offer(field.encounter, field[fighter], Spend, {"use": "shift"})
    return [public(field).word(each) for each in offer.fields()[1].values]


def test_a_hidden_foe_in_a_burst_leaves_no_trace():
    def burst(*lurkers):
        others = ("Mage", f"{MAGE} spell.explosive-fireball 14", True), foe("Far", "lane=back")
        field, _, orc, _, mage, far, *hidden = skirmish(*others, *lurkers)
        field.set(orc, unconscious="on").turn_of(mage)
        field.act(Cast(mage, "explosive-fireball", energy=2), 10).turn_of(mage)
        field.act(Attack(mage, far), 10).act(TakeHit(far), d(4, 2), *[[5]] * len(hidden))
        assert all(field[each].hp_lost == 5 - 3 for each in hidden)
        return shown(field), shiftable(field, mage)

    assert burst(foe("Lurker", "hidden=on", dx=6)) == burst()


def test_a_stray_shots_pick_does_not_count_hidden_friends_aloud():
    field, _, orc, mia = skirmish()
    field.add("Lurker", f"{ORC} dx 6 hidden=on", side="party")
    text = shown(field.turn_of(mia).act(Attack(mia, orc), 13, [6], [1], [3]))
    assert ("hits Kai" in text, "1D2" in text) == (True, False)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_feint_does_not_measure_a_closed_foes_skill(language):
    def feint(stats):
        field, kai, orc = duel(orc=stats)
        return shown(field.act(Feint(kai, orc), 8, 10), language), shown(
            field.turn_of(kai), language
        )

    assert feint("weapon.axe 12") == feint("weapon.axe 14")
    assert all("−4" in each for each in feint("weapon.axe 12 revealed=on"))


def test_an_exchange_does_not_measure_a_closed_foes_armour_or_skill():
    def exchange(stats):
        field = Field(npcs="defend")
        kai, orc = field.add("Kai", KAI, pc=True), field.add("Orc", f"{ORC} {stats}")
        hit = shown(field.begin().act(Attack(kai, orc), 10, 13, d(6, 2))), shiftable(field, kai)
        return hit, shown(field.act(Attack(orc, kai), 7))

    assert exchange("dr 3 weapon.axe 12") == exchange("dr 5 weapon.axe 15")
