"""The sheet's figures, damage types, shock, stun, death, fatigue and bleeding."""

import pytest

from rules.engine.gm_commands import Damage, Edit, Heal, Rest
from rules.gurps.actions import Pass
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast
from rules.gurps.defence import Dodge, TakeHit
from rules.gurps.events import Struck
from rules.gurps.recovery import Bleed, FirstAid, Wake
from rules.gurps.strain import Endure
from tests.gurps.field import KAI, MAGE, Field, duel


def alone(stats=KAI, **settings):
    field = Field(**settings)
    return field, field.add("Kai", stats, pc=True)


@pytest.mark.parametrize(
    ("st", "thrust", "swing"),
    [
        (1, "1d-6", "1d-5"),
        (8, "1d-3", "1d-2"),
        (9, "1d-2", "1d-1"),
        (10, "1d-2", "1d"),
        (13, "1d", "2d-1"),
        (16, "1d+1", "2d+2"),
        (17, "1d+2", "3d-1"),
        (20, "2d-1", "3d+2"),
    ],
)
def test_damage_by_strength(st, thrust, swing):
    field, kai = alone(f"st {st}")
    assert (field[kai].thrust, field[kai].swing) == (thrust, swing)


@pytest.mark.parametrize(
    ("load", "move", "dodge"), [(0, 6, 9), (1, 4, 8), (2, 3, 7), (3, 2, 6), (4, 1, 5)]
)
def test_defaults_and_encumbrance(load, move, dodge):
    field, kai = alone(f"st 14 dx 13 iq 9 ht 12 encumbrance {load}")
    kai = field[kai]
    assert (kai.max_hp, kai.fp, kai.will, str(kai.basic_speed)) == (14, 12, 9, "6.25")
    assert (kai.move, kai.full_dodge) == (move, dodge)


def test_a_weapons_damage_is_read_from_strength_or_refused():
    field, kai = alone("st 25 swing=5d-1 weapon.maul 12 weapon.maul.damage=SW+4")
    assert str(field[kai].damage_of(field[kai].weapons[0])) == "5d+3"
    assert field.refusal(Edit(kai, "weapon.maul.damage", "1d8")) == "bad-formula"


@pytest.mark.parametrize(
    ("kind", "injuries"),
    [
        ("small-piercing", [1, 2]),
        *((each, [1, 5]) for each in ("crushing", "burning", "piercing", "toxic", "corrosive")),
        *((each, [1, 7]) for each in ("cutting", "large-piercing")),
        *((each, [2, 10]) for each in ("impaling", "huge-piercing")),
    ],
)
def test_wounding_by_type(kind, injuries):
    field, kai = alone("hp 99 dr 9")
    lost = [field.set(kai, hp=99).act(Damage(kai, each, type=kind))[kai].hp_lost for each in (1, 5)]
    assert lost == injuries


@pytest.mark.parametrize(("kind", "least"), [("crushing", 0), ("cutting", 1)])
def test_the_least_basic_damage(kind, least):
    field, kai, orc = duel(kai=f"weapon.sword.damage=1d-4 weapon.sword.type={kind}")
    assert field.act(Attack(kai, orc), 10).act(TakeHit(orc), [1]).one(Struck).damage == least


@pytest.mark.parametrize(
    ("stats", "wounds", "shock"),
    [("", [1, 2], 3), ("", [3, 3], 4), ("hp 30", [5, 7], 3), ("high-pain-threshold=on", [5], 0)],
)
def test_shock_lowers_the_next_turn_only_and_never_a_defence(stats, wounds, shock):
    field, kai, orc = duel(orc=stats)
    for amount in wounds:
        field.act(Damage(orc, amount))
    assert field.act(Attack(kai, orc), 10).skill(Dodge(orc)) == 8
    assert field.act(Dodge(orc), 8).skill(Attack(orc, kai)) == 12 - shock
    assert field.act(Pass(orc)).turn_of(orc).skill(Attack(orc, kai)) == 12


def test_high_pain_threshold_helps_against_a_major_wound():
    field, kai = alone(f"{KAI} high-pain-threshold=on")
    assert field.act(Damage(kai, 7), 14)[kai].conditions == []


def test_a_stunned_fighter_defends_badly_and_loses_turns_until_a_roll_succeeds():
    field, kai, orc = duel(own_rolls="on")
    field.act(Damage(kai, 7), 12).act(Attack(orc, kai), 10)
    assert field.skill(Dodge(kai)) == 8 - 4 - 3
    assert field.act(TakeHit(kai), [1]).refusal(Pass(kai)) == "fighter-stunned"
    assert field.act(Endure(kai), 12)[kai].stunned
    field.act(Pass(orc)).act(Endure(kai), 11)
    assert (field[kai].stunned, field.waiting) == (False, [orc])


