"""Spells as powers: resistance, upkeep, the ready-made ones, conditions and poison."""

import pytest

from bot.sheets.powers import as_line
from cogs.gurps import gcs
from rules.engine.gm_commands import Affect, Damage, Rest
from rules.engine.powers.settling import SayAlways
from rules.gurps import levels, tactics
from rules.gurps.actions import Move, Pass, Rouse, UseElixir
from rules.gurps.attacks import Attack
from rules.gurps.casting import Cast
from rules.gurps.defence import Parry, TakeHit
from rules.gurps.events import SpellLost, Warded
from rules.gurps.fighter import Fighter
from rules.gurps.spells import KNOWN, STARTER_SET, Spell
from rules.gurps.upkeep import EndSpell
from tests.gurps.field import MAGE, Field, cast, casting, d, duel, foe, skirmish
from tests.support.rooms import Room


@pytest.mark.parametrize(("roll", "conditions"), [(7, []), (8, ["asleep"])])
def test_sleep_at_18_with_a_spell_running_counts_as_16(roll, conditions):
    field, kai, orc, _, mage = casting("sleep 18", "armour-spell 15")
    cast(field, mage, "armour-spell", kai, 2, 10)
    cast(field, mage, "sleep", orc, 4, 11, roll)
    assert (field.needed("casting"), field[orc].conditions) == (17, conditions)
    assert field[mage].fp == 12 - 1 - 3


def test_armour_for_two_at_15_costs_three_and_one_for_each_further_minute():
    field, kai, _, _, mage = casting("armour-spell 15")
    cast(field, mage, "armour-spell", kai, 4, 10)
    while field.encounter.round < 60:
        field.turn_of(mage).act(Pass(mage))
    assert field[mage].fp == 9
    field.turn_of(mage).act(Pass(mage))
    assert (field[mage].fp, field[kai].effects[0].rounds) == (8, 60)
    field.turn_of(mage).act(EndSpell(mage, "armour-spell"))
    assert (field[mage].fp, field[kai].effects, field.waiting) == (7, [], [mage])


@pytest.mark.parametrize(("skill", "turns"), [(9, 6), (10, 3), (19, 3), (20, 2), (25, 1)])
def test_skill_changes_the_time(skill, turns):
    assert Spell("any", skill, turns=3).turns_for(1, 0) == turns


def test_magic_resistance_adds_to_the_resistance():
    field, _, orc, _, mage = casting("stun 14")
    cast(field.set(orc, magic_resistance=2), mage, "stun", orc, 2, 10, 10)
    assert (field.needed("resistance"), field[orc].stunned) == (14, False)


def figures(field, fighter):
    fight, one = field.encounter, field[fighter]
    weapon = one.weapons[0]
    return {
        "dr": levels.armour(fight, one),
        "dodge": levels.dodge(fight, one).total,
        "attack": levels.attack(fight, one, weapon).total,
        "punch": str(one.damage_of(one.arms[-1])),
        "to-be-hit": levels.bonus(fight, one, "to-be-hit"),
        "guard": levels.bonus(fight, one, "missile-guard"),
        "damage": levels.bonus(fight, one, f"{weapon.name}.damage"),
        "extra-turn": levels.bonus(fight, one, "extra-turn"),
        "move": one.move,
        "hp": one.hp,
        "fp": one.fp,
        "conditions": one.conditions,
    }


