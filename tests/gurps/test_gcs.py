"""Reading GCS character files. The document here is our own, in that program's shape."""

import json
import random
from copy import deepcopy

import pytest

from bot.local.records import Upload
from rules.engine import Refusal
from rules.engine.gm_commands import set_value
from rules.gurps import growth, levels
from rules.gurps.encounter import Gurps
from tests.support.bench import GAMES

GAME = GAMES["gurps"]


def usage(name, level, damage, muscle="thr", **more):
    return {
        "usage": name,
        "damage": {"st": muscle},
        "calc": {"level": level, "damage": damage},
    } | more


def gear(name, pounds, *usages, **more):
    calc = {"extended_weight": f"{pounds} lb"}
    return {"description": name, "equipped": True, "weapons": list(usages), "calc": calc} | more


SCORES = {
    "st": 12,
    "dx": 13,
    "iq": 11,
    "ht": 12,
    "hp": 14,
    "fp": 12,
    "will": 12,
    "basic_speed": 6.25,
}
GUARD = {
    "version": 5,
    "profile": {"name": "Gate Guard"},
    "attributes": [{"attr_id": key, "calc": {"value": value}} for key, value in SCORES.items()],
    "settings": {
        "body_type": {
            "locations": [
                {"id": "skull", "calc": {"dr": {"all": 6}}},
                {"id": "torso", "calc": {"dr": {"all": 4, "crushing": -2}}},
            ]
        }
    },
    "traits": [
        {
            "name": "Training",
            "children": [{"name": "Combat Reflexes"}, {"name": "Magery", "levels": 1}],
        },
        {"name": "High Pain Threshold", "disabled": True},
        {"name": "Honesty"},
        {"name": "Natural Attacks", "weapons": [usage("Kick", 11, "1d-1 cr", reach="C,1")]},
    ],
    "skills": [
        {"name": "First Aid", "specialization": "Human", "calc": {"level": 12}},
        {"name": "Area Knowledge", "specialization": "St. Ives", "calc": {"level": 13}},
    ],
    "spells": [
        {"name": "Minor Healing", "calc": {"level": 11}},
        {"name": "Mist", "casting_cost": "2-4", "casting_time": "3 sec", "calc": {"level": 10}},
        {
            "name": "Sleet",
            "spell_class": "Missile",
            "weapons": [usage("", 12, "1d+1/point imp")],
            "calc": {"level": 10},
        },
    ],
    "equipment": [
        gear(
            "Glaive",
            8,
            usage("Swung", 14, "1d+5 cut", "sw", reach="2,3*", parry="0U"),
            usage("Thrust", 14, "1d+2 imp", reach="1-3*", parry="-1"),
        ),
        gear("Pistol", 3, usage("", 12, "2dx2(2) pi+", "", range="75/450", shots="1(20)")),
        gear("Net", 5, usage("Thrown", 9, "special", range="x1", shots="T")),
        gear(
            "Buckler",
            15,
            usage("Bash", 13, "1d-1 cr", block="0"),
            features=[{"attribute": "dodge", "amount": 2}],
        ),
        gear("Spare axe", 4, usage("Swung", 9, "2d cut"), equipped=False),
    ],
    "calc": {
        "thrust": "1d-1",
        "swing": "1d+2",
        "basic_lift": "29 lb",
        "dodge": [13, 12, 11, 10, 9],
    },
}


def fighter_from(document):
    reading = GAME.read_json(document)
    fighter = GAME.blank(reading.name)
    for key, text in reading.values:
        set_value(fighter, key, text)
    return fighter, reading


def test_attributes_traits_and_protection():
    guard, reading = fighter_from(GUARD)
    assert (guard.name, guard.st, guard.dx, guard.iq, guard.ht) == ("Gate Guard", 12, 13, 11, 12)
    assert (guard.max_hp, guard.will, guard.magery, guard.first_aid) == (14, 12, 1, 12)
    assert (guard.combat_reflexes, guard.high_pain_threshold) == (True, False)
    assert (guard.dr, guard.shield, guard.db, guard.encumbrance, guard.dodge_bonus) == (
        4,
        13,
        2,
        1,
        1,
    )
    assert [each.name for each in guard.skills] == ["Area Knowledge (St Ives)"]
    assert (reading.warnings, reading.skipped) == (["Net (Thrown): special"], [])
    assert reading.notes == ["Honesty", "Spare axe"]


