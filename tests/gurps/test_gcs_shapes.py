"""The shapes that real GCS files take, through the whole import. The files are our own."""

import json

import pytest

from benchmarks.gcs_library import judge
from bot.sheets.character import fighter_of
from bot.sheets.files import read_file
from bot.sheets.importing import accounts_of
from rules.gurps import growth, levels
from rules.gurps.encounter import Gurps
from tests.gurps.test_gcs import GAME, gear, usage
from tests.support.bench import GAMES

FIGHT = Gurps()
BLOCKS = {"block": "0", "parry": "No", "defaults": [{"name": "Shield"}]}
COUNTED_DB = [{"attribute": name, "amount": 2} for name in ("dodge", "parry", "block")]
CONDITIONAL_DB = [{"situation": "to Dodge, Parry & Block from the front", "amount": 2}]


def sheet(dr=0, dodge=9, scores=None, **lists):
    scores = {"st": 12, "dx": 12, "iq": 10, "ht": 12} | (scores or {})
    return {
        "version": 5,
        "profile": {"name": "Sample"},
        "settings": {"body_type": {"locations": [{"id": "torso", "calc": {"dr": dr or {}}}]}},
        "attributes": [{"attr_id": key, "calc": {"value": one}} for key, one in scores.items()],
        "calc": {
            "thrust": "1d-1",
            "swing": "1d+2",
            "basic_lift": "29 lb",
            "dodge": [dodge - level for level in range(5)],
        },
    } | lists


def imported(document):
    drafts = read_file(json.dumps(document).encode(), GAMES)
    (account,) = accounts_of(drafts, GAMES, "en", chosen=None, usual=None)
    return fighter_of(GAME, account.character), GAME.read_json(document)


def with_calc(use, **figures):
    return use | {"calc": use["calc"] | figures}


def skill(name, level, difficulty="dx/a", **more):
    return {"name": name, "difficulty": difficulty, "calc": {"level": level}} | more


def shield(features, block):
    bash = with_calc(usage("Bash", 13, "1d-1 cr", **BLOCKS), block=str(block))
    return gear("Medium Shield", 1, bash, features=features)


def bow():
    shot = usage("", 14, "1d imp", range="180", shots="1(2)", defaults=[{"name": "Bow"}])
    return gear("Hunting Bow", 1, shot | {"strength": "10†"})


@pytest.mark.parametrize(
    "locations",
    [
        [{"id": "torso", "calc": {"dr": {"all": 2}}}],
        [{"id": "torso", "calc": {"dr": 2}}],
        [{"id": "eye", "slots": 1}, {"id": "ooze", "slots": 15, "calc": {"dr": {"all": 2}}}],
    ],
)
def test_version_two_keeps_its_body_elsewhere(locations):
    settings = {"hit_locations": {"locations": locations}}
    traits = [{"name": "Hard to Kill", "levels": "2"}]
    boar, _ = imported(sheet(version=2, settings=settings, advantages=traits))
    assert (boar.dr, boar.hard_to_kill) == (2, 2)


@pytest.mark.parametrize(("features", "counted"), [(COUNTED_DB, 2), (CONDITIONAL_DB, 0)])
def test_a_shields_db_counts_once_however_the_file_gives_it(features, counted):
    club = with_calc(usage("Swung", 12, "1d+3 cr", "sw", parry="0"), parry=str(9 + counted))
    equipment = [gear("Club", 1, club), shield(features, 9 + counted)]
    squire, reading = imported(sheet(dodge=9 + counted, equipment=equipment))
    assert (squire.shield, squire.db, squire.in_hand.name, reading.warnings) == (13, 2, "Club", [])
    parry = levels.parry(FIGHT, squire, squire.in_hand)
    defences = (levels.dodge(FIGHT, squire), levels.block(FIGHT, squire), parry)
    assert [level.total for level in defences] == [11, 11, 11]


def test_an_archer_has_no_use_of_a_shield_until_the_bow_is_put_away():
    equipment = [bow(), gear("Club", 1, usage("", 12, "1d cr")), shield(COUNTED_DB, 11)]
    archer, _ = imported(sheet(dodge=11, equipment=equipment))
    assert (archer.can_block, levels.dodge(FIGHT, archer).total) == (False, 9)
    archer.drawn = "Club"
    assert (archer.can_block, levels.dodge(FIGHT, archer).total) == (True, 11)