ON_KAI = {
    "shield-spell": (4, {"dodge": 10}),
    "armour-spell": (4, {"dr": 4}),
    "missile-shield": (5, {"guard": 1}),
    "blur": (3, {"to-be-hit": -3}),
    "flaming-weapon": (4, {"damage": 2}),
    "flaming-missiles": (4, {"damage": 2}),
    "might": (6, {"punch": "1d-1"}),
    "grace": (4, {"attack": 15}),
    "haste": (4, {"move": 7, "dodge": 10}),
    "lend-energy": (2, {"fp": 8}),
    "stop-bleeding": (1, {"conditions": []}),
    "great-haste": (5, {"extra-turn": 1}),
    "minor-healing": (3, {"hp": 9}),
    "major-healing": (3, {"hp": 12}),
}
ON_THE_ORC = {
    "sleep": (4, {"conditions": ["asleep"]}),
    "daze": (3, {"conditions": ["held"]}),
    "hush": (2, {"conditions": ["silenced"]}),
    "agonize": (8, {"conditions": ["held"]}),
    "stun": (2, {"conditions": ["stunned"], "dodge": 4}),
    "mental-stun": (2, {"conditions": ["stunned"], "dodge": 4}),
    "spasm": (2, {"conditions": ["disarmed"]}),
    "clumsiness": (3, {"attack": 9}),
    "strike-blind": (4, {"attack": 6, "dodge": 4}),
    "rooted-feet": (3, {"move": 0}),
}
ON_A_LANE = {"mass-sleep": (3, "asleep"), "mass-daze": (2, "held"), "silence": (2, "silenced")}
# What one point does to the Orc, with DR 3, on a die of 5.
INJURIES = {
    "fireball": 2,
    "explosive-fireball": 2,
    "light-arrow": 2,
    "lightning": 1,
    "stone-missile": 3,
    "ice-sphere": 2,
    "ice-dagger": 2,
    "flame-jet": 2,
    "deathtouch": 5,
}


def test_every_ready_made_spell_is_tried_here_or_as_a_defence():
    instants = {name for name in KNOWN if name.startswith("instant")}
    assert {*ON_KAI, *ON_THE_ORC, *INJURIES, *instants, *ON_A_LANE} == set(STARTER_SET.sources)


@pytest.mark.parametrize("spell", [*ON_KAI, *ON_THE_ORC])
def test_a_ready_made_spell_has_its_effect_and_no_other(spell):
    field, kai, orc, _, mage = casting(f"{spell} 14")
    field.set(kai, hp=6, fp=6, bleeding="on")
    target, rolls = (kai, [10]) if spell in ON_KAI else (orc, [10, 12])
    energy, changes = (ON_KAI | ON_THE_ORC)[spell]
    before = figures(field, target)
    cast(field, mage, spell, target, energy, *rolls)
    assert (figures(field, target), field[mage].fp) == (before | changes, 12 - energy)


@pytest.mark.parametrize("spell", ON_A_LANE)
def test_an_area_spell_covers_a_lane_at_twice_its_base_cost(spell):
    others = [foe("Near"), foe("Far", "lane=back", dx=7)]
    field, _, orc, _, mage, near, far = casting(f"{spell} 14", others=others)
    energy, condition = ON_A_LANE[spell]
    cast(field, mage, spell, orc, energy, 10, *([] if spell == "silence" else [12, 12]))
    assert [field[one].conditions for one in (orc, near, far)] == [[condition], [condition], []]
    assert field[mage].fp == 12 - 2 * energy


@pytest.mark.parametrize("spell", INJURIES)
def test_a_ready_made_attack_spell_wounds(spell):
    field, _, orc, _, mage = casting(f"{spell} 14", stats="lane=front")
    cast(field, mage, spell, orc, 1, 10)
    if field[mage].bout.missile:
        field.turn_of(mage).act(Attack(mage, orc), 8)
    if spell == "flame-jet":
        assert field.refusal(Parry(orc)) == "cannot-parry-shot"
    assert field.act(TakeHit(orc), [5])[orc].hp_lost == INJURIES[spell]


def test_a_jet_does_not_reach_from_the_back():
    field, _, orc, _, mage = casting("flame-jet 14")
    cast(field, mage, "flame-jet", None, 1, 10).turn_of(mage)
    assert field.refusal(Attack(mage, orc)) == "out-of-reach"


def test_blur_and_missile_shield_meet_a_shot_and_roots_stop_a_move():
    field, _, orc, mia = skirmish()
    field.act(Affect(orc, "Charms", does="missile-guard +1; to-be-hit -1; move x0")).turn_of(orc)
    assert field.refusal(Move(orc, "withdraw")) == "rooted"
    field.turn_of(mia).act(Attack(mia, orc), 8)
    assert (field.needed("attack"), field.one(Warded).means) == (9, "Charms")


def test_an_unknown_spell_is_resisted_first_and_the_gm_can_say_it_for_good():
    field, _, orc, _, mage = casting("Hex 14", stats="spell.Hex.resist=will")
    cast(field, mage, "Hex", orc, 1, 10, 12).act(SayAlways(mage, "held for 3 rounds"))
    assert (field[orc].conditions, field[mage].spell("Hex").does) == (["held"], "held for 3 rounds")


