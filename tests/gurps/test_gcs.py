"""Reading GCS character files. The document here is our own, in that program's shape."""

import json
import random
from copy import deepcopy

import pytest

from bot.local.records import Upload
from rules.engine import Refusal
from rules.engine.gm_commands import set_value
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
    return fighter, reading.skipped


def test_attributes_traits_and_protection():
    guard, skipped = fighter_from(GUARD)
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
    assert skipped == ["Honesty", "Net (Thrown)", "Buckler (Bash)"]


def test_weapons_and_spells():
    guard, _ = fighter_from(GUARD)
    swing, thrust, pistol, kick = guard.weapons
    assert [(w.name, w.skill, w.damage, w.type, w.kind) for w in guard.weapons] == [
        ("Glaive", 14, "1d+5", "cutting", "polearm"),
        ("Glaive (Thrust)", 14, "1d+2", "impaling", "polearm"),
        ("Pistol", 12, "4d", "large-piercing", "ranged"),
        ("Kick", 11, "1d-1", "crushing", "melee"),
    ]
    assert (swing.unbalanced, swing.is_swung, thrust.parry, kick.parry) == (True, True, -1, None)
    assert (pistol.reload, pistol.unblockable) == (20, True)
    assert guard.ready_weapons == [swing, thrust, kick]
    healing, mist, sleet = guard.spells
    assert (healing.kind, mist.energies(1), mist.turns) == ("healing", range(2, 5), 3)
    assert (sleet.kind, sleet.effect, sleet.type, sleet.aim) == ("aimed", "1d+1", "impaling", 12)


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
    assert "Glaive (Thrust): on target, rolled 9, needed 11" in room.transcript
