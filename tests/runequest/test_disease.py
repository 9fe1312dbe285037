"""Catching a disease, and its course."""

import pytest

from bot.sheets.powers import as_line, in_notation
from rules.engine.gm_commands import MINUTES_A_DAY, Affect, Rest
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Waive
from rules.runequest.fighter import Fighter
from rules.runequest.magic.declare import CastSpell
from rules.runequest.magic.events import Cured
from tests.runequest.arena import CHEST
from tests.runequest.test_magic import CASTS, FOE, MIRA, round_of, table
from tests.support.bench import voice_of

PASSES, FAILS = 60, 61
"""Against CON 12."""


def degrees(bench):
    return {name: illness.degree for name, illness in bench[MIRA].diseases.items()}


def sick(disease, degree, **stats):
    dice = [*[FAILS] * (degree - 1), PASSES][:3]
    return table(**stats).do(Affect(MIRA, "Marsh air", does=disease), *dice)


@pytest.mark.parametrize("disease", ["wasting", "chills", "brain-fever", "soul-waste", "shakes"])
@pytest.mark.parametrize("failures", [0, 2])
def test_a_carriers_wound_gives_a_degree_for_each_failure_despite_countermagic(disease, failures):
    bench = table("countermagic 3", foe=as_line(Fighter, disease))
    round_of(bench.do(CastSpell(MIRA, "countermagic", MIRA), CASTS), Attack(FOE, MIRA))
    bench.do(Waive(MIRA), 40, 1, 1, CHEST, *[FAILS] * failures, PASSES)
    assert degrees(bench) == ({disease: failures} if failures else {})


@pytest.mark.parametrize(
    ("degree", "minutes"), [(1, 7 * MINUTES_A_DAY), (2, MINUTES_A_DAY), (3, 60), (4, 1)]
)
def test_how_often_a_point_goes(degree, minutes):
    bench = sick("wasting", degree)
    if minutes > 1:
        assert bench.do(Rest(minutes - 1))[MIRA].strength == 12
    assert bench.do(Rest(1), FAILS)[MIRA].strength == 11


@pytest.mark.parametrize(
    ("disease", "attribute", "left"),
    [
        ("chills", "constitution", 11),
        ("brain-fever", "intelligence", 15),
        ("soul-waste", "power", 13),
        ("shakes", "dexterity", 11),
    ],
)
def test_what_each_disease_takes(disease, attribute, left):
    assert getattr(sick(disease, 4).do(Rest(1), FAILS)[MIRA], attribute) == left


def test_each_success_eases_it_and_what_it_took_can_be_restored():
    bench = sick("shakes", 2).do(Rest(30 * MINUTES_A_DAY), FAILS, PASSES, PASSES)
    assert (bench.one(Cured).disease, degrees(bench), bench[MIRA].dexterity) == ("shakes", {}, 9)
    assert bench.do(Affect(MIRA, "Prayer", does="restore dex all"))[MIRA].dexterity == 12


def test_losing_the_last_point_kills():
    assert sick("wasting", 4, mira="str 2").do(Rest(60), FAILS)[MIRA].dead


@pytest.mark.parametrize(
    ("disease", "cure"), [("Brain Fever", "cure disease"), ("脳熱病", "病気治療")]
)
def test_the_gm_gives_and_cures_one_in_either_language(disease, cure):
    disease, cure = (
        in_notation(voice_of("runequest"), Fighter.vocabulary, text) for text in (disease, cure)
    )
    bench = sick(disease, 1)
    assert degrees(bench) == {"brain-fever": 1}
    assert degrees(bench.do(Affect(MIRA, "Herbs", does=cure))) == {}
