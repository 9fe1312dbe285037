"""What a caster is told before acting, and what comes of a spell that Gyoji does not know."""

from typing import get_args

import pytest

from bot.i18n import LANGUAGES
from bot.sheets.files import read_text
from bot.sheets.importing import accounts_of
from cogs.gurps import gcs
from rules import ScriptedDice
from rules.engine.offers import Offer
from rules.engine.powers.settling import SettlePower
from rules.engine.rehearsals import rehearsal
from rules.gurps import checks, rounds
from rules.gurps.actions import Pass, StandUp, Wait
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast, KeepCasting
from tests.gurps.field import cast, casting, d, duel
from tests.support.bench import GAMES, voice_of
from tests.support.rooms import Room

ITCH = "spell.Itch 14 spell.Itch.resist=ht spell.Itch.min-energy 2"


# The mage makes the roll by 4, and the Orc has HT 12.
@pytest.mark.parametrize(("roll", "is_asked"), [(8, False), (9, True)])
def test_an_unknown_spell_that_is_resisted_takes_target_cost_roll_and_resistance(roll, is_asked):
    field, _, orc, _, mage = casting(stats=ITCH)
    offer = Offer(field.encounter, field[mage], Cast, {"spell": "Itch"})
    assert (offer.missing.name, offer.missing.values) == ("target", [orc])
    cast(field, mage, "Itch", orc, 2, 10, roll)
    assert (field[mage].fp, bool(field.encounter.pending(SettlePower))) == (10, is_asked)


@pytest.mark.parametrize("part", [{"resist": "Will+1"}, {"spell_class": "Regular; R-Will"}])
def test_a_gcs_spell_says_what_resists_it(part):
    attributes = [{"attr_id": "st", "calc": {"value": 10}}]
    spells = [{"name": "Itch", "calc": {"level": 13}, **part}]
    sheet = {"version": 5, "calc": {}, "attributes": attributes, "spells": spells}
    assert dict(gcs.read(sheet).values)["spell.Itch.resist"] == "will"


def test_a_stat_block_says_what_resists_a_spell():
    text = "name: Hag\nST 9; DX 10; IQ 13; HT 10\nSpells: Itch-14 (resisted by HT); Glow-12."
    (account,) = accounts_of(read_text(text, GAMES), GAMES, "en", chosen="gurps", usual=None)
    resisted = {key: text for key, text in account.character.values.items() if "resist" in key}
    assert resisted == {"spell.Itch.resist": "ht"}


# The casting, the attack, the Orc's failed defence, and a die of 6 against DR 3.
@pytest.mark.parametrize(
    ("spell", "stats", "rolls", "lost"),
    [
        ("fireball", "", [*d(10), *d(10), *d(14), 6], 3),
        ("flame-jet", "lane=front", [*d(10), *d(10), *d(14), 6], 3),
        ("flame-jet", "", [*d(10), *d(9), *d(14), 6], 3),
        ("flame-jet", "", [*d(10), *d(10)], 0),
        ("flame-jet", "lane=front", [*d(3), *d(10), *d(14), 2, 2, 2], 3),
        ("fireball", "", d(15), 0),
    ],
)
def test_the_odds_play_a_held_spell_through_to_its_blow(spell, stats, rolls, lost):
    field, _, orc, _, mage = casting(f"{spell} 14", stats=stats)
    dice = ScriptedDice(rolls)
    after = rehearsal(field.encounter, Cast(mage, spell, orc, 1), dice).encounter
    assert (after[orc].hp_lost, bool(dice.remaining)) == (lost, False)


def test_giving_up_a_spell_is_confirmed_and_going_on_with_it_is_not():
    field, _, orc, _, mage = casting("sleep 14", "fireball 14")
    others = [Pass(mage), StandUp(mage), Attack(mage, orc), Cast(mage, "sleep", orc, 4)]
    assert not any(verb.needs_confirming(field.encounter) for verb in others)
    field.act(others[-1]).turn_of(mage)
    assert all(verb.needs_confirming(field.encounter) for verb in others)
    assert not KeepCasting(mage).needs_confirming(field.encounter)
    cast(field, mage, "fireball", None, 1, 10).turn_of(mage)
    assert [verb for verb in others if verb.needs_confirming(field.encounter)] == others[-1:]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_action_has_words_for_giving_up_a_spell(language):
    words = voice_of("gurps", language).words
    silent = {
        one for one in get_args(rounds.AnyAction) if not words.has(f"verb-{one.tag()}.confirm")
    }
    assert silent == {KeepCasting, Wait}


@pytest.mark.parametrize(
    ("locale", "button", "odds", "note", "warning"),
    [
        ("en-US", "4 FP, 3 s", "cast 14 (91%), then hit 12 (74%)", "gives up Sleep", "your spell"),
        ("ja", "FP4・3ターン", "命中12（74%）", "誘眠は失われます", "費やしたターン"),
    ],
)
async def test_a_caster_is_told_the_cost_the_chance_and_what_would_be_lost(
    world, quick_odds, locale, button, odds, note, warning
):
    room = Room(world, locale)
    await room.start("gurps", sample=False)
    stats = "DX 16 magery 1 spell-shooting 12 spells: Sleep 14, Fireball 14, Explosive Fireball 9"
    await room.slash(room.ann, "encounter join", character="Ada", stats=stats)
    await room.as_gm("gm add", name="Orc", stats="DX 8")
    await room.as_gm("initiative")
    assert odds in (await room.slash(room.ann, "odds")).text
    await room.press(room.ann, button, await room.slash(room.ann, "cast"))
    await room.slash(room.gm, "gurps pass")
    assert note in (await room.prompt()).text
    burst = await room.slash(room.ann, "cast", spell="explosive-fireball", points=2)
    assert warning in burst.text
    assert "2d" in burst.text.lower()
    asked = await room.slash(room.ann, "attack", target="Orc")
    assert warning in asked.text
    assert (await room.fighter("Ada")).bout.casting
    await room.press(room.ann, "Orc", asked)
    assert not (await room.fighter("Ada")).bout.casting


def test_a_sense_is_perception_unless_the_sheet_has_its_own():
    field, kai, _ = duel(kai="perception 12 skill.聴覚 15")
    levels = {key: checks.level_of(field.encounter, field[kai], key).total for key in checks.SENSES}
    assert levels == {"vision": 12, "hearing": 15, "taste-smell": 12}


def test_a_gcs_file_brings_the_senses_that_differ_from_perception():
    scores = {"st": 10, "per": 12, "vision": 14, "hearing": 12}
    attributes = [{"attr_id": key, "calc": {"value": value}} for key, value in scores.items()]
    values = gcs.read({"version": 5, "calc": {}, "attributes": attributes}).values
    assert [pair for pair in values if pair[0].startswith("skill.")] == [("skill.vision", "14")]
