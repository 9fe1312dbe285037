"""Gear, traits, First Aid, standard skills and growth."""

import pytest

from bot.sheets.line import apply_line
from rules.engine.gm_commands import Damage, Edit, Rest, set_value
from rules.gurps import checks, growth, levels, tactics
from rules.gurps.actions import Ready, UseElixir
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast
from rules.gurps.checks import Check
from rules.gurps.damage import thrust_and_swing
from rules.gurps.defence import Block, Dodge, Parry, TakeHit
from rules.gurps.events import Grew
from rules.gurps.fighter import Fighter
from rules.gurps.luck import UseLuck
from rules.gurps.points import Grow
from rules.gurps.recovery import FirstAid
from tests.gurps.field import KAI, Field, d, duel
from tests.support.bench import GAMES, voice_of
from tests.support.rooms import Room


def alone(stats="", **settings):
    field = Field(**settings)
    return field, field.add("Kai", f"{KAI} {stats}", pc=True)


def typed(line, language="en"):
    fighter = Fighter(name="Kai")
    apply_line(GAMES["gurps"], voice_of("gurps", language), fighter, line)
    return fighter


@pytest.mark.parametrize(
    ("strength", "dice"),
    [(21, "2d 4d-1"), (26, "2d+2 5d"), (28, "3d-1 5d+1"), (29, "3d 5d+2"), (40, "4d+1 7d-1")],
)
def test_strength_above_20(strength, dice):
    assert " ".join(thrust_and_swing(strength)) == dice


@pytest.mark.parametrize(
    ("kai", "orc", "damage", "injury"),
    [
        ("weapon.sword.divisor=2", "", 5, 6),
        ("", "dr-vs.cutting 1", 5, 6),
        ("", "dr-vs.crushing 1", 5, 3),
        ("", "dr-vs.cutting 1 dr-vs.cutting=none", 5, 3),
        ("weapon.sword.type=impaling", "unliving=on", 9, 6),
        ("weapon.sword.type=piercing", "unliving=on", 9, 2),
        ("weapon.sword.type=impaling", "homogenous=on", 9, 3),
        ("weapon.sword.type=small-piercing", "homogenous=on", 9, 1),
        ("weapon.sword.type=impaling", "diffuse=on", 9, 1),
        ("", "diffuse=on", 9, 2),
    ],
)
def test_what_gets_through(kai, orc, damage, injury):
    field, kai, orc = duel(kai, orc)
    assert field.act(Attack(kai, orc), 10).act(TakeHit(orc), d(damage, 2))[orc].hp_lost == injury


def test_a_ready_made_weapon_brings_its_thrust_and_a_sheet_can_be_typed_again():
    kai = typed("ST 13 Striking ST 1 weapon.Halberd 14 weapon.Hook.same-as=Halberd skill.Rapier 9")
    uses = [(one.skill, str(kai.damage_of(one)), one.type) for one in kai.ready_weapons[:3]]
    assert uses == [(14, "2d+5", "cutting"), (14, "1d+3", "impaling"), (10, "2d", "crushing")]
    assert [skill.name for skill in kai.skills] == ["Rapier"]
    again = Fighter(name="Kai")
    for key, slot in kai.sheet().items():
        set_value(again, key, slot.text)
    assert again.weapons == kai.weapons


def test_traits_and_gear_are_typed_in_japanese():
    kai = typed("死ににくい 2 とても健康=on 武器.ロングボウ 13 型別防護点.叩き 2", "ja")
    assert (kai.hard_to_kill, kai.fitness, kai.dr_against("crushing")) == (2, 2, 2)
    assert [(one.damage, one.skill, one.reload) for one in kai.weapons] == [("thr+2", 13, 2)]


def test_an_unknown_type_of_damage_is_refused():
    field, kai = alone()
    assert field.refusal(Edit(kai, "dr-vs.sonic", "2")) == "not-one-of"


def test_two_hands_on_a_weapon_leave_none_for_the_shield():
    field, kai, orc = duel(orc="shield 12 db 2 weapon.axe.two-handed=on")
    field.act(Attack(kai, orc), 10)
    assert (field.refusal(Block(orc)), field.skill(Dodge(orc))) == ("hands-full", 8)
    assert field.set(orc, weapon__axe__two_handed="off").skill(Block(orc)) == 11


def test_enhanced_defences():
    field, kai, orc = duel(orc="shield 12 enhanced-dodge 1 enhanced-parry 2 enhanced-block 3")
    field.act(Attack(kai, orc), 10)
    assert [field.skill(verb(orc)) for verb in (Dodge, Parry, Block)] == [9, 11, 12]