@pytest.mark.parametrize(("hp", "needed"), [(0, 11), (-12, 11), (-13, 10), (-27, 9)])
def test_acting_at_zero_needs_a_roll_before_the_action(hp, needed):
    field, kai, orc = duel(own_rolls="on")
    field.set(kai, hp=hp).act(Attack(kai, orc)).act(Endure(kai), needed + 1)
    assert (field.needed("consciousness"), field[kai].conditions) == (needed, ["unconscious"])


def test_doing_nothing_needs_no_roll_unless_one_has_defended():
    field, kai, orc = duel()
    field.set(kai, hp=0).act(Pass(kai)).act(Attack(orc, kai), 10).act(Dodge(kai, 9), 10)
    assert field.act(Pass(kai), 11).needed("consciousness") == 11
    assert field.turn_of(kai).act(Pass(kai)).rolls("consciousness") == []


@pytest.mark.parametrize(
    ("injury", "rolls", "state"),
    [
        (25, [11], None),
        (26, [11, 11], None),
        (26, [13], "mortally-wounded"),
        (26, [14], "dead"),
        (39, [12, 11], "mortally-wounded"),
        (52, [12, 12], "dead"),
        (77, [11, 11, 11, 11, 11], None),
        (78, [], "dead"),
    ],
)
def test_death_rolls(injury, rolls, state):
    field, kai = alone()
    assert next(iter(field.act(Damage(kai, injury), *rolls)[kai].conditions), None) == state


def test_only_the_gm_brings_a_fighter_round():
    field, kai = alone()
    assert field.act(Damage(kai, 7), 16).act(Heal(kai, 9))[kai].conditions == ["unconscious"]
    assert (field.act(Wake(kai))[kai].conditions, field[kai].hp) == ([], 13)


def test_fatigue_halves_again_and_at_zero_needs_will():
    field, kai, orc = duel()
    assert field.set(kai, fp=4)[kai].move == 5
    assert field.set(kai, fp=3)[kai].move == 3
    assert field.set(kai, hp=0, fp=0)[kai].move == 2
    field.act(Attack(kai, orc), 11, 11)
    assert (field.needed("exhaustion"), field[kai].conditions) == (10, ["unconscious"])


@pytest.mark.parametrize(
    ("fp", "after", "hp", "out"), [(3, 0, 10, False), (1, -2, 8, False), (-10, -12, 7, True)]
)
def test_fatigue_below_zero_costs_hit_points(fp, after, hp, out):
    field, mage = alone(f"{MAGE} spell.ward 12 spell.ward.min-energy 3")
    will = [10] if fp <= 0 else []
    field.set(mage, fp=fp).act(Cast(mage, "ward", energy=3), *will, 10)
    assert (field[mage].fp, field[mage].hp, field[mage].is_down) == (after, hp, out)


@pytest.mark.parametrize(
    ("setting", "kind", "amount", "bleeds"),
    [
        ("off", "cutting", 2, False),
        ("on", "cutting", 2, True),
        ("on", "piercing", 1, True),
        ("on", "crushing", 7, False),
        ("on", "burning", 6, False),
        ("on", "burning", 7, True),
    ],
)
def test_which_wounds_bleed(setting, kind, amount, bleeds):
    field, kai = alone(bleeding=setting)
    field.act(Damage(kai, amount, type=kind), *[10] * (amount == 7))
    assert field[kai].bleeding == bleeds


@pytest.mark.parametrize(
    ("rolls", "lost", "bleeding"),
    [
        ([11], 1, True),
        ([18], 3, True),
        ([4], 0, False),
        ([10, 10, 10], 0, False),
        ([10, 10, 11, 10], 1, True),
    ],
)
def test_a_minute_of_bleeding(rolls, lost, bleeding):
    field, kai = alone(bleeding="on")
    assert field.refusal(Bleed(kai)) == "not-bleeding"
    field.act(Damage(kai, 5, type="piercing"))
    for roll in rolls:
        field.act(Bleed(kai), roll)
    assert (field[kai].hp, field[kai].bleeding) == (8 - lost, bleeding)


def test_bleeding_falls_due_after_sixty_rounds_and_brings_no_shock():
    field, kai, orc = duel(bleeding="on")
    field.act(Damage(kai, 1, type="piercing"))
    for _ in range(59):
        field.act(Pass(kai)).act(Pass(orc))
    field.act(Pass(kai)).act(Pass(orc), 12)
    assert (field[kai].hp, field[kai].bout.shock) == (11, 0)


def test_first_aid_stops_bleeding():
    field, kai = alone(f"{KAI} first-aid 12", bleeding="on")
    assert field.act(Damage(kai, 1, type="piercing")).act(FirstAid(kai, kai), 13)[kai].bleeding
    assert not field.act(FirstAid(kai, kai), 12)[kai].bleeding


def test_rest_brings_back_fatigue_and_a_day_may_mend_a_point():
    field, kai = alone()
    assert field.set(kai, fp=2, hp=9).act(Rest(35))[kai].fp == 5
    field.act(Rest(3 * 24 * 60), 11, 12, 11)
    assert (field[kai].hp, field[kai].fp) == (11, 11)
