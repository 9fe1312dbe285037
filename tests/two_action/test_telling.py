"""Results as the channel reads them: their sentences and their colours."""

import pytest

from bot.ui.tones import Tone, tone_of
from bot.ui.view import View
from rules.engine.gm_commands import Edit
from rules.two_action.attacks import Finish, MeleeAttack
from rules.two_action.checks import RollSave
from rules.two_action.long_actions import Cast, Reload, UseItem
from rules.two_action.stances import Brace
from rules.two_action.tasks import Continue
from tests.support.bench import voice_of
from tests.support.public import passages, public_text
from tests.two_action.skirmish import BOW, MISS, A, B, C, Skirmish

HIT = (5, 5, 1, 2)


def tone(fight):
    view = View(voice_of("two-action").words, fight.encounter)
    return tone_of(view, fight.events, fight.game.cues)


@pytest.mark.parametrize(
    ("aya", "faces", "colour"),
    [
        ("", MISS, Tone.MISS),
        ("", (*HIT, 1, 1), Tone.HARM),
        ("armour 30", (*HIT, 1, 1), Tone.RELIEF),
        ("hp 1", (*HIT, 1, 1), Tone.HARM),
        ("", (6, 6, 1, 2, 1, 1, 1, 1), Tone.CRITICAL),
    ],
)
def test_a_closed_foes_attack_has_its_colour(aya, faces, colour):
    assert tone(Skirmish(aya).begin().skip_to(B).do(MeleeAttack(B, A), *faces)) is colour


def test_what_befalls_a_closed_foe_has_its_colour():
    assert tone(Skirmish().begin().do(MeleeAttack(A, B), *HIT, 1)) is Tone.HARM
    assert tone(Skirmish().do(RollSave(B, 7), 3, 3)) is Tone.MISS
    assert tone(Skirmish().do(RollSave(B, 7), 3, 4)) is Tone.RELIEF
    assert tone(Skirmish().do(Edit(B, "unconscious", "on")).do(Finish(A, B))) is Tone.DEATH


def test_casting_is_violet_and_a_stance_is_plain():
    assert tone(Skirmish(orc="spell.Hex 4").begin().skip_to(B).do(Cast(B, "Hex"))) is Tone.MAGIC
    assert tone(Skirmish().begin().do(Brace(A))) is Tone.PLAIN


def test_an_exchange_is_told_with_only_the_open_sides_numbers():
    fight = Skirmish().begin().do(MeleeAttack(A, B), *HIT, 1)
    assert passages(fight) == [
        "**Orc is hurt**\n"
        "Aya attacks Orc with the sword: rolled **14**.\n"
        "Orc fails to evade.\n"
        "The hit deals **6** before armour."
    ]
    assert passages(fight.do(MeleeAttack(B, A), *MISS)) == [
        "**Orc misses Aya**\nOrc attacks Aya with the axe.\nAya evades: rolled **16**."
    ]


def test_a_long_reload_starts_goes_on_and_ends():
    fight = Skirmish(f"{BOW} weapon.bow.reload 4").begin()
    fight.do(Edit(A, "actions", "1")).do(Reload(A, "bow"))
    assert passages(fight) == ["**Aya** starts reloading the bow (1 of 4 actions)."]
    assert passages(fight.skip_to(A).do(Continue(A))) == [
        "**Aya** is reloading the bow (3 of 4 actions)."
    ]
    assert passages(fight.skip_to(A).do(Continue(A))) == ["**Aya** reloads the bow."]


def test_a_spell_names_all_whom_it_is_cast_on_but_not_its_user_alone():
    fight = Skirmish('row=rear spell.Zap 2 spell.Zap.does="damage 1" spell.Zap.targets=area')
    fight.foe()
    fight.friend()
    fight.begin().do(Cast(A, "Zap", C))
    assert passages(fight)[0].startswith("**Aya casts Zap on Orc, Extra 3**")
    fight = Skirmish('wounds 5 item.Salve 2 item.Salve.does="heal 1"').begin()
    assert passages(fight.do(UseItem(A, "Salve", A)))[0].startswith("**Aya uses the Salve**")


@pytest.mark.parametrize(("cost", "label"), [(1, "Reload bow ●"), (3, "Reload bow ●●●")])
def test_a_cost_from_the_sheet_is_shown_in_pips_only_for_an_open_fighter(cost, label):
    archer = f"{BOW} weapon.bow.reload {cost}"
    fight = Skirmish(archer, archer).begin()
    assert label in public_text(fight).splitlines()
    assert "Reload" in public_text(fight.skip_to(B)).splitlines()
