"""Surprise, and blows from hiding."""

import pytest

from bot.ui.narration import narrate
from bot.ui.view import View
from cogs.runequest.prompts import prompt
from rules.engine.events import Unmasked
from rules.engine.gm_requests import GoOn
from rules.engine.secrecy import Show, Visibility
from rules.engine.surprise import Surprise
from rules.engine.table import Remove
from rules.runequest import tactics
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Defend, Parry
from rules.runequest.events import Declared
from rules.runequest.magic.declare import CastSpell, SpiritAttack
from rules.runequest.rounds.declarations import Ready
from rules.runequest.rounds.deeds import Cast, CloseIn
from tests.runequest.arena import ARI, BYSTANDER, FOE, Arena
from tests.support.bench import GAMES

MISS = 95


def lurking(ari="", foe="", **settings):
    return Arena(ari, foe, **settings).do(Show(FOE, Visibility.HIDDEN))


def test_a_surprised_side_strikes_three_ranks_later_for_one_round():
    arena = (
        Arena("dex 16").do(Surprise("party")).round(Cast(FOE, "waits", rank=3), Attack(ARI, FOE))
    )
    assert arena.one(Declared).rank == 6 + 3
    arena.do(GoOn(FOE)).do(Parry(FOE), MISS, MISS).end_round()
    assert arena.round(Attack(ARI, FOE)).one(Declared).rank == 6


@pytest.mark.parametrize("profile", [1996, 1998])
def test_only_the_first_blow_from_hiding_is_at_plus_20_and_meets_no_defence(profile):
    arena = lurking(foe="broadsword 120", profile=profile)
    arena.round(Attack(FOE, ARI, split=2), dice=[MISS])
    assert (arena.chances("attack"), arena.one(Unmasked).fighter) == ([60 + 20], FOE)
    assert (arena.foe.is_seen, arena.foe.is_open, arena.ari.actions_left) == (True, False, 2)
    assert arena.do(Parry(ARI), MISS, MISS).chances("attack") == [60]


def test_a_blow_from_hiding_is_not_intercepted():
    arena = lurking().round(Attack(ARI, FOE, "intercept"), Attack(FOE, ARI), dice=[MISS])
    assert arena.purposes == ["attack"]


def test_nothing_is_told_of_a_hidden_foes_declaration():
    arena = lurking().round(Cast(ARI, "waits", rank=3), Attack(FOE, ARI))
    view = View(GAMES.words("runequest", "en"), arena.encounter)
    told = "".join(passage.text for passage in narrate(view, arena.events))
    assert "waits" in told
    assert "someone" not in told.lower()


def test_an_automatic_defence_keeps_nothing_back_for_a_hidden_foe():
    arena = lurking()
    seen = arena.add("Seen", "dex 20 broadsword 50")
    fight = arena.round(Attack(seen, ARI), Attack(FOE, ARI)).encounter
    assert fight.pending(Defend).default(fight, arena.ari).also == "dodge"


def test_an_automatic_pc_aims_neither_blow_nor_spell_at_a_hidden_foe():
    arena = Arena('pow 18 spell.Hex 1 spell.Hex.does="damage 3D6"').do(Remove(BYSTANDER)).begin()
    assert tactics.declaration(arena.encounter, arena.ari).target == FOE
    arena.do(Show(FOE, Visibility.HIDDEN))
    assert tactics.declaration(arena.encounter, arena.ari) == Ready(ARI)


def test_a_hidden_spirit_comes_into_sight_with_its_first_attack():
    arena = lurking(foe="plan=bodiless").round(SpiritAttack(FOE, ARI)).end_round()
    assert not arena.foe.is_seen
    assert arena.round(SpiritAttack(FOE, ARI), dice=[MISS, MISS]).foe.is_seen


def test_a_hidden_foe_closes_in_and_falls_back_untold():
    arena = lurking().round(CloseIn(FOE, ARI, "by-an-action")).end_round()
    assert ARI in arena.foe.closed_on
    events = [*arena.events, *arena.hurt(12, fighter=FOE).events]
    assert not arena.foe.closed_on
    view = View(GAMES.words("runequest", "en"), arena.encounter)
    assert "someone" not in "".join(passage.text for passage in narrate(view, events)).lower()


@pytest.mark.parametrize(
    ("verb", "rank", "plan"),
    [
        (CastSpell(ARI, "protection", ARI, 2), 2 + 2 + 3, "(SR 7)"),
        (CastSpell(ARI, "protection", ARI, 6), 2 + 6 + 3, "(runs on past this round)"),
        (Attack(ARI, FOE), 6 + 3, "SR 9"),
    ],
)
def test_the_surprised_are_shown_their_later_rank_as_they_declare(verb, rank, plan):
    arena = Arena("dex 16 spell.protection 6").do(Surprise("party"))
    assert arena.preview(verb)["rank"] == rank
    fight = arena.do(verb).encounter
    lines = prompt(View(GAMES.words("runequest", "en"), fight), fight.prompt)
    assert plan in next(line for line in lines if line.startswith("✓"))
