"""Barriers, Palsy, dispelling, stored magic points, and the settings for doubtful facts."""

import pytest

from bot.i18n import LANGUAGES
from bot.sheets.powers import as_line
from bot.ui.view import View
from bot.ui.why import explain
from rules.engine.events import PowerStopped
from rules.engine.gm_commands import Affect, Damage, Edit, Rest
from rules.engine.table import Begin
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Waive
from rules.runequest.equipment.weapons import Place
from rules.runequest.fighter import Fighter
from rules.runequest.magic.declare import CastSpell
from rules.runequest.magic.events import SpellCast
from rules.runequest.rounds.deeds import Cast
from rules.runequest.settings import Settings
from tests.runequest.arena import CHEST, HEAD, LEFT_LEG, RIGHT_ARM
from tests.runequest.test_magic import CASTS, FOE, MIRA, OVERCOMES, round_of, table
from tests.support.bench import GAMES


def on_herself(bench, spell, points=0):
    return bench.do(CastSpell(MIRA, spell, MIRA, points), CASTS)


def effects_on(fighter):
    return [effect.name for effect in fighter.effects]


@pytest.mark.parametrize(("dice", "lost"), [([40, CHEST], 3), ([41], 0)])
def test_3_damage_passes_damage_resistance_5_on_40(dice, lost):
    bench = on_herself(table("damage-resistance", foe="str 12"), "damage-resistance", 5)
    round_of(bench, Attack(FOE, MIRA)).do(Waive(MIRA), 40, 2, *dice)
    assert bench[MIRA].hp == 12 - lost


@pytest.mark.parametrize(("dice", "lost"), [([30, 5, CHEST, 2], 2), ([31], 0)])
def test_a_1_point_spell_passes_spell_resistance_5_on_30(dice, lost):
    bench = table("spell-resistance", foe=as_line(Fighter, "disruption"))
    on_herself(bench, "spell-resistance", 5)
    round_of(bench, CastSpell(FOE, "disruption", MIRA), dice=[20, *dice])
    assert (bench[MIRA].hp, len(bench.told(PowerStopped))) == (12 - lost, 0 if lost else 1)


def palsied(location, intensity):
    verb = CastSpell(MIRA, "palsy", FOE, intensity)
    return round_of(table("palsy"), verb, dice=[CASTS, OVERCOMES, location])


def test_palsy_needs_more_intensity_than_the_location_has_points():
    assert palsied(RIGHT_ARM, 3)[FOE].effects == []
    bench = palsied(RIGHT_ARM, 4)
    assert bench[FOE].weapons[0].place is Place.GROUND
    assert not bench[FOE].can_hold(bench[FOE].weapons[0])
    bench.do(Affect(FOE, "paralysis.right-arm", rounds=0))
    assert bench[FOE].can_hold(bench[FOE].weapons[0])


@pytest.mark.parametrize(("location", "condition"), [(LEFT_LEG, "prone"), (HEAD, "held")])
def test_palsy_of_a_leg_or_the_head(location, condition):
    foe = palsied(location, 5)[FOE]
    assert (foe.conditions, foe.effects[0].rounds) == ([condition], 49)


@pytest.mark.parametrize(("roll", "left"), [(45, []), (46, ["protection"])])
def test_neutralize_magic_2_ends_protection_3_on_45(roll, left):
    bench = on_herself(table("protection 3", "neutralize-magic"), "protection")
    bench.do(CastSpell(MIRA, "neutralize-magic", MIRA, 2), CASTS, roll)
    assert effects_on(bench[MIRA]) == left


def test_dispelling_takes_a_foes_spell_before_a_stronger_one_of_a_friends():
    bench = table("protection 3", "dispel-magic 3", foe=as_line(Fighter, "demoralize"))
    round_of(on_herself(bench, "protection"), CastSpell(FOE, "demoralize", MIRA), dice=[20, 5])
    round_of(bench, CastSpell(MIRA, "dispel-magic", MIRA), dice=[CASTS, 1])
    assert effects_on(bench[MIRA]) == ["protection"]


@pytest.mark.parametrize("order", [1, -1])
def test_countermagic_falls_beside_shield_whichever_came_first(order):
    bench = table("shield-spell", "countermagic 2", "bladesharp 4")
    for spell in ("shield-spell", "countermagic")[::order]:
        on_herself(bench, spell)
    assert effects_on(on_herself(bench, "bladesharp")[MIRA]) == ["shield-spell"]


