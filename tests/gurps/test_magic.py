"""Casting, the four kinds of spell, and instant defences."""

import pytest

from rules.engine.gm_commands import Damage
from rules.engine.gm_requests import GoOn
from rules.engine.table import Remove
from rules.gurps.actions import Move, Pass
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast, KeepCasting, Surge
from rules.gurps.defence import Dodge, Instant, Parry, TakeHit
from rules.gurps.events import CriticalHit, Fumbled, SpellLost, Wounded
from rules.gurps.spells import Spell
from tests.gurps.field import MAGE, Field, d, foe, skirmish

SPELLS = (
    "spell.fireball 14 spell.explosive-fireball 14 spell.light-arrow 14 spell.lightning 14 "
    "spell.minor-healing 14 spell.major-healing 14 spell.instant-shield 20 "
    "spell.instant-missile-ward 14 spell.instant-armour 14 spell.fog 14"
)


def casting(*others, stats=""):
    """On the mage's turn. The fighters are Kai, the Orc, Mia, the mage and the others."""
    field, *ids = skirmish(("Mage", f"{MAGE} {SPELLS} {stats}", True), *others)
    return field.turn_of(ids[3]), *ids


def under_attack(*, concentrating=False):
    field, _, orc, _, mage = casting(stats="lane=front")
    field.act(Cast(mage, "fireball", energy=6) if concentrating else Pass(mage))
    return field.turn_of(orc).act(Attack(orc, mage), 10), orc, mage


@pytest.mark.parametrize(("skill", "cost"), [(14, 3), (15, 2), (19, 2), (20, 1), (25, 0), (30, 0)])
def test_skill_lowers_the_cost(skill, cost):
    assert Spell("any", skill).cost(3) == cost


def test_a_missile_is_built_by_magery_held_and_shot_with_the_lane_modifier():
    field, _, orc, _, mage = casting(stats="magery 2")
    assert field.refusal(Cast(mage, "fireball", energy=7)) == "out-of-range"
    field.act(Cast(mage, "fireball", energy=3)).turn_of(mage).act(KeepCasting(mage), 14)
    assert (field.needed("casting"), field[mage].fp) == (14, 9)
    field.turn_of(mage).act(Pass(mage)).turn_of(mage).act(Attack(mage, orc), 11)
    assert (field.needed("attack"), field.refusal(Parry(orc))) == (11, "cannot-parry-shot")
    assert (field.act(Dodge(orc), 9, 8)[orc].hp, field[mage].bout.missile) == (7, None)


def test_a_self_guided_spell_needs_no_attack_roll_and_can_be_dodged():
    field, *_, mage, far = casting(foe("Far", "lane=back"))
    field.act(Cast(mage, "light-arrow", far, 2), 14)
    assert (field.needed("casting"), field.rolls("attack")) == (14, [])
    assert field.act(Dodge(far), 9, d(7, 2))[far].hp == 8


def test_a_fumbled_self_guided_spell_neither_strays_nor_uses_the_table():
    field, _, orc, _, mage = casting()
    field.act(Cast(mage, "light-arrow", orc, 2), 18, 10)
    assert (field[mage].fp, field.told(Fumbled), field.rolls("friendly-fire")) == (10, [], [])


def test_a_critical_casting_is_free_may_be_raised_and_rolls_on_the_table():
    field, _, orc, _, mage = casting()
    field.act(Cast(mage, "light-arrow", orc, 1), 4)
    assert field.refusal(Surge(mage, 3)) == "out-of-range"
    field.act(Surge(mage, 2), 5, d(4, 2))
    assert (field[mage].fp, field[orc].hp) == (12, 12 - (8 - 3))


def test_a_missile_uses_the_table_only_on_a_critical_shot():
    field, _, orc, _, mage = casting()
    field.act(Cast(mage, "fireball", energy=1), 3).act(Surge(mage, 2))
    assert (field[mage].bout.missile.damage, field.told(CriticalHit)) == ("2d", [])
    assert field.turn_of(mage).act(Attack(mage, orc), 4, 8, d(4, 2)).one(Wounded).damage == 6


@pytest.mark.parametrize(
    ("spell", "energy", "roll", "hp"),
    [("minor-healing", 3, 14, 5), ("major-healing", 4, 14, 10), ("major-healing", 1, 4, 10)],
)
def test_healing_reaches_the_front_with_no_penalty_however_often(spell, energy, roll, hp):
    field, kai, _, _, mage = casting()
    for _ in range(2):
        field.set(kai, hp=2).turn_of(mage).act(Cast(mage, spell, kai, energy), roll)
        assert (field.needed("casting"), field[kai].hp) == (14, hp)


def test_only_healing_may_target_one_who_is_out():
    field, kai, _, _, mage = casting()
    field.set(kai, hp=12, unconscious="on")
    assert field.refusal(Cast(mage, "fog", kai, 1)) == "target-out"
    assert field.act(Cast(mage, "minor-healing", kai, 3), 10)[kai].hp == 13


def test_any_other_spell_waits_for_the_gm():
    field, kai, *_, mage = casting()
    assert field.act(Cast(mage, "fog", energy=1), 10).encounter.prompt.waiting[0].for_gm
    assert field.act(GoOn(mage)).waiting == [kai]


@pytest.mark.parametrize(("will", "kept"), [(10, True), (11, False)])
@pytest.mark.parametrize("cause", ["defence", "injury"])
def test_a_defence_or_a_wound_calls_for_will_less_three(cause, will, kept):
    field, _, mage = under_attack(concentrating=True)
    field.act(*((Dodge(mage), 8) if cause == "defence" else (Damage(mage, 1),)), will)
    assert (bool(field[mage].bout.casting), field[mage].fp) == (kept, 12)