def test_weapons_and_spells():
    guard, _ = fighter_from(GUARD)
    swing, thrust, pistol, bash, kick = guard.weapons
    assert [(w.name, w.skill, w.damage, w.type, w.kind) for w in guard.weapons] == [
        ("Glaive", 14, "sw+3", "cutting", "polearm"),
        ("Glaive (Thrust)", 14, "thr+3", "impaling", "polearm"),
        ("Pistol", 12, "4d", "large-piercing", "ranged"),
        ("Buckler (Bash)", 13, "thr", "crushing", "melee"),
        ("Kick", 11, "thr", "crushing", "melee"),
    ]
    assert (swing.unbalanced, swing.is_swung, thrust.parry, kick.parry) == (True, True, -1, None)
    assert (pistol.reload, pistol.unblockable, pistol.divisor) == (20, True, 2)
    assert (guard.dr_against("crushing"), guard.dr_against("cutting")) == (2, 4)
    assert guard.ready_weapons == [swing, thrust, bash, kick]
    healing, mist, sleet = guard.spells
    assert (healing.kind, mist.energies(1), mist.turns) == ("healing", range(2, 5), 3)
    assert (sleet.kind, sleet.effect, sleet.type, sleet.aim) == ("aimed", "1d+1", "impaling", 12)


def test_traits_are_read_by_name_and_no_bonus_to_dodge_is_counted_twice():
    tolerance = [{"name": "Diffuse", "disabled": True}, {"name": "Unliving"}]
    traits = [
        *({"name": name} for name in ("Combat Reflexes", "Very Fit", "Luck", "Low Pain Threshold")),
        *(
            {"name": name, "levels": 2}
            for name in ("Hard to Kill", "Enhanced Dodge", "Striking ST")
        ),
        {"name": "Injury Tolerance", "modifiers": tolerance},
        {"name": "Enhanced Parry (Bare hands)", "levels": 1},
    ]
    calc = {"thrust": "1d", "swing": "2d", "dodge": [12]}
    guard, reading = fighter_from(GUARD | {"traits": traits, "equipment": [], "calc": calc})
    assert (guard.fitness, guard.luck, guard.low_pain_threshold) == (2, True, True)
    assert (guard.hard_to_kill, guard.unliving, guard.diffuse) == (2, True, False)
    assert (levels.dodge(Gurps(), guard).total, guard.dodge_bonus) == (12, 0)
    assert (guard.swing, guard.overrides.swing) == ("2d", None)
    assert reading.notes == ["Enhanced Parry (Bare hands) 1"]


def test_two_hands_a_heavy_weapon_and_fast_draw():
    axe = usage("", 12, "1d+5 cut", "sw", strength="12‡")
    sword = usage("", 12, "1d+3 cut", "sw", strength="10", defaults=[{"name": "Broadsword"}])
    draw = {"name": "Fast-Draw", "specialization": "Sword", "calc": {"level": 14}}
    equipment = [gear("Axe", 8, axe), gear("Blade", 3, sword)]
    guard, _ = fighter_from(GUARD | {"equipment": equipment, "skills": [draw]})
    figures = [(one.two_handed, one.reload, one.fast_draw) for one in guard.weapons[:2]]
    assert figures == [(True, 1, 0), (False, 0, 14)]


def spell_from(name, sort, cost, time="1 sec", damage=None):
    row = {"name": name, "spell_class": sort, "casting_cost": cost, "casting_time": time}
    row |= {"calc": {"level": 12}, "weapons": [usage("", 13, damage)] if damage else []}
    (spell,) = fighter_from(GUARD | {"spells": [row]})[0].spells
    return spell.kind, list(spell.energies(2)), spell.turns, spell.working


