"""How results read, and what colour they have, for the players."""

import pytest

from bot.sheets.cards import sheet_lines
from bot.sheets.character import character_of
from bot.ui.narration import narrate
from bot.ui.tones import Tone, tone_of
from bot.ui.view import View
from cogs.gurps.prompts import prompt
from cogs.gurps.tones import CUES
from rules.engine.gm_commands import Affect, Damage, Edit, Heal
from rules.gurps.actions import Pass, Ready
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast
from rules.gurps.defence import Dodge, Parry, TakeHit
from rules.gurps.spells import STARTER_SET
from tests.gurps.field import Field, casting, d, duel, skirmish
from tests.support.bench import GAMES
from tests.support.reading import raw_ids


def public(field, language="en"):
    return View(GAMES.words("gurps", language), field.encounter)


def story(field, language="en"):
    return "\n".join(passage.text for passage in narrate(public(field, language), field.events))


def question(field, language="en"):
    return prompt(public(field, language), field.encounter.prompt)[0]


def tone(field):
    return tone_of(public(field), field.events, CUES)


def attacked_by_the_orc(**stats):
    field, kai, orc = duel(**stats)
    return field.turn_of(orc).act(Attack(orc, kai), 10), kai


def test_a_failed_defence_shows_the_roll_and_each_step_of_the_sum():
    field, kai = attacked_by_the_orc()
    assert story(field) == "Orc swings the axe at Kai."
    assert story(field.act(Parry(kai), 14, [2])).splitlines() == [
        "**Kai takes 6**",
        "Kai's parry fails: rolled 14, needed 10 or less.",
        "6 cutting − 2 DR = 4, ×1.5 = **6**",
        "Kai's HP 13 → **7**",
        "-# Shock puts Kai at −4 next turn.",
    ]


def test_armour_that_stops_a_blow_leaves_nothing_to_multiply():
    field, kai = attacked_by_the_orc(kai="dr 9")
    assert "5 cutting − 9 DR = **0**\nNothing gets through" in story(field.act(TakeHit(kai), [1]))


@pytest.mark.parametrize(
    ("stats", "english", "japanese"),
    [
        ("", "swings the axe at you", "斧を振るってきます"),
        ("weapon.axe.type=imp", "thrusts the axe at you", "斧で突いてきます"),
        ("weapon.axe.type=cr", "attacks you with the axe", "斧で攻撃してきます"),
        ("weapon.axe.kind=ranged", "shoots the axe at you", "斧で撃ってきます"),
        (
            "weapon.axe.kind=ranged weapon.axe.thrown=on",
            "throws the axe at you",
            "斧を投げてきます",
        ),
    ],
)
def test_the_prompt_says_only_as_much_of_a_blow_as_its_figures_do(stats, english, japanese):
    field, _ = attacked_by_the_orc(orc=stats)
    assert question(field).endswith(f"\nOrc {english}.")
    assert question(field, "ja").endswith(f"\nOrcが{japanese}。")


def test_a_17_that_fails_under_a_higher_skill_is_explained():
    field, kai, orc = duel(kai="weapon.sword 18")
    assert "needed 18 or less (17 always fails)" in story(field.act(Attack(kai, orc), 17))


def test_reloading_is_counted_aloud_but_not_for_a_closed_npc():
    def reloading(field, fighter, weapon):
        field.set(fighter, **{f"weapon__{weapon}__reload": 3, f"weapon__{weapon}__loading": 3})
        return [story(field.turn_of(fighter).act(Ready(fighter, weapon))) for _ in range(3)]

    field, _, orc, mia = skirmish()
    assert reloading(field, mia, "bow") == [
        "**Mia** starts reloading the bow (1 of 3).",
        "**Mia** goes on reloading the bow (2 of 3).",
        "**Mia** has the bow ready again (3 of 3).",
    ]
    assert reloading(field, orc, "axe")[0] == "**Orc** starts reloading the axe."


@pytest.mark.parametrize("half", [slice(0, None, 2), slice(1, None, 2)])
def test_no_ready_made_spell_shows_an_id_on_a_sheet_or_a_status_card(half):
    field, spells = Field(), ", ".join(f"{name} 14" for name in list(STARTER_SET.sources)[half])
    mage = field[field.add("魔女", f"magery 2 spells: {spells}", pc=True)]
    game, view = field.game, public(field, "ja")
    sheet = sheet_lines(game, view, character_of(game, mage))
    assert "維持コスト **半分**" in "".join(sheet)
    assert raw_ids([*sheet, game.status(view, mage).text]) == []


def test_an_upkeep_is_typed_in_either_language_and_refused_with_its_own_form():
    field = Field()
    mage = field.add("Mage", "spell.Glow 12 spell.Glow.upkeep=半分")
    assert field[mage].spell("Glow").upkeep == "half"
    assert field.refusal(Edit(mage, "spell.Glow.upkeep", "double")) == "bad-upkeep"


def test_a_mental_stun_asks_for_iq():
    field, kai, orc = duel(own_rolls="on")
    field.turn_of(orc).do(Affect(kai, "Shriek", does="mentally-stunned"))
    assert "roll IQ" in question(field.act(Pass(orc)))


@pytest.mark.parametrize(
    ("answer", "rolls", "expected"),
    [
        (Dodge, [7], Tone.RELIEF),
        (Dodge, [3, 11], Tone.CRITICAL),
        (TakeHit, [d(5, 2)], Tone.HARM),
        (TakeHit, [d(2, 2)], Tone.MISS),
    ],
)
def test_a_closed_npcs_defence_has_its_colour(answer, rolls, expected):
    field, kai, orc = duel()
    assert tone(field.act(Attack(kai, orc), 10).act(answer(orc), *rolls)) is expected


def test_a_closed_npcs_miss_healing_and_death_have_their_colours():
    field, kai, orc = duel()
    assert tone(field.turn_of(orc).act(Attack(orc, kai), 14)) is Tone.MISS
    assert tone(field.do(Damage(orc, 2)).do(Heal(orc, 1))) is Tone.RELIEF
    assert tone(field.do(Damage(orc, 99))) is Tone.DEATH


@pytest.mark.parametrize(("roll", "expected"), [(10, Tone.MAGIC), (15, Tone.MISS)])
def test_a_spell_is_violet_unless_it_fails(roll, expected):
    field, *_, mage = casting("fireball 14")
    assert tone(field.act(Cast(mage, "fireball", energy=2), roll)) is expected


def test_no_colour_tells_that_a_closed_caster_has_run_out_of_fatigue():
    field, _, orc = duel(orc="magery 3 spell.fireball 14")
    field.set(orc, fp=1).turn_of(orc).act(Cast(orc, "fireball", energy=3), 10)
    assert (field[orc].hp_lost, tone(field)) == (2, Tone.MAGIC)