def test_between_fights_a_boon_and_an_elixir_work_at_once_and_last_their_time():
    field = Field()
    tonic = 'item.tonic 1 item.tonic.does="dodge +1 for 2 minutes"'
    mage = field.add("Mage", f"{MAGE} {as_line(Fighter, 'blur 14', 'sleep 14')} {tonic}", pc=True)
    assert field.refusal(Cast(mage, "sleep", field.add("Orc"), 4)) == "no-round"
    field.act(Cast(mage, "blur", mage, 2), 10).act(UseElixir(mage, "tonic"))
    assert [effect.name for effect in field[mage].effects] == ["blur", "tonic"]
    assert [effect.name for effect in field.act(Rest(1))[mage].effects] == ["tonic"]


@pytest.mark.parametrize(("condition", "left"), [("asleep", []), ("held", ["held"])])
def test_the_helpless_get_no_defence_and_a_wound_wakes_a_sleeper(condition, left):
    field, kai, orc = duel()
    field.act(Affect(orc, "Charm", does=condition)).act(Pass(kai))
    assert (field.waiting, field.encounter.finished) == ([kai], False)
    field.act(Attack(kai, orc), 10, d(5, 2))
    assert (field[orc].hp, field[orc].conditions) == (9, left)


def test_a_friend_in_the_lane_wakes_a_sleeper_and_an_automatic_one_does_so():
    field, kai, orc, mia, other = skirmish(foe("Other"))
    field.act(Affect(orc, "Charm", does="asleep")).act(Affect(mia, "Charm", does="asleep"))
    assert field.refusal(Rouse(kai, mia)) == "sleeps-elsewhere"
    assert tactics.action(field.encounter, field[kai]).target == other
    assert tactics.action(field.encounter, field[other]) == Rouse(other, orc)
    assert field.turn_of(other).act(Rouse(other, orc))[orc].conditions == []


@pytest.mark.parametrize("condition", ["asleep", "held", "pacified", "silenced", "surprised"])
def test_a_condition_ends_a_hostile_spell_in_progress(condition):
    field, _, orc, _, mage = casting("sleep 14")
    field.act(Cast(mage, "sleep", orc, 4)).act(Affect(mage, "Charm", does=condition))
    assert (field.one(SpellLost).means, field[mage].fp) == ("sleep", 12)


def test_the_pacified_do_not_attack_and_the_silenced_do_not_cast():
    field, kai, orc, _, mage = casting("blur 14")
    field.act(Affect(mage, "Hush", does="silenced")).act(Affect(kai, "Calm", does="pacified"))
    assert field.refusal(Cast(mage, "blur", kai, 1)) == "under-condition"
    assert field.turn_of(kai).refusal(Attack(kai, orc)) == "under-condition"
    assert tactics.action(field.encounter, field[kai]) == Pass(kai)


def test_surprise_is_a_stun_that_ends_on_iq_with_one_more_for_each_failure():
    field, kai, orc = duel()
    field.act(Affect(orc, "Ambush", does="surprised"))
    assert figures(field, orc)["dodge"] == 4
    assert field.act(Pass(kai), 11)[orc].conditions == ["surprised"]
    field.act(Pass(kai), 11)
    assert (field.needed("surprise-recovery"), field[orc].conditions) == (11, [])
    assert field.waiting == [kai]


@pytest.mark.parametrize(("rolls", "hp"), [((12,), 9), ((13, [2]), 7)])
def test_poison_follows_a_wound(rolls, hp):
    venom = 'innate.venom 1 innate.venom.does="damage 1d toxic past armour" innate.venom.resist=ht'
    field, kai, orc = duel(kai=venom)
    assert field.act(Attack(kai, orc), 10).act(TakeHit(orc), d(5, 2), *rolls)[orc].hp == hp


def test_damage_for_one_attack_is_added_and_used_up():
    field, kai, orc = duel()
    field.act(Affect(kai, "Edge", does="damage +2 once")).act(Attack(kai, orc), 10)
    assert (field.act(TakeHit(orc), d(3, 2))[orc].hp, field[kai].effects) == (9, [])