def test_stored_points_pay_first_and_do_not_help_to_overcome():
    bench = table("demoralize", mira="mp 8 stored-mp 1")
    round_of(bench, CastSpell(MIRA, "demoralize", FOE), dice=[CASTS, 96])
    assert bench.rolls("overcoming")[0].target == 50
    assert (bench.one(SpellCast).stored, bench[MIRA].magic_points) == (1, 7)


def test_a_store_pays_for_more_than_the_caster_has_and_is_refilled_last():
    bench = on_herself(table("protection 6", mira="mp 2 stored-mp 5"), "protection")
    assert (bench[MIRA].magic_points, bench[MIRA].stored_mp_left) == (1, 0)
    assert bench.refusal(CastSpell(MIRA, "protection", MIRA, 2)) == "no-magic-points"
    mira = bench.do(Rest(24 * 60))[MIRA]
    assert (mira.magic_points, mira.stored_mp_left) == (14, 1)


def test_a_spell_in_words_that_takes_the_last_point_makes_its_caster_faint():
    assert table().do(Cast(MIRA, "Light", magic_points=14))[MIRA].unconscious


@pytest.mark.parametrize(("setting", "chance"), [("mp", 35), ("pow", 80)])
def test_resisting_with_mp_or_pow(setting, chance):
    bench = table("disruption", mira="mp 5", resist_with=setting)
    round_of(bench, CastSpell(MIRA, "disruption", FOE), dice=[CASTS, 96])
    assert bench.rolls("overcoming")[0].target == chance


@pytest.mark.parametrize(
    ("spell", "settings", "rounds"),
    [
        ("protection", {}, 25),
        ("protection", {"spirit_minutes": 2}, 10),
        ("shield-spell", {}, 75),
        ("shield-spell", {"divine_minutes": 20}, 100),
    ],
)
def test_how_long_a_spell_lasts(spell, settings, rounds):
    assert on_herself(table(spell, **settings), spell)[MIRA].effects[0].rounds == rounds


def test_the_concentration_roll_can_be_int_times_5():
    bench = table("protection 6", concentration_roll=5)
    round_of(bench, CastSpell(MIRA, "protection", MIRA), Attack(FOE, MIRA))
    assert bench.do(Waive(MIRA), 40, 1, 1, CHEST, 80, CASTS)[MIRA].has_effect("protection")


@pytest.mark.parametrize(("hours", "regained"), [(24, 7), (12, 14)])
def test_magic_points_in_12_hours(hours, regained):
    bench = table(mira="mp 0", mp_recovery_hours=hours)
    assert bench.do(Rest(12 * 60))[MIRA].magic_points == regained


def test_an_initiate_regains_no_divine_point():
    bench = table("lightning", divine_recovery="off").do(Edit(MIRA, "spell.lightning.spent", "1"))
    assert bench.do(Rest(24 * 60))[MIRA].spells[0].spent == 1


@pytest.mark.parametrize(("setting", "chance"), [("on", 46), ("off", 50)])
def test_enc_against_sorcery(setting, chance):
    fight = table("palsy", sorcery_enc=setting).do(Begin()).encounter
    assert CastSpell(MIRA, "palsy", FOE, 1).preview(fight)["chance"] == chance


@pytest.mark.parametrize(("setting", "damage"), [("on", 1), ("off", 0)])
def test_countermagic_against_a_friends_heal(setting, damage):
    bench = table("countermagic 3", "heal-spell", wards_stop_friends=setting).do(Damage(MIRA, 1))
    on_herself(on_herself(bench, "countermagic"), "heal-spell")
    assert bench[MIRA].general_damage == damage


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_setting_is_explained(language):
    words = GAMES.words("runequest", language)
    assert [key for key in Settings().slots() if not words.has(f"setting-{key}")] == []


def test_why_says_what_is_unconfirmed_of_a_casting():
    bench = round_of(table("disruption"), CastSpell(MIRA, "disruption", FOE), dice=[CASTS, 96])
    why = "\n".join(explain(View(GAMES.words("runequest", "en"), bench.encounter), bench.events))
    assert "Unconfirmed: the Magic modifier" in why
    assert "Unconfirmed: a spell is resisted" in why
    assert "ready-made Disruption are recalled" in why