def test_a_flail_is_no_shield():
    flail = gear("Morningstar", 1, usage("Swung", 13, "1d+5 cr", "sw", parry="-2U", block="-2"))
    basher, _ = imported(sheet(equipment=[flail]))
    assert (basher.shield, basher.in_hand.name, basher.in_hand.skill) == (0, "Morningstar", 13)


def test_an_attack_or_a_skill_with_the_name_of_something_ready_made_stays_what_it_is():
    traits = [{"name": "Fireball", "weapons": [usage("", 13, "2d burn", "", range="10/100")]}]
    imp, _ = imported(sheet(traits=traits, skills=[skill("Shield", 12), skill("Rapier", 11)]))
    (attack,) = imp.weapons
    assert (attack.name, attack.skill, attack.damage) == ("Fireball", 13, "2d")
    assert (imp.spells, [one.level for one in imp.skills]) == ([], [12, 11])


def test_a_weapon_with_a_ready_made_name_has_the_files_figures_and_no_other_use():
    axe = gear("Great Axe", 1, usage("Swung", 11, "1d+4 cut", "sw", reach="1", parry="0"))
    sword = gear("Shortsword", 1, usage("Swung", 12, "1d+2 cut", "sw"))
    axe, sword = imported(sheet(equipment=[axe, sword]))[0].weapons
    assert (axe.damage, axe.kind, axe.reload, axe.unbalanced) == ("sw+2", "melee", 0, False)
    assert sword.name == "Shortsword (Swung)"


def test_a_staff_that_is_used_with_two_skills_has_all_four_attacks():
    ways = (("Swung", "1d+4 cr", "sw"), ("Thrust", "1d+1 cr", "thr"))
    uses = [usage(name, level, *damage) for level in (16, 9) for name, *damage in ways]
    monk, _ = imported(sheet(equipment=[gear("Quarterstaff", 1, *uses)]))
    assert [weapon.skill for weapon in monk.weapons] == [16, 16, 9, 9]
    assert monk.ready_weapons[:4] == monk.weapons


def test_a_weapons_skill_may_be_named_by_a_criterion():
    defaults = [{"name": {"compare": "is", "qualifier": "Brawling"}}]
    claws = {"name": "Claws", "weapons": [usage("", 13, "1d cut", defaults=defaults)]}
    beast, _ = imported(sheet(traits=[claws], skills=[skill("Brawling", 13)]))
    assert beast.weapons[0].rises_with == "Brawling"


@pytest.mark.parametrize("features", [[{"attribute": "parry", "amount": 1}], []])
def test_parry_is_what_the_file_has_worked_out(features):
    rapier = gear("Rapier", 1, with_calc(usage("Thrust", 16, "1d imp", parry="0F"), parry="12F"))
    traits = [{"name": "Enhanced Parry", "features": features}]
    fencer, _ = imported(sheet(traits=traits, equipment=[rapier]))
    assert levels.parry(FIGHT, fencer, fencer.in_hand).total == 12


@pytest.mark.parametrize(
    ("cost", "time", "figures", "warnings"),
    [
        ("20", "1 min", (20, 20, 60), []),
        ("2 to 4", "2 secs", (2, 4, 2), []),
        ("1 per 25 cu yard", "1 sec", (1, 99, 1), ["Mend All: 1 per 25 cu yard"]),
        ("Varies", "Varies", (1, 1, 1), ["Mend All: Varies; Varies"]),
    ],
)
def test_a_spells_cost_and_time_are_read_or_warned_of(cost, time, figures, warnings):
    row = {"name": "Mend All", "casting_cost": cost, "casting_time": time, "calc": {"level": 15}}
    priest, reading = imported(sheet(spells=[row]))
    (spell,) = priest.spells
    assert ((spell.min_energy, spell.max_energy, spell.turns), reading.warnings) == (
        figures,
        warnings,
    )


def test_what_is_stowed_or_hidden_is_no_weapon():
    chest = {"description": "Chest", "children": [gear("Axe", 1, usage("", 12, "1d+4 cut"))]}
    uses = [usage("Bite", 12, "1d cut"), usage("Kick", 10, "1d cr", hide=True)]
    hydra, reading = imported(sheet(equipment=[chest], traits=[{"name": "Body", "weapons": uses}]))
    assert [weapon.name for weapon in hydra.weapons] == ["Bite"]
    assert (reading.warnings, reading.notes) == ([], ["Chest", "Axe"])