def test_a_wound_can_break_concentration_on_a_running_spell():
    does = 'spell.Grip.does="held while concentrating"'
    field, _, orc, _, mage = casting("Grip 14", stats=does)
    cast(field, mage, "Grip", orc, 1, 10)
    assert levels.casting(field.encounter, field[mage], field[mage].spells[0]).total == 11
    assert field.act(Damage(mage, 1), 11)[orc].conditions == []


def test_an_automatic_caster_arms_a_friend_in_front_or_puts_a_foe_to_sleep():
    field, kai, _, _, mage = casting("flaming-weapon 13")
    assert tactics.action(field.encounter, field[mage]) == Cast(mage, "flaming-weapon", kai, 4)
    field, _, orc, _, mage, _ = casting("sleep 14", others=[foe("Other")])
    assert tactics.action(field.encounter, field[mage]) == Cast(mage, "sleep", orc, 4)


def test_a_gcs_spell_brings_its_figures_and_takes_its_effect_by_name():
    daze = {"name": "Daze", "casting_cost": "5", "maintenance_cost": "Half", "resist": "Will"}
    daze |= {"casting_time": "4 sec", "duration": "10 min", "calc": {"level": 13}}
    armor = {"name": "Armor", "casting_cost": "2 per DR", "calc": {"level": 12}}
    attributes = [{"attr_id": "st", "calc": {"value": 10}}]
    sheet = {"version": 5, "calc": {}, "attributes": attributes, "spells": [daze, armor]}
    values = dict(gcs.read(sheet).values)
    parts = ("min-energy", "upkeep", "resist", "turns", "lasts", "does")
    expected = ["5", "half", "will", "4", "600", "held once"]
    assert [values[f"spell.daze.{part}"] for part in parts] == expected
    assert values["spell.armour-spell.max-energy"] == "10"


@pytest.mark.parametrize(
    ("locale", "heading", "sleep", "flame", "go_on", "asleep"),
    [
        ("en-US", "spells", "Sleep", "Flaming Weapon", "oncentrat", "Orc falls asleep"),
        ("ja", "呪文", "誘眠", "火炎武器", "集中", "誘眠"),
    ],
)
async def test_two_players_cast_sleep_and_flaming_weapon_with_no_word_from_the_gm(
    world, locale, heading, sleep, flame, go_on, asleep
):
    room = Room(world, locale)
    await room.start("gurps", sample=False)
    await room.as_gm("gm settings", name="npcs", value="auto")
    for user, name, dx, spell in ((room.ann, "Ada", 16, sleep), (room.ben, "Bo", 14, flame)):
        stats = f"DX {dx} HT 12 lane=back weapon.staff 10"
        await room.as_gm("gm add", name=name, stats=stats)
        await room.as_gm("gm set", fighter=name, name=heading, value=f"{spell} 14")
        await room.as_gm("gm set", fighter=name, name="pc", value="on")
        await room.as_gm("gm set", fighter=name, name="side", value="party")
        await room.slash(user, "encounter join", character=name)
    await room.as_gm("gm add", name="Orc", stats="DX 8 lane=back")
    await room.as_gm("initiative")
    await room.slash(room.ann, "cast", spell=sleep, target="Orc")
    await room.slash(room.ben, "cast", spell=flame, target="Bo")
    await room.press(room.ann, go_on)
    room.dice.load(*d(10))
    await room.press(room.ben, go_on)
    room.dice.load(*d(10), *d(12))
    await room.press(room.ann, go_on)
    assert (await room.fighter("Orc")).conditions == ["asleep"]
    assert (await room.fighter("Bo")).effects[0].modifiers == {"staff.damage": 2}
    assert asleep in room.transcript
    for user, name, spell in ((room.ann, "Ada", sleep), (room.ben, "Bo", flame)):
        assert spell in (await room.slash(user, "encounter status", fighter=name)).text


async def test_automatic_casters_and_a_spider_fight_it_out_and_keep_their_figures_secret(room):
    await room.start("gurps", sample=False)
    for template in ("kai", "ren", "enchanter", "giant-spider", "orc"):
        await room.as_gm("gm add", template=template)
    await room.as_gm("initiative")
    await room.finish()
    assert "Enchanter casts" in room.transcript
    assert "FP" not in room.transcript