def test_another_action_abandons_a_spell_and_another_spell_or_a_stun_a_missile():
    field, *_, mage = casting()
    field.act(Cast(mage, "fireball", energy=6)).turn_of(mage).act(Move(mage, "stay"))
    assert field.one(SpellLost).means == "fireball"
    field.turn_of(mage).act(Cast(mage, "fireball", energy=1), 10).turn_of(mage)
    field.act(Cast(mage, "explosive-fireball", energy=1), 10)
    assert field.one(SpellLost).means == "fireball"
    assert field.act(Damage(mage, 6), 12).one(SpellLost).means == "explosive-fireball"


@pytest.mark.parametrize("how", ["falls", "leaves"])
def test_a_spell_whose_target_is_gone_lapses_at_no_cost(how):
    field, _, orc, _, mage, _ = casting(foe("Other"))
    field.act(Cast(mage, "lightning", orc, 2))
    if how == "leaves":
        field.act(Remove(orc))
    else:
        field.set(orc, dead="on").turn_of(mage).act(KeepCasting(mage))
    assert (field.one(SpellLost).means, field[mage].fp) == ("lightning", 12)


def test_the_caster_is_shown_whom_a_burst_would_catch():
    field, kai, orc, mia, mage, other, far, _ = casting(
        foe("Other"), foe("Far", "lane=back", dx=7), foe("Lurker", "hidden=on", dx=6)
    )
    field.act(Cast(mage, "explosive-fireball", energy=3), 10).turn_of(mage)
    shot = Attack(mage, orc)
    shown = shot.preview(field.encounter)
    assert shot.needs_confirming(field.encounter)
    assert (shown["full"], shown["near_dice"], shown["middle_dice"]) == ("3d", "2d", "1d")
    assert (shown["near"], shown["middle"], shown["far"]) == ([kai, other, far], [mia, mage], [])


def test_a_burst_needs_a_hit_and_only_its_target_takes_the_critical():
    field, kai, orc, _, mage = casting()
    field.act(Cast(mage, "explosive-fireball", energy=2), 10).turn_of(mage)
    assert field.act(Attack(mage, orc), 10).act(Dodge(orc), 8).told(Wounded) == []
    field.turn_of(mage).act(Cast(mage, "explosive-fireball", energy=2), 10).turn_of(mage)
    field.act(Attack(mage, orc), 4, 16, d(3, 2), [5])
    assert (field[orc].hp_lost, field[kai].hp_lost) == (6, 3)


def test_a_stray_fireball_bursts_on_the_friend():
    field, kai, orc, mia, mage = casting()
    field.act(Cast(mage, "explosive-fireball", energy=2), 10).turn_of(mage)
    field.act(Attack(mage, orc), 14, [6], d(6, 2), [4], [2], [3])
    assert [field[each].hp_lost for each in (kai, orc, mia, mage)] == [4, 1, 2, 3]


def test_an_instant_spell_gets_no_discount_or_modifier_and_will_keeps_the_other_spell():
    field, _, mage = under_attack(concentrating=True)
    assert field.refusal(Instant(mage, spell="instant-missile-ward", energy=1)) == "wrong-instant"
    field.set(mage, prone="on").act(Instant(mage, spell="instant-shield", energy=1), 16, 13)
    assert (field.needed("instant"), field.needed("concentration")) == (20, 13)
    assert (field[mage].hp, field[mage].fp, field[mage].bout.casting.spell) == (10, 11, "fireball")


@pytest.mark.parametrize(
    ("roll", "die", "fp", "hp"), [(14, 1, 9, 7), (15, 1, 11, 3), (4, 2, 12, 9)]
)
def test_instant_armour_adds_a_point_of_dr_for_each_of_energy(roll, die, fp, hp):
    field, _, mage = under_attack()
    field.act(Instant(mage, spell="instant-armour", energy=3), roll, [die], *[10] * (hp < 5))
    assert (field[mage].fp, field[mage].hp, field.told(Fumbled)) == (fp, hp, [])


def test_one_instant_spell_between_turns_and_none_while_stunned():
    field, _, orc, _, mage = casting(stats="lane=front")
    shield = Instant(mage, spell="instant-shield", energy=1)
    field.turn_of(mage).act(Pass(mage)).turn_of(orc).act(Attack(orc, mage, option="double"), 10)
    assert field.set(mage, stunned="on").refusal(shield) == "fighter-stunned"
    assert field.set(mage, stunned="off").act(shield, 10, 10).refusal(shield) == "cast-already"
    assert field.act(TakeHit(mage), [1], 10)[mage].hp == 3


def test_the_missile_ward_stops_an_arrow():
    archer = foe("Archer", "weapon.axe.kind=ranged")
    field, *_, mage, archer = casting(archer)
    field.turn_of(archer).act(Attack(archer, mage), 9)
    assert field.refusal(Instant(mage, spell="instant-shield", energy=1)) == "wrong-instant"
    field.act(Instant(mage, spell="instant-missile-ward", energy=1), 14)
    assert (field[mage].hp, field[mage].fp) == (10, 11)


@pytest.mark.parametrize(
    ("fp", "rolls", "hp", "is_down"),
    [(1, (10,), 5 + 2, False), (0, (13, 10), 5 - 1 + 2, False), (0, (14,), 5, True)],
)
def test_between_fights_an_exhausted_caster_still_rolls_will(fp, rolls, hp, is_down):
    field = Field()
    mage = field.add("Mage", f"{MAGE} {SPELLS}", pc=True)
    field.set(mage, fp=fp, hp=5).act(Cast(mage, "major-healing", mage, 1), *rolls)
    assert (field[mage].hp, field[mage].is_down) == (hp, is_down)
