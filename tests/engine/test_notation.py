"""The notation of powers, as it is typed in either language."""

import pytest

from bot.ui.notation import in_notation, in_words
from rules.engine import Refusal
from rules.engine.powers.notation import Kind, Mark, Reach, Side, Span, clauses_of, reach_of
from rules.sword_world.gear import VOCABULARY
from tests.support.bench import GAMES, voice_of


def read(text):
    typed = in_notation(voice_of("sword-world"), VOCABULARY, text)
    return [clause._replace(text="") for clause in clauses_of(typed, VOCABULARY)]


def test_a_clause_is_read_into_its_parts():
    harm, hindrance = read("damage 1D6+1 past armour; attack -2 for 3 rounds")
    assert (harm.kind, harm.amount.upper(), harm.marks) == (
        Kind.DAMAGE,
        "1D6+1",
        {Mark.PAST_ARMOUR},
    )
    assert (hindrance.kind, hindrance.key, hindrance.amount) == (Kind.ADD, "attack", "-2")
    assert hindrance.lasts == Span(3, "rounds")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("ダメージ１Ｄ６＋１　鎧無視", "damage 1D6+1 past armour"),
        ("Damage 1d6 + 1, past armor", "damage 1D6+1 past armour"),
        ("睡眠3ラウンド間；回避−2 5分", "asleep for 3 rounds; evasion -2 for 5 minutes"),
        ("毎ラウンド ダメージ2、3ラウンド", "damage 2 each round for 3 rounds"),
        ("ダメージ+1 1回", "damage +1 once"),
        ("ダメージ1D6 2ラウンド後", "damage 1D6 after 2 rounds"),
        ("束縛 集中している間。回復K10", "held while concentrating; heal K10"),
        ("GM：霧が出る", "gm 霧が出る"),
    ],
)
def test_what_people_type_reads_as_the_clean_line(typed, clean):
    assert read(typed) == read(clean)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("explode 1D6", "bad-power"),
        ("damage", "bad-power"),
        ("damage 1D6 2D6", "bad-power"),
        ("attack 2", "bad-power"),
        ("asleep for 3 rounds for 4 rounds", "bad-power"),
        ("cast Fireball", "power-casts-another"),
        ("damage 1 each round", "power-endless"),
        ("damage 1 each round for 101 rounds", "power-endless"),
        ("damage 2 for 3 rounds", "power-does-not-last"),
        ("asleep for 10000 rounds", "power-too-large"),
        ("damage 11D6 per point", "power-too-large"),
        ("damage 1;" * 9, "power-too-long"),
    ],
)
def test_a_power_that_cannot_be_read_is_refused_by_name(text, reason):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    ("typed", "reach"),
    [
        ("one foe", Reach(1, Side.FOE)),
        ("味方3人", Reach(3, Side.FRIEND)),
        ("敵全員", Reach(100, Side.FOE)),
        ("範囲", Reach(100, None, is_area=True)),
        ("自分", Reach(1, Side.SELF)),
    ],
)
def test_targets_are_read_in_either_language(typed, reach):
    assert reach_of(in_notation(voice_of("sword-world"), VOCABULARY, typed)) == reach


@pytest.mark.parametrize("system", list(GAMES))
def test_every_ready_made_power_reads_back_from_its_japanese(system):
    fighter, voice = GAMES[system].blank("A"), voice_of(system, "ja")
    words = fighter.vocabulary
    values = (fighter.starter_set.values(name) for name in fighter.starter_set.sources)
    texts = [text for pairs in values for key, text in pairs if key.endswith(".does")]
    assert texts
    for does in texts:
        again = in_notation(voice, words, in_words(voice, words, does))
        parts = [[clause[1:] for clause in clauses_of(text, words)] for text in (does, again)]
        assert parts[0] == parts[1], does
