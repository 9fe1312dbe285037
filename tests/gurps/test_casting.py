"""What `does` means for an attack spell, Magic Resistance, backfires, and the settings for magic."""

import pytest

from rules.engine.events import PowerResisted
from rules.engine.gm_commands import Affect, Edit, set_value
from rules.engine.powers.settling import SettlePower
from rules.gurps import tactics
from rules.gurps.actions import Pass
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast, KeepCasting
from rules.gurps.defence import TakeHit
from rules.gurps.events import Backfired
from rules.gurps.fighter import Fighter
from tests.gurps.field import cast, casting, d, duel, foe


def frost(does, more=""):
    """A GM's own missile of 2 energy is on target at the Orc."""
    stats = (
        f'spell.Frost 14 spell.Frost.kind=aimed spell.Frost.max-energy=3 spell.Frost.does="{does}"'
    )
    field, _, orc, _, mage = casting(stats=f"{stats} {more}")
    cast(field, mage, "Frost", None, 2, 10).turn_of(mage).act(Attack(mage, orc), 8)
    return field, orc


@pytest.mark.parametrize(
    ("does", "more", "faces", "injury"),
    [
        ("damage 1d+1 impaling per point", "", [2, 2], 6),
        ("damage 1d crushing past armour", "", [4], 4),
        ("damage 1d crushing past armour", "spell.Frost.effect=2d", [1, 4], 5),
        ("damage 1d per point", "spell.Frost.type=cutting", [3, 4], 6),
        ("", "", [3, 4], 4),
        ("", "spell.Frost.effect=0", [], 0),
    ],
)
def test_a_missile_takes_its_damage_from_does_and_the_rest_follows_a_hit(does, more, faces, injury):
    field, orc = frost(f"{does}; drain fp 1 per point; held for 3 rounds", more)
    field.act(TakeHit(orc), faces)
    assert (field[orc].hp_lost, field[orc].fp, field[orc].conditions) == (injury, 10, ["held"])


def test_a_missile_takes_only_six_sided_dice():
    field, *_, mage = casting("fireball 14")
    assert field.refusal(Edit(mage, "spell.fireball.does", "damage 1d8")) == "spell-dice"


def test_a_sheet_stored_with_an_effect_and_no_does_keeps_its_dice():
    mage = Fighter(name="Mage")
    for part, text in (("effect", "2d"), ("type", "corrosive")):
        set_value(mage, f"spell.fireball.{part}", text)
    assert mage.spells[0].working == "damage 2d corrosive per point"


def test_an_open_subjects_magic_resistance_comes_off_the_casting_roll():
    field, kai, _, _, mage = casting("minor-healing 14")
    cast(field.set(kai, magic_resistance=3, hp=5), mage, "minor-healing", kai, 2, 12)
    assert (field.needed("casting"), field[kai].hp, field[mage].fp) == (11, 5, 11)


@pytest.mark.parametrize(
    ("resist", "rolls", "stunned"),
    [
        ("ht", (12, 17), True),
        ("ht", (13, 17), False),
        ("none", (12,), True),
        ("none", (13,), False),
    ],
)
def test_a_closed_npcs_magic_resistance_counts_without_being_shown(resist, rolls, stunned):
    field, _, orc, _, mage = casting("stun 14", stats=f"spell.stun.resist={resist}")
    assert field.set(orc, magic_resistance=2).skill(Cast(mage, "stun", orc, 2)) == 14
    cast(field, mage, "stun", orc, 2, *rolls)
    assert (field.needed("casting"), field[orc].stunned) == (14, stunned)
    assert any(event.resisted for event in field.told(PowerResisted)) != stunned


def test_great_haste_gives_two_turns_a_round():
    field, kai, orc = duel()
    field.act(Affect(orc, "Speed", does="extra-turn +1")).act(Pass(kai))
    assert field.act(Pass(orc)).waiting == [orc]
    assert (field.act(Pass(orc)).waiting, field.encounter.round) == ([kai], 2)


@pytest.mark.parametrize(
    ("rolls", "row", "losses"),
    [
        ((3, [4]), "wound", [0, 0, 0, 4]),
        ((4, [3]), "on-caster", [0, 0, 0, 3]),
        ((6, [(2, 2)], [3]), "on-companion", [0, 0, 3, 0]),
        ((7, [(1, 2)], [3]), "wrong-target", [1, 0, 0, 0]),
        ((8,), "scratch", [0, 0, 0, 1]),
        ((11,), "noise", [0, 0, 0, 0]),
        ((16,), "reversed-elsewhere", [0, 0, 0, 0]),
        ((18,), "demon", [0, 0, 0, 0]),
    ],
)
def test_the_backfire_table(rolls, row, losses):
    field, *ids = casting("light-arrow 14")
    cast(field, ids[3], "light-arrow", ids[1], 1, 18, *rolls)
    assert (field.one(Backfired).row, [field[one].hp_lost for one in ids]) == (row, losses)


def test_a_backfire_can_stun_until_an_iq_roll():
    field, kai, orc, mia, mage = casting("blur 14")
    cast(field, mage, "blur", kai, 1, 18, 9)
    assert field[mage].stunned
    field.act(Pass(kai)).act(Pass(orc))
    field.act(Pass(mia), 13)
    assert (field.needed("mental-stun-recovery"), field[mage].stunned) == (13, False)


def test_distance_can_count_for_an_ordinary_spell_but_never_for_healing():
    field, kai, orc, _, mage = casting("stun 14", "minor-healing 14", spell_distance=2)
    assert field.skill(Cast(mage, "stun", orc, 2)) == 10
    assert field.skill(Cast(mage, "minor-healing", kai, 1)) == 14


def test_a_missile_can_be_rolled_after_its_first_second():
    field, *_, mage = casting("fireball 14", early_missile_roll="on")
    field.act(Cast(mage, "fireball", None, 6), 15)
    assert (field[mage].bout.casting, field[mage].fp) == (None, 11)
    field.turn_of(mage).act(Cast(mage, "fireball", None, 6), 14)
    field.turn_of(mage).act(KeepCasting(mage))
    assert (field[mage].bout.missile.damage, field[mage].fp) == ("6d", 5)


def test_magery_can_raise_a_spells_limit():
    field, _, orc, _, mage = casting("light-arrow 14", magery_raises_limits="on")
    assert cast(field, mage, "light-arrow", orc, 3, 10).act(TakeHit(orc), d(6))[orc].hp == 9


def test_recalled_effects_can_be_left_to_the_gm():
    field, _, orc, _, mage = casting("sleep 14", recalled_effects="off")
    cast(field, mage, "sleep", orc, 4, 10, 12)
    assert (field[orc].conditions, field.encounter.expect(SettlePower).reached) == ([], [orc])


@pytest.mark.parametrize(("spell", "state"), [("stun", "stunned"), ("spasm", "weapon.axe.lies")])
def test_an_automatic_caster_stuns_or_disarms_a_foe_who_is_not_so_already(spell, state):
    field, _, orc, _, mage, other = casting(f"{spell} 14", others=[foe("Other")])
    assert tactics.action(field.encounter, field[mage]) == Cast(mage, spell, orc, 2)
    field.act(Edit(orc, state, "on" if spell == "stun" else "own-front"))
    assert tactics.action(field.encounter, field[mage]) == Cast(mage, spell, other, 2)