def test_a_lost_attack_is_a_warning_and_quirks_are_notes():
    quirks = [{"name": f"Quirk {number}"} for number in range(15)]
    gaze = {"name": "Withering Gaze", "weapons": [{"calc": {"damage": "1d tox"}}]}
    blast = {"name": "Blast", "weapons": [usage("", 12, "2d cr dkb", "")]}
    _, reading = imported(sheet(traits=[*quirks, gaze, blast], skills=[{"name": "Piloting"}]))
    assert reading.warnings == ["Withering Gaze: 1d tox", "Blast: dkb"]
    assert (reading.notes, reading.skipped) == ([one["name"] for one in quirks], ["Piloting"])


def test_blanks_are_filled_and_a_long_name_ends_after_a_word():
    riding = skill("Riding", 12, specialization="@Specialty@", replacements={"Specialty": "Camel"})
    lands = "the Northern Marches and the Lakes beyond Ravensthorpe"
    rider, reading = imported(sheet(skills=[riding, skill("Lore", 11, specialization=lands)]))
    short = "Lore (the Northern Marches and the Lakes beyond)"
    assert [one.name for one in rider.skills] == ["Riding (Camel)", short]
    assert reading.notes == [f"Lore ({lands})"]


def test_dr_against_one_type_is_read_or_warned_of():
    golem, reading = imported(sheet(dr={"all": 4, "crushing": -2, "piercing": 3, "cold": 5}))
    kinds = ("cutting", "crushing", "small-piercing", "huge-piercing")
    assert [golem.dr_against(kind) for kind in kinds] == [4, 2, 7, 7]
    assert reading.warnings == ["DR 9 (cold)"]


def test_fixed_damage_and_a_divisor_below_one():
    uses = [usage("Sting", 12, "1 tox", ""), usage("Quill", 12, "1d(0.5) imp", "")]
    beast, _ = imported(sheet(dr={"all": 3}, traits=[{"name": "Body", "weapons": uses}]))
    sting, quill = beast.weapons
    assert (sting.damage, levels.armour_against(FIGHT, beast, quill)) == ("1", 6)


def test_a_mindless_machine_has_its_zeros():
    thing, reading = imported(sheet(scores={"st": 0, "iq": 0, "will": 0, "fp": 0, "hp": 20}))
    assert (thing.st, thing.iq, thing.will, thing.fp, thing.hp) == (0, 0, 0, 0, 20)
    assert (thing.is_exhausted, thing.is_tired, reading.warnings) == (False, False, [])


def test_money_ammunition_and_notes_are_kept():
    things = {"Arrow": 12, "Arrow, Bodkin": 8, "Case of Bullets": 1, "Silver Piece": 30, "Torch": 2}
    equipment = [gear(name, 0, quantity=count) for name, count in things.items()]
    notes = [{"markdown": "Owes a debt.\n\nHates boats."}, {"text": "Left-handed."}]
    archer, reading = imported(sheet(equipment=equipment, notes=notes))
    assert archer.counters == {"arrows": 20, "Silver Piece": 30}
    assert reading.notes == [
        "Case of Bullets",
        "Torch ×2",
        "Owes a debt.",
        "Hates boats.",
        "Left-handed.",
    ]


@pytest.mark.parametrize(
    ("key", "cost", "figures"),
    [
        ("skill.Bow", 4, (15, 15, 13)),
        ("weapon.Hunting Bow", 4, (15, 15, 13)),
        ("shield", 2, (14, 14, 14)),
        ("dx", 20, (15, 15, 14)),
    ],
)
def test_an_imported_skill_grows_together_with_what_is_done_with_it(key, cost, figures):
    skills = [skill("Bow", 14), skill("Shield", 13, "dx/e")]
    archer, _ = imported(sheet(skills=skills, equipment=[bow(), shield([], 9)]))
    archer.cp = 20
    assert growth.buy(archer, *growth.next_step(archer, key)).cost == cost
    assert (archer.skills[0].level, archer.weapons[0].skill, archer.shield) == figures


def test_the_library_benchmark_tells_agreement_from_a_difference(tmp_path):
    path = tmp_path / "sample.gcs"
    path.write_text(json.dumps(sheet(dodge=11, equipment=[bow(), shield(COUNTED_DB, 11)])))
    assert list(judge(path)) == []
    path.write_text(json.dumps(sheet(scores={"hp": 0})))
    assert list(judge(path)) == [("differs", "hp: 0 in the file, 12.0 here")]
