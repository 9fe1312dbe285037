"""An event's field is told of a closed fighter only if it is declared public."""

from bot.ui.narration import details_of
from bot.ui.view import View
from rules.engine import Event, FighterId, Public
from tests.support.bench import GAMES, Bench


class Brewed(Event):
    fighter: FighterId
    colour: Public[str]
    recipe: str
    doses: list[int]
    is_poison: bool


class Rumbled(Event):
    loudness: Public[int]
    cause: str


def test_what_is_not_declared_public_is_withheld_whatever_its_type():
    bench, words = Bench("gurps"), GAMES.words("gurps", "en")
    witch, hero = bench.add("Witch"), bench.add("Hero", pc=True)
    players, gm = View(words, bench.encounter), View(words, bench.encounter, is_gm=True)
    brew = Brewed(witch, "green", "newt", [3], True)
    assert details_of(players, brew) == {"fighter": witch, "colour": "green"}
    assert details_of(gm, brew)["recipe"] == "newt"
    assert details_of(players, Brewed(hero, "red", "mint", [1], False))["doses"] == [1]
    assert details_of(players, Rumbled(3, "a dragon")) == {"loudness": 3}