@pytest.mark.parametrize(
    ("roll", "keeps_turn", "in_hand"), [(13, True, True), (14, False, True), (18, False, False)]
)
def test_fast_draw(roll, keeps_turn, in_hand):
    field, kai, _ = duel("combat-reflexes=on weapon.dirk 12 weapon.dirk.fast-draw=12")
    field.act(Ready(kai, "dirk"), roll)
    assert (field.waiting == [kai], field[kai].in_hand is field[kai].weapons[1]) == (
        keeps_turn,
        in_hand,
    )


def test_fast_draw_saves_one_turn_of_reloading():
    field, kai, orc = duel("weapon.longbow 12 weapon.longbow.fast-draw=12")
    field.set(kai, drawn="longbow", weapon__longbow__loading=2)
    field.act(Ready(kai, "longbow"), 10).act(Ready(kai, "longbow"))
    assert (field[kai].in_hand.loading, field.waiting) == (0, [orc])


def test_low_pain_threshold_doubles_shock_and_is_minus_four_against_a_major_wound():
    field, kai, _ = duel("low-pain-threshold=on")
    assert field.act(Damage(kai, 3))[kai].bout.next_shock == 6
    assert field.act(Damage(kai, 7), 7).needed("major-wound") == 7


@pytest.mark.parametrize(
    ("roll", "state"), [(11, []), (13, ["unconscious"]), (14, ["mortally-wounded"])]
)
def test_hard_to_kill(roll, state):
    field, kai = alone("hard-to-kill 2")
    assert field.set(kai, hp=-12).act(Damage(kai, 1), roll)[kai].conditions[:1] == state


def test_hard_to_subdue_and_fit_help_to_stay_conscious():
    field, kai, orc = duel("hard-to-subdue 2 fit=on")
    field.set(kai, hp=0).act(Attack(kai, orc), 14, 15)
    assert (field.needed("consciousness"), field[kai].can_act) == (14, True)


def test_the_fit_get_fatigue_back_twice_as_fast_but_not_what_went_on_spells():
    field, kai = alone("fit=on spell.minor-healing 12")
    field.set(kai, fp=9, hp=5).act(Cast(kai, "minor-healing", kai, 3), 10)
    assert [field.act(Rest(10))[kai].fp for _ in range(2)] == [8, 9]


def test_luck_is_the_best_of_three_once():
    field, kai = alone("luck=on")
    field.act(UseLuck(kai)).act(Check(kai, "dx"), 15, 9, 13)
    assert [roll.total for roll in field.rolls("check")] == [9]
    assert field.act(Check(kai, "dx"), 15).refusal(UseLuck(kai)) == "luck-used"
    assert field.act(Rest(60)).act(UseLuck(kai))[kai].feels_lucky


@pytest.mark.parametrize(
    ("rolls", "tech_level", "hp"),
    [
        ((12, [5]), 3, 9),
        ((12, [1]), 3, 8),
        ((12, [5]), 4, 10),
        ((4,), 3, 10),
        ((13,), 3, 8),
        ((18,), 3, 5),
    ],
)
def test_first_aid_heals_once(rolls, tech_level, hp):
    field, kai = alone("first-aid 12", tech_level=tech_level)
    assert field.act(Damage(kai, 6)).act(FirstAid(kai, kai), *rolls)[kai].hp == hp
    assert field.refusal(FirstAid(kai, kai)) == "nobody-to-treat"
    assert field.act(Damage(kai, 1)).act(FirstAid(kai, kai), 4)[kai].hp == hp


def test_first_aid_does_not_give_a_hidden_patient_away():
    field, kai = alone()
    field.set(field.add("Lurker"), hp=5, hidden="on")
    assert field.refusal(FirstAid(kai, kai)) == "nobody-to-treat"


def test_all_healing_is_doubled_from_20_hp():
    gifts = "spell.minor-healing 12 item.balm 1 item.balm.healing=1d rapid-healing=on"
    field, kai = alone(f"max-hp 25 first-aid 12 {gifts}")
    assert field.set(kai, hp=1).act(Cast(kai, "minor-healing", kai, 2), 10)[kai].hp == 5
    assert field.act(UseElixir(kai, "balm"), [3])[kai].hp == 11
    assert field.act(FirstAid(kai, kai), 10, [5])[kai].hp == 15
    assert field.act(Rest(24 * 60), 16)[kai].hp == 17


@pytest.mark.parametrize(
    ("stats", "key", "level"),
    [
        ("", "swimming", 7),
        ("", "throwing", 9),
        ("perception 14", "search", 9),
        ("skill.Swimming 13", "swimming", 13),
        ("skill.水泳 13", "swimming", 13),
        ("skill.Survival (Woodlands) 13", "survival", 13),
    ],
)
def test_a_standard_skill_is_at_its_default_unless_the_sheet_has_it(stats, key, level):
    field, kai = alone(stats)
    assert checks.level_of(field.encounter, field[kai], key).total == level


