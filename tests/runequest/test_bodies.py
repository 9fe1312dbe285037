"""The further bodies, a GM's own, and a monster's choice of attack."""

from collections import Counter

import pytest

from bot.i18n import LANGUAGES
from bot.sheets.character import character_of, fighter_of
from bot.ui.view import View
from cogs.runequest.status import status_card
from rules.engine.gm_commands import Edit
from rules.engine.table import Begin
from rules.runequest.attack.declare import Attack
from rules.runequest.attack.defend import Waive
from rules.runequest.body.shapes import BODIES, Plan
from tests.runequest.arena import ARI, FOE, FUMBLE, Arena
from tests.support.bench import GAMES, Bench
from tests.support.random_play import RandomPlay

TREE = "Root 1-8 1/3 leg; Trunk 9-14 2/5 chest; Bough 15-18 1/4 arm; head 19-20 1/3"
_SHAPES = [f"plan={plan}" for plan in Plan if plan is not Plan.BODILESS] + [f'own-body="{TREE}"']


@pytest.mark.parametrize(
    ("plan", "faces", "points"),
    [
        ("formless", [20], [60]),
        ("snake", [6, 8, 6], [20, 24, 20]),
        ("bird", [3, 3, 6, 3, 3, 2], [12, 12, 24, 12, 12, 15]),
        ("winged-humanoid", [3, 3, 3, 1, 2, 2, 2, 2, 2], [20, 20, 20, 24, 12, 12, 15, 15, 20]),
        ("two-legs-and-tail", [2, 3, 3, 3, 4, 1, 1, 3], [20, 20, 20, 24, 24, 15, 15, 20]),
        ("lizard", [3, 1, 1, 4, 5, 1, 1, 4], [20, 15, 15, 24, 24, 15, 15, 20]),
        ("giant-four-legged", [2, 2, 2, 4, 4, 2, 2, 2], [20, 15, 15, 24, 24, 15, 15, 20]),
        ("griffin", [2, 2, 3, 3, 2, 2, 2, 2, 2], [15, 15, 24, 24, 15, 15, 15, 15, 20]),
        ("dragon", [2] * 10, [15, 20, 20, 24, 24, 15, 15, 20, 20, 20]),
        ("many-arms", [*[1] * 10, 5, 5], [*[15] * 10, 24, 24]),
    ],
)
def test_the_faces_and_points_of_each_location_at_60_hit_points(plan, faces, points):
    body = BODIES[Plan(plan)]
    assert list(Counter(map(body.location_at, range(1, 21))).values()) == faces
    assert list(body.hit_points(60).values()) == points


@pytest.mark.parametrize("shape", _SHAPES)
def test_every_location_can_be_wounded_and_is_named_on_the_status_card(shape):
    arena = Arena(f"con 171 siz 29 {shape}")
    for location in arena.ari.parts:
        assert arena.hurt(1, location).ari.parts[location].damage == 1
    for language in LANGUAGES:
        view = View(GAMES.words("runequest", language), arena.encounter)
        text = status_card(view, arena.ari).text
        for location, part in arena.ari.parts.items():
            assert f"{view.show(location)} {part.current}/{part.hit_points}" in text
            assert location in ("Root", "Trunk", "Bough") or view.words.has(f"term-{location}")


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_every_body(seed):
    bench = Bench("runequest")
    for number, shape in enumerate(_SHAPES[seed::4]):
        bench.add(
            f"Beast{number}", f"{shape} str 20 broadsword 70 sting 70 kick 70", pc=number % 2 == 1
        )
    assert "wounded" in RandomPlay(bench, seed, sensible=0.9).run(50).reached


def test_a_blow_strikes_a_body_of_the_gms_own_by_its_kinds():
    arena = Arena(f'own-body="{TREE}"').blow(40, 2, 15)
    assert {name: part.current for name, part in arena.ari.parts.items()} == {
        "Root": 4, "Trunk": 5, "Bough": 0, "head": 4,
    }  # fmt: skip
    assert arena.hurt(1, "Bough").hurt(2, "Bough").ari.weapons[0].place == "ground"
    game = GAMES["runequest"]
    assert list(fighter_of(game, character_of(game, arena.ari)).parts) == list(arena.ari.parts)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("tail 1-6 1/3; head 9-20 1/3", "body-gap"),
        ("tail 1-6 1/3; head 7-19 1/3", "body-gap"),
        ("tail 1-7 1/3; head 7-20 1/3", "body-overlap"),
        ("head 1-6 1/3; Head 7-20 1/3", "body-name-twice"),
        ("blob 1-20 1", "bad-body"),
        ("blob 1-20 1 fin", "bad-body"),
        ("head 1-21 1", "bad-body"),
        ("head 1-20 3/2", "bad-body"),
        ("head 1-20 1/0", "bad-body"),
        ("general 1-20 1 chest", "bad-body"),
    ],
)
def test_a_body_that_makes_no_sense_is_refused(text, reason):
    assert Arena().refusal(Edit(ARI, "own-body", text)) == reason


def test_a_scorpion_man_stands_until_its_third_leg_is_lost():
    arena = Arena("plan=scorpion-man")
    arena.set("right-foreleg.severed", "on").set("left-foreleg.severed", "on")
    assert arena.ari.posture == "standing"
    assert arena.set("left-hind-leg.severed", "on").ari.posture == "prone"


def test_a_useless_tail_cannot_sting_and_a_useless_wing_cannot_fly():
    arena = Arena("plan=dragon flies=on sting 50")
    assert arena.ari.can_fly
    arena.set("tail.severed", "on").set("left-wing.crippled", "on").begin()
    assert arena.refusal(Attack(ARI, FOE, weapon="sting-weapon")) == "limb-useless"
    assert not arena.ari.can_fly


def test_a_snake_twists_no_ankle():
    foe = Arena(foe="plan=snake").threaten().do(Waive(ARI), FUMBLE, 56).foe
    assert (foe.lost_attacks, foe.effects) == (1, [])


@pytest.mark.parametrize(
    ("stats", "best"),
    [
        ("dagger 30 bite 70", "bite"),
        ("dagger 70 bite 30", "dagger"),
        ("str 15 dex 15 greatsword 70 dagger 30", "greatsword"),
        ("bite 50 sting 50", "bite"),
        ("bite 50 sting 50 innate.Bane 12 innate.Bane.weapon=sting-weapon", "sting-weapon"),
    ],
)
def test_an_automatic_monster_uses_its_best_attack(stats, best):
    bench = Bench("runequest", npcs="auto")
    bench.add("Ari", pc=True)
    monster = bench.add("Monster", stats)
    assert [strike.weapon for strike in bench.do(Begin())[monster].turn.strikes] == [best]


async def test_a_body_typed_in_japanese_is_hurt_by_its_own_names(room):
    await room.start("runequest", sample=False)
    stats = "独自の体型=「根 1-8 1/3 脚; 幹 9-18 2/5 胸; 頭 19-20 1/3」 根.鎧 4"
    await room.as_gm("gm add", name="Ent", stats=stats)
    await room.as_gm("gm damage", fighter="Ent", amount=2, location="根")
    root = (await room.fighter("Ent")).parts["根"]
    assert (root.damage, root.armour) == (2, 4)
    refused = await room.slash(room.gm, "gm set", fighter="Ent", name="own body", value="頭 1-17 1")
    assert "No location is struck on 18-20" in refused.text
    assert "1-8 根" in (await room.slash(room.gm, "encounter status", fighter="Ent")).text
