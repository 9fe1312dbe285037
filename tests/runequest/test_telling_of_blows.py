"""The words and the colour in which players are told of an exchange."""

import pytest

from bot.ui.narration import narrate
from bot.ui.tones import Tone, tone_of
from cogs.runequest.tones import CUES
from rules import ScriptedDice
from rules.engine import Refusal, Scene
from rules.runequest import checks
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Dodge, Parry, Waive
from rules.runequest.magic.declare import CastSpell
from tests.runequest.arena import ARI, CHEST, CRITICAL, FAILURE, FOE, FUMBLE, STURDY, SUCCESS, Arena
from tests.runequest.test_telling_of_spells import view_of


def told(arena, language="en"):
    return "\n".join(passage.text for passage in narrate(view_of(arena, language), arena.events))


def tone(arena):
    return tone_of(view_of(arena), arena.events, CUES)


def ari_strikes(*dice, defence=None, foe=""):
    return Arena(foe=foe).round(Attack(ARI, FOE), answers=[defence or Waive(FOE)], dice=dice)


def test_a_defence_against_a_hit_is_a_sentence():
    arena = Arena().blow(SUCCESS, FAILURE, 1, CHEST, defence=Parry(ARI))
    assert "Ari's parry fails: rolled 90, needed 60." in told(arena)
    assert "Ariの受けは失敗しました（出目90／成功率60%）。" in told(arena, "ja")


def test_a_defence_against_a_miss_goes_untold():
    arena = Arena().blow(FAILURE, CRITICAL, defence=Dodge(ARI))
    assert "**Foe misses Ari**" in told(arena)
    assert "dodge" not in told(arena)
    assert tone(arena) is Tone.MISS


def test_a_fumbled_defence_against_a_miss_is_told():
    arena = Arena().blow(FAILURE, FUMBLE, 1, defence=Parry(ARI))
    assert "Ari's parry is **fumbled**" in told(arena)


def test_a_parry_that_chips_a_weapon_is_named_as_the_cause():
    arena = Arena().blow(FAILURE, SUCCESS, 8, 4, defence=Parry(ARI))
    assert "Foe's broadsword is damaged by the parry." in told(arena)


def test_a_closed_foes_results_have_their_colours():
    assert tone(ari_strikes(FAILURE)) is Tone.MISS
    assert tone(ari_strikes(SUCCESS, SUCCESS, defence=Dodge(FOE))) is Tone.RELIEF
    assert tone(ari_strikes(SUCCESS, 1, 1, CHEST, foe="armour 9")) is Tone.RELIEF
    assert tone(ari_strikes(SUCCESS, 1, 1, CHEST)) is Tone.HARM
    assert tone(ari_strikes(CRITICAL, 1, CHEST, foe=STURDY)) is Tone.CRITICAL
    assert tone(Arena().hurt(16, "head", fighter=FOE)) is Tone.DEATH


@pytest.mark.parametrize(
    ("roll", "colour", "headline"),
    [
        (SUCCESS, Tone.MAGIC, "Foe casts Frost on themself"),
        (FAILURE, Tone.MISS, "fails to cast Frost"),
    ],
)
def test_a_closed_foes_spell_is_told_by_how_it_went_and_with_no_number(roll, colour, headline):
    arena = Arena(foe='pow 14 spell.Frost 1 spell.Frost.does="armour +1"')
    arena.do(CastSpell(FOE, "Frost", FOE), roll)
    assert tone(arena) is colour
    assert headline in told(arena)
    assert not any(map(str.isdigit, told(arena)))


@pytest.mark.parametrize(
    ("key", "skill", "why"),
    [
        ("right-arm.severed", "broadsword.attack", "右腕を失っているため、ブロードソードは"),
        ("right-arm.crippled", "broadsword.attack", "右腕が動かないため"),
        ("left-leg.severed", "dodge", "Ariは左脚が使えないため"),
    ],
)
def test_a_refusal_names_the_useless_limb(key, skill, why):
    arena = Arena().set(key, "on")
    with pytest.raises(Refusal) as caught:
        checks.roll(Scene(arena.encounter, ScriptedDice()), arena.ari, skill, 0)
    assert why in view_of(arena, "ja").refusal(caught.value)
