"""RuneQuest through Discord."""

import pytest

from bot.local.records import User
from rules import SeededDice
from tests.runequest.arena import CHEST, CRITICAL, FAILURE, LEFT_ARM, LEFT_LEG, SPECIAL, SUCCESS
from tests.support.rooms import Room

SPEARMAN = "str 12 con 12 siz 12 dex 12 short-spear 70 short-spear.parry 0 dodge 20 armour 0"
FRIEND = User("Bo")


async def seat_ada_and_a_spearman(room, ada=""):
    await room.start("runequest", sample=False)
    stats = f"str 13 con 12 siz 12 dex 12 shortsword 0 dodge 50 first-aid 60 broadsword 70 heater 62 {ada}"
    await room.slash(room.ann, "encounter join", character="Ada", stats=stats)
    await room.as_gm("gm add", template="trollkin", name="Spearman", stats=SPEARMAN)
    await room.as_gm("initiative")


async def test_two_fights_with_first_aid_and_three_weeks_between(room):
    await seat_ada_and_a_spearman(room, "broadsword 120")

    # A split attack, on SR 7 and 10, around the foe's thrust. The spear sticks in Ada's leg.
    await room.slash(room.ann, "rq attack", split=2)
    await room.as_gm("attack")
    room.dice.load(61)
    await room.press(room.gm, "Save my defence")
    assert "The broadsword attack fails: rolled 61, needed 60." in room.transcript
    room.dice.load(SPECIAL, 78, 4, 1, LEFT_LEG, FAILURE)
    await room.press(room.ann, "Parry, heater 62%")
    assert "**Ada takes 5 in the left leg**\n**Moderate wound, bleeding**" in room.transcript
    assert "The short spear sticks in Ada's left leg." in room.transcript
    room.dice.load(FAILURE)
    await room.press(room.gm, "Save my defence")
    room.dice.load(SPECIAL)
    await room.slash(room.ann, "bleed")
    assert "left leg −1/4, impaled" in room.tracker.text

    # The foe wrenches it out for 2 more, and attacks. Ada counters.
    await room.slash(room.ann, "attack", option="counter")
    await room.press(room.gm, "Wrench out", await room.slash(room.gm, "act", fighter="Spearman"))
    room.dice.load(SUCCESS, 2)
    await room.as_gm("rq ready", fighter="Spearman")
    assert "Spearman gets the short spear out." in room.transcript
    await room.slash(room.ann, "attack", option="counter")
    await room.as_gm("attack")
    assert "then **counter**" in (await room.prompt()).text
    room.dice.load(FAILURE, FAILURE)
    await room.press(room.ann, "Parry, heater 31%")
    room.dice.load(CRITICAL, 3, CHEST, 1, FAILURE)
    await room.press(room.gm, "Save my defence")
    assert "Ada hits **critically** with the broadsword (counter)" in room.transcript
    assert "The party wins." in room.transcript

    # First Aid mends 1 of the 7. Three weeks at CON×3 bring one success, which is 2.
    card = (await room.as_gm("encounter end")).message
    assert card.labels == ["Ada: treat left leg"]
    room.dice.load(SUCCESS, 1)
    await room.press(room.ann, "treat left leg", card)
    warning = await room.slash(room.gm, "gm rest", weeks=3)
    assert "First Aid could still help" in warning.text
    room.dice.load(37, 36, 37)
    await room.press(room.gm, "Rest anyway", warning)
    assert "**Ada** rests: HP 6 → **8**/12 · still wounded: left leg" in room.transcript

    await room.as_gm("gm add", template="trollkin")
    await room.as_gm("initiative")
    assert "**Ada** HP 8/12 · FP 3\n-# left leg 0/4" in room.tracker.text
    await room.slash(room.ann, "rq ready")
    await room.as_gm("attack")
    assert "Dodge 25%" in (await room.prompt()).labels


async def fell_ada_beside_a_friend(room, profile):
    """The fight is ended with Ada at 0 HP. Returns the First Aid card."""
    await room.start("runequest", sample=False)
    await room.as_gm("gm settings", name="profile", value=profile)
    for user, name in ((room.ann, "Ada"), (FRIEND, "Bo")):
        await room.slash(user, "encounter join", character=name, stats="con 12 siz 12 first-aid 60")
    await room.as_gm("gm add", template="trollkin")
    await room.as_gm("initiative")
    await room.as_gm("gm damage", fighter="Ada", amount=2, location="chest")
    await room.as_gm("gm damage", fighter="Ada", amount=10)
    return (await room.as_gm("encounter end")).message


async def test_one_press_of_first_aid_plays_five_rounds_of_shock(room):
    card = await fell_ada_beside_a_friend(room, "1996")
    room.dice.load(57, 58, 59, 60, SUCCESS, 2)
    await room.press(FRIEND, "treat chest", card)
    for done, roll in enumerate((57, 58, 59, 60), 1):
        assert f"First Aid goes on ({done} of 5 rounds)." in room.transcript
        assert f"survives system shock: rolled {roll}, needed 60." in room.transcript
    assert "Ada comes round" in room.transcript
    assert (await room.encounter()).prompt is None


async def test_in_1998_the_patient_dies_before_first_aid_is_done(room):
    card = await fell_ada_beside_a_friend(room, "1998")
    await room.press(FRIEND, "treat chest", card)
    assert "**Ada dies**" in room.transcript
    assert "Bo can no longer give First Aid." in room.transcript