def test_dx_raises_skills_speed_and_defences_and_says_what_it_could_not():
    field, kai = alone(
        "cp 20 basic-speed 5.75 basic-move 6 shield 11 skill.Stealth 12 skill.Juggling 9"
    )
    field.act(Grow(kai, *growth.next_step(field[kai], "dx")))
    fight, one = field.encounter, field[kai]
    assert (one.cp, one.basic_speed, one.basic_move, one.weapons[0].skill) == (0, 6, 7, 15)
    assert (levels.dodge(fight, one).total, levels.block(fight, one).total) == (9, 9)
    assert [skill.level for skill in one.skills] == [13, 9]
    assert field.one(Grew).left_behind == ["Juggling"]


def test_st_moves_dice_that_were_typed_and_a_weapons_skill_moves_its_thrust():
    kai = typed("ST 13 cp 20 swing=2d+1 weapon.shortsword 12 weapon.shortsword-thrust 11")
    for key in ("st", "weapon.shortsword"):
        growth.buy(kai, *growth.next_step(kai, key))
    assert (kai.swing, [one.skill for one in kai.weapons], kai.cp) == ("2d+2", [13, 12], 6)


def test_what_can_be_bought_and_at_what_price():
    kai = typed("DX 12 IQ 12 cp 4 magery 1 skill.Climbing 12 spell.fireball 11 weapon.sword 14")
    offered = {one.key: one[1:] for one in growth.affordable(kai)}
    keys = ("skill.Climbing", "skill.swimming", "spell.fireball", "weapon.sword", "max-fp", "dx")
    prices = [("13", 2), ("10", 1), ("12", 1), ("15", 4), ("11", 3), None]
    assert [offered.get(key) for key in keys] == prices


@pytest.mark.parametrize(("armour", "weapon"), [("dr 0", "fangs"), ("dr 5", "tail")])
def test_an_automatic_monster_uses_its_best_attack_against_that_target(armour, weapon):
    attacks = (
        ("claw", "1d-2", "cutting"),
        ("fangs", "1d+1", "impaling"),
        ("tail", "2d", "crushing"),
    )
    stats = " ".join(
        f"weapon.{name} 12 weapon.{name}.damage={dice} weapon.{name}.type={kind} weapon.{name}.unarmed=on"
        for name, dice, kind in attacks
    )
    field = Field()
    beast = field.add("Beast", f"dx 14 {stats}")
    field.add("Kai", f"{KAI} {armour}", pc=True)
    assert tactics.action(field.begin().encounter, field[beast]).weapon == weapon


@pytest.mark.parametrize(
    ("locale", "kai", "skill", "told"),
    [("en-US", "Kai", "swimming", "Swimming"), ("ja", "カイ", "水泳", "水泳")],
)
async def test_a_player_checks_a_skill_at_its_default_and_then_buys_it(
    world, locale, kai, skill, told
):
    room = Room(world, locale)
    await room.start("gurps", ann=kai)
    room.dice.load(*d(7))
    assert told in (await room.slash(room.ann, "check", skill=skill)).text
    grown = await room.slash(room.ann, "gurps cp grow", name=f"skill.{skill}")
    assert told in grown.text
    fighter = await room.fighter(kai)
    assert (fighter.skills[0].level, fighter.cp) == (11, 4)


async def test_a_check_takes_a_sense_and_a_modifier_after_its_name(room):
    await room.start("gurps", sample=False)
    await room.slash(room.ann, "encounter join", character="Ada", stats="IQ 13 perception 15")
    for skill, needed in (("IQ-2", 11), ("Taste/Smell", 15), ("視覚＋１", 16), ("Hearing - 3", 12)):
        assert f"against {needed}:" in (await room.slash(room.ann, "check", skill=skill)).text


async def test_a_venom_is_told_after_the_wound_that_carries_it(room):
    await room.start("gurps", sample=False)
    await room.as_gm("gm settings", name="npcs", value="auto")
    await room.slash(room.ann, "encounter join", character="Ada", stats="DX 9 HT 12 hp 14")
    await room.as_gm("gm add", template="giant-spider")
    room.dice.load(*d(10))
    await room.as_gm("initiative")
    room.dice.load(3, *d(14), 3)
    await room.press(room.ann, "Take the hit")
    told = ("Ada takes 4", "14 → **10**", "Ada takes 3", "to resist", "10 → **7**")
    assert sorted(told, key=room.transcript.index) == list(told)