@pytest.mark.parametrize(
    ("row", "kind", "energies", "turns", "does"),
    [
        (("Major Healing", "Regular", "2-3", "2 sec"), "healing", [2, 3], 2, "heal 2 per point"),
        (("Hardiness", "Blocking", "1-2"), "adds-dr", [1, 2], 1, ""),
        (("Lightning", "Missile", "1-Magery"), "self-guided", [1], 1, "1d-1 burning per point"),
        (("Explosive Fireball", "Missile", "2-2xMagery#"), "aimed", [1, 2, 3, 4, 5, 6], 1, "1d"),
        (
            ("Boom", "Missile", "2-2xMagery", "", "1d cr ex/2 points"),
            "aimed",
            [2, 4, 6],
            1,
            "1d cr",
        ),
        (("Sear", "Melee", "1-2", "", "1d-3 +1d burn/point"), "touch", [1, 2], 1, "1d burning"),
        (("Spray", "Regular", "1-2", "", "1d+1 cor/point"), "jet", [1, 2], 1, "1d+1 corrosive"),
        (("Mass Sleep", "Area", "4", "sec=cost"), "other", [4], 8, "asleep"),
        (("Haste", "Regular", "3/pt", "2 min"), "other", [3, 6, 9], 120, "move +1"),
    ],
)
def test_a_spell_brings_its_own_figures(row, kind, energies, turns, does):
    *figures, working = spell_from(*row)
    assert figures == [kind, energies, turns]
    assert does in working


def test_an_imported_sheet_grows_in_all_that_depends_on_an_attribute():
    lore = {"name": "Heraldry", "difficulty": "iq/a", "calc": {"level": 11}}
    guard, _ = fighter_from(GUARD | {"skills": [*GUARD["skills"][:1], lore]})
    guard.cp = 60
    for key in ("st", "dx", "iq", "ht"):
        growth.buy(guard, *growth.next_step(guard, key))
    glaive = guard.weapons[0]
    assert (guard.cp, guard.max_hp, guard.full_fp, guard.will) == (0, 15, 13, 13)
    assert (glaive.skill, str(guard.damage_of(glaive)), guard.shield) == (15, "2d+2", 14)
    assert (guard.basic_speed, guard.first_aid, guard.skills[0].level) == (6.75, 13, 12)
    assert [(spell.skill, spell.aim) for spell in guard.spells] == [
        (12, None),
        (11, None),
        (11, 13),
    ]


@pytest.mark.parametrize(
    "document", [{}, {"kind": "character", "data": {}}, {"version": 2, "rows": []}]
)
def test_another_format_is_left_alone(document):
    assert GAME.read_json(document) is None


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        ({key: value for key, value in GUARD.items() if key != "calc"}, "gcs-no-calc"),
        (GUARD | {"attributes": [{"attr_id": "st", "adj": 2}]}, "gcs-no-calc"),
        (GUARD | {"equipment": "none"}, "gcs-unreadable"),
    ],
)
def test_a_broken_file_is_refused(document, reason):
    with pytest.raises(Refusal, match=reason):
        GAME.read_json(document)


@pytest.mark.parametrize("rewrite", [str, float])
def test_numbers_may_be_in_strings_or_have_a_point(rewrite):
    assert GAME.read_json(json.loads(json.dumps(GUARD), parse_int=rewrite)) == GAME.read_json(GUARD)


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def test_whatever_is_wrong_with_a_file_it_is_read_or_refused():
    oddities = [
        None,
        True,
        -1,
        0,
        10**400,
        1e308,
        float("nan"),
        float("inf"),
        "",
        ".",
        "#1",
        "\ud800",
        "9" * 5000,
        "0d cr",
        "0 lb",
        [],
        {},
        [[]],
    ]
    chance, outcomes = random.Random(0), set()
    for _ in range(150):
        document = deepcopy(GUARD)
        node, key = chance.choice(list(places(document)))
        node[key] = chance.choice(oddities)
        try:
            outcomes.add(GAME.read_json(document) and fighter_from(document) and "read")
        except Refusal as refusal:
            outcomes.add(refusal.reason)
    assert {"read", "gcs-unreadable"} <= outcomes <= {"read", "gcs-unreadable", "gcs-no-calc"}


async def test_an_imported_character_joins_and_fights(room):
    await room.start("gurps")
    await room.slash(
        room.ann, "character import", file=Upload("guard.gcs", json.dumps(GUARD).encode())
    )
    await room.slash(room.ann, "encounter join", character="Gate Guard")
    guard = await room.fighter("Gate Guard")
    assert guard.sheet().keys() == fighter_from(GUARD)[0].sheet().keys()
    await room.as_gm("initiative")
    while (await room.encounter()).prompt.waiting[0].fighter != guard.id:
        await room.as_gm("gurps pass")
    room.dice.load(3, 3, 3)
    await room.slash(room.ann, "attack", target="Shaman", weapon="Thrust")
    assert "Glaive (Thrust): rolled 9, needed 11 or less" in room.transcript