async def test_a_check_that_needs_a_severed_leg_is_refused(room):
    await seat_ada_and_a_spearman(room, "climb 50")
    await room.as_gm("gm set", fighter="Ada", name="left-leg.severed", value="on")
    refused = await room.slash(room.ann, "check", skill="climb")
    assert refused.is_private
    assert "Climb needs what Ada cannot use: left leg." in refused.text


@pytest.mark.parametrize("seed", range(3))
async def test_a_round_of_four_against_seven_is_at_most_15_messages(room, seed):
    room.dice.reset(SeededDice(seed))
    await room.start("runequest")
    await room.as_gm("gm add", template="dov")
    await room.as_gm("gm add", template="trollkin", count=2)
    await room.as_gm("gm settings", name="npcs", value="auto")
    players = {each.id: User(each.name) for each in await room.encounter() if each.pc}
    for user in players.values():
        await room.slash(user, "encounter join", character=user.name)
    assert (len(players), len((await room.encounter()).fighters)) == (4, 11)

    before = len(room.channel.public)
    await room.as_gm("initiative")
    for number, user in enumerate(players.values(), 1):
        await room.slash(user, "attack", target=f"Trollkin {number}")
    while (encounter := await room.encounter()).round == 1:
        fighter, step = encounter[encounter.prompt.waiting[0].fighter], encounter.prompt.step
        version = await room.version()
        await room.slash(players[fighter.id], step.default(encounter, fighter).tag())
        assert await room.version() != version
    assert len(room.channel.public) - before <= 15


@pytest.mark.parametrize(
    ("ada", "options", "reason"),
    [
        ("broadsword 100", {"split": 2}, "must be over 50%"),
        ("dex 9", {"option": "smash"}, "SR 8 + 3 = 11, and a round ends at 10."),
    ],
)
async def test_an_illegal_attack_is_refused_with_its_reason_and_the_plain_one_is_a_press(
    room, ada, options, reason
):
    await seat_ada_and_a_spearman(room, ada)
    before = await room.version()
    refused = await room.slash(room.ann, "rq attack", **options)
    assert (refused.is_private, await room.version()) == (True, before)
    assert reason in refused.text
    await room.press(room.ann, "Attack Spearman", refused)
    assert (await room.fighter("Ada")).actions_left == 1


async def test_two_parries_on_one_blow_are_refused_and_nothing_is_spent(room):
    await seat_ada_and_a_spearman(room, "broadsword.parry 50")
    await room.slash(room.ann, "rq ready")
    await room.as_gm("attack")
    before = await room.version()
    refused = await room.slash(room.ann, "rq parry", weapon="heater", also="broadsword")
    assert "never be parried twice" in refused.text
    assert await room.version() == before


async def test_the_form_offers_only_legal_options_each_with_its_chance(room):
    await seat_ada_and_a_spearman(room, "dex 9")
    form = await room.press(room.ann, "Attack", await room.slash(room.ann, "act"))
    labels = form.message.labels
    assert {
        "Attack Spearman, SR 8, 70%",
        "two locations (SR 8, 35%)",
        "counter (defend at half, then 35%)",
    } <= set(labels)
    assert not [each for each in labels if each.startswith(("smash", "split", "feint by Sleight"))]
    steps = await room.press(room.ann, "aim for a critical", form)
    assert steps.message.labels == [
        "1 (60%, critical on 4)",
        "2 (50%, critical on 5)",
        "3 (40%, critical on 5)",
    ]


async def test_an_exchange_in_japanese_tells_a_miss_once(world):
    room = Room(world, "ja")
    await seat_ada_and_a_spearman(room)
    await room.slash(room.ann, "rq ready")
    await room.as_gm("attack")
    room.dice.load(FAILURE, 78)
    await room.press(room.ann, "受け（ヒーター）62%")
    assert "**Spearmanの攻撃はAdaに当たらなかった**" in room.transcript
    assert "出目78" not in room.transcript
    assert "78" in (await room.press(room.ann, "内訳")).text


async def test_movement_a_split_defence_and_a_spell_show_on_the_card(room):
    await seat_ada_and_a_spearman(room, "dodge 110")
    await room.slash(room.ann, "rq move", pace="walk")
    await room.slash(room.ann, "rq split-defence")
    await room.slash(room.ann, "rq cast", text="Heal 2", magic_points=2)
    await room.as_gm("rq attack", behind=True, more=True)
    card = (await room.prompt()).text
    assert "**Ada** Heal 2 (SR 3) · walking · Split a defence" in card
    assert "**Spearman** → Ada, short spear, from behind" in card


async def test_only_the_gm_calls_a_fall_and_the_status_has_a_described_picture(room):
    await seat_ada_and_a_spearman(room)
    assert "Nobody in the party" in (await room.slash(room.ann, "rq aid")).text
    assert "Only the GM" in (await room.slash(room.ann, "rq fall", fighter="Ada", metres=3)).text
    room.dice.load(3, LEFT_ARM)
    await room.as_gm("rq fall", fighter="Ada", metres=3)
    (picture,) = (await room.slash(room.ann, "encounter status", fighter="Ada")).message.files
    assert "left arm 0/3, armour 0, moderate wound, bleeding" in picture.description
    assert picture.data.startswith(b"\x89PNG")
    assert not (await room.slash(room.ann, "encounter status", fighter="Spearman")).message.files
    assert (await room.slash(room.ann, "rq aid")).message.labels == [
        "Ada: staunch left arm",
        "Ada: treat left arm",
    ]


async def test_rolling_a_build(room):
    await room.start("runequest", sample=False)
    room.dice.load(6, 6, 1, 1)
    assert "**STR 10, SIZ 16** (original SIZ 18)" in (await room.slash(room.ann, "rq build")).text
