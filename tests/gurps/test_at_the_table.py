"""GURPS through Discord, on the sample fight. Its order is Mia, Kai, Sora, the orcs, the shaman."""

import json

import pytest

from bot.local.records import Upload
from tests.gurps.field import d
from tests.support.rooms import Room

SORA_THEN_ORC_1 = (*d(6), *d(8), *d(12))


async def begin(room, ann="Kai", ben="Mia"):
    await room.start("gurps", ann=ann, ben=ben)
    room.dice.load(*SORA_THEN_ORC_1)
    await room.as_gm("initiative")


async def turn_of(room, name):
    while (fighter := (await room.encounter()).prompt.waiting[0].fighter) != (
        await room.fighter(name)
    ).id:
        await room.as_gm("gurps pass", fighter=fighter)


async def rolling(room, faces, user, command, **options):
    room.dice.load(*faces)
    return await room.slash(user, command, **options)


async def refused(room, user, command, **options):
    before = await room.version()
    reply = await room.slash(user, command, **options)
    assert reply.is_private
    assert await room.version() == before
    return reply.text


def as_it_stands(room, message):
    return room.channel.messages[message.id]


def latest_result(room):
    return next(each for each in reversed(room.channel.public) if "Why?" in each.labels)


async def points(room):
    return [(await room.fighter(name)).cp for name in ("Kai", "Mia")]


async def test_two_players_shift_an_attack_into_a_critical_and_stay_charged(room):
    await begin(room)
    await turn_of(room, "Kai")
    await rolling(room, d(7), room.ann, "attack", target="Orc 1")
    first = latest_result(room)
    assert first.labels == ["Why?", "Spend CP", "Wait!"]
    form = await room.press(room.ann, "Spend CP", first)
    form = await room.press(room.ann, "shift", form)
    await room.press(room.ann, "-2 (7 → 5, 2 CP)", form)
    assert "**Kai** spends 2 CP: 7 → 5, a hit." in room.transcript
    assert as_it_stands(room, first).labels == ["✎ Replaced by a later result"]
    await rolling(room, (*d(5), 1, 1), room.ben, "gurps cp shift", by=-1)
    assert "**Critical hit by Kai!**" in room.transcript
    assert "A 5 on the critical table gives **damage ×2**" in room.transcript
    await room.world.restart()
    assert await points(room) == [3, 4]
    assert (await room.fighter("Orc 1")).hp == 12 - (2 * 2 - 2) * 3 // 2
    assert "Each use is allowed once" in await refused(room, room.ann, "gurps cp shift", by=-1)


async def test_a_spend_is_refused_after_the_next_action_and_on_a_hidden_roll(room):
    await begin(room)
    await rolling(room, d(14), room.ben, "attack", target="Orc 1")
    shot = latest_result(room)
    await room.slash(room.ann, "gurps pass")
    assert "Play has moved on" in (await room.press(room.ben, "Spend CP", shot)).text
    assert "play has moved on" in await refused(room, room.ben, "gurps cp reroll")
    await turn_of(room, "Orc 1")
    await rolling(room, d(12), room.gm, "attack")
    assert "That roll is hidden" in await refused(room, room.ann, "gurps cp shift", by=1)
    await room.as_gm("gm show", fighter="Orc 1")
    await room.slash(room.ann, "gurps cp shift", by=1)
    assert "**Orc 1 misses Kai**" in room.transcript
    assert await points(room) == [4, 5]


async def test_a_player_with_two_pcs_has_each_use_once(room):
    await begin(room, ben=None)
    await room.slash(room.ann, "encounter join", character="Mia")
    await rolling(room, d(15), room.ann, "attack", target="Orc 1", fighter="Mia")
    await room.slash(room.ann, "gurps cp shift", by=-1, fighter="Kai")
    again = await refused(room, room.ann, "gurps cp shift", by=-1, fighter="Mia")
    assert "Kai has used the shift" in again
    assert await points(room) == [4, 5]


async def test_wait_holds_play_and_a_lone_use_is_confirmed_before_it_is_paid(room):
    await begin(room)
    await room.as_gm("gm damage", fighter="Kai", amount=6)
    await room.press(room.ann, "Wait!")
    assert "Kai called Wait!" in await refused(room, room.ben, "gurps pass")
    form = await room.press(room.ann, "Spend CP")
    assert await points(room) == [5, 5]
    await room.press(room.ann, "Flesh wound: 1 CP", form)
    assert "**Kai takes 1: only a flesh wound**" in room.transcript
    await room.press(room.ann, "Go on")
    assert not (await room.slash(room.ben, "gurps pass")).is_private


async def test_an_exchange_is_one_command_and_one_press(room):
    await begin(room)
    await turn_of(room, "Orc 1")
    await rolling(room, d(10), room.gm, "attack")
    prompt = await room.prompt()
    assert prompt.pings == (room.ann.id,)
    assert prompt.labels == [
        "Parry 11 (62%)",
        "Block 10 (50%)",
        "Dodge 9 (38%)",
        "Take the hit",
    ]
    room.dice.load(*d(12), 3)
    await room.press(room.ann, "Parry", prompt)
    result = as_it_stands(room, prompt)
    assert result.text.startswith("**Kai takes 6**")
    assert "7 cutting − 3 DR = 4, ×1.5 = **6**\nKai's HP 13 → **7**" in result.text
    assert "shock −4 next turn" in (await room.slash(room.ann, "shock")).text


async def test_the_tracker_shows_the_four_lanes(room):
    await begin(room, ben="Sora")
    await turn_of(room, "Kai")
    await rolling(room, (*d(18), *d(5)), room.ann, "attack", target="Orc 1")
    await room.slash(room.ben, "gurps cast", spell="Fireball", energy=6)
    await room.as_gm("gm set", fighter="Orc 2", name="stunned", value="on")
    assert room.tracker.text.splitlines()[1:] == [
        "Then: Orc 2, Shaman, Mia, Kai, Sora",
        "**Their back** Shaman: unhurt",
        "**Their front** Orc 1: unhurt",
        "　Orc 2: unhurt, stunned",
        "**Our front** ▰▰▰▰▰▰▰▰ Kai HP 13/13, prone, sword dropped → Orc 1",
        "**Our back** ▰▰▰▰▰▰▰▰ Mia HP 11/11, bow ready",
        "　▰▰▰▰▰▰▰▰ Sora HP 9/9, FP 13/13, concentrating on Fireball (1 to go)",
        "-# CP: Kai 5 · Mia 5 · Sora 5",
    ]


async def test_the_caster_sees_whom_an_area_spell_would_catch_before_each_step(room):
    await begin(room, ben="Sora")
    await turn_of(room, "Sora")
    form = await room.slash(room.ben, "gurps cast", spell="Explosive", energy=3)
    assert "Kai, Orc 2, Shaman: **2d**\nMia, Sora: **1d**" in form.text
    room.dice.load(*d(10))
    await room.press(room.ben, "Explosive Fireball 3", form)
    await turn_of(room, "Sora")
    before = await room.version()
    form = await room.slash(room.ben, "attack", target="Shaman")
    assert form.text.endswith("Shaman: **3d**\nOrc 1, Orc 2: **2d**\nKai: **1d**")
    assert await room.version() == before
    room.dice.load(*d(10))
    await room.press(room.ben, "Explosive Fireball → Shaman, 11", form)
    assert "Shaman, defend?" in (await room.prompt()).text


async def test_the_shared_commands(room):
    await begin(room)
    assert "It is not Kai's turn" in await refused(room, room.ann, "attack", target="Orc 1")
    assert "No hit is waiting" in await refused(room, room.ann, "parry")
    assert "optional rule is off" in await refused(room, room.gm, "bleed")
    assert "Shock has no roll" in await refused(room, room.ann, "shock")
    assert "**Our front**" in (await room.slash(room.ann, "initiative")).text
    await room.as_gm("gm settings", name="bleeding", value="on")
    await room.as_gm("gm damage", fighter="Kai", amount=2, type="slashing")
    assert "Only the GM" in await refused(room, room.ann, "bleed")
    await rolling(room, d(12), room.gm, "bleed", fighter="Kai")
    assert (await room.fighter("Kai")).hp == 13 - 3 - 1


async def test_rolls_in_mid_fight_leave_the_latest_action_open_to_points(room):
    await begin(room)
    await rolling(room, d(14), room.ben, "attack", target="Orc 1")
    will = await rolling(room, d(9), room.ann, "gurps will", modifier=-2)
    assert "**Kai**'s Will roll **fails by 1**" in will.text
    contest = await rolling(
        room, (*d(9), *d(9)), room.ann, "gurps contest", skill="ST", target="Orc 1"
    )
    assert contest.text.startswith("**Kai wins the quick contest**")
    assert contest.text.endswith("**Orc 1**'s ST roll **succeeds**.")
    await room.slash(room.ben, "gurps cp shift", by=-1)
    assert "Orc 1, defend?" in (await room.prompt()).text


async def test_reactions_and_contests_need_no_table(room):
    reaction = await rolling(room, d(11), room.ann, "gurps reaction", modifier=2)
    assert reaction.text == "**The reaction is good**\nRolled 11 +2 = 13."
    contest = await rolling(
        room, (*d(9), *d(10)), room.ann, "gurps contest", skill="12", against="14"
    )
    assert contest.text.startswith("**The second wins the quick contest**")


async def test_the_gm_closes_an_adventure_and_a_player_grows(room):
    await room.start("gurps", ann="Kai")
    assert "Only the GM" in await refused(room, room.ann, "gurps adventure", action="close")
    await room.as_gm("gurps adventure", action="close")
    grown = await room.slash(room.ann, "gurps cp grow", name="ST", value="14", cost=10)
    assert grown.text.startswith("**Kai** spends 10 CP on ST: 13 → **14**, with 0 CP left.")
    await room.as_gm("gm undo")
    assert ((await room.fighter("Kai")).st, (await room.fighter("Kai")).cp) == (13, 10)


@pytest.mark.parametrize(
    ("command", "options", "told"),
    [
        ("gurps move", {"way": "退避"}, "後列へ下がりました"),
        ("gurps ready", {}, "ナイフを構えました"),
        ("gurps feint", {"target": "オーク1"}, "カイのフェイント"),
        ("gurps defend", {"option": "2回防御"}, "全力防御（2回防御）"),
        ("gurps elixir", {}, "治癒の霊薬を使いました"),
        ("gurps wait", {"trigger": "敵が動いたら"}, "「敵が動いたら」を合図に攻撃する"),
        (
            "attack",
            {"target": "オーク1", "option": "強打"},
            "「全力攻撃：強打」でオーク1に剣を振るいました",
        ),
    ],
)
async def test_each_action_has_a_command_in_japanese(world, command, options, told):
    room = Room(world, "ja")
    await begin(room, "カイ", None)
    await turn_of(room, "カイ")
    assert told in (await room.slash(room.ann, command, **options)).text


async def test_the_odds_compare_the_options_and_know_the_lanes(room, quick_odds):
    await begin(room)
    reply = await room.slash(room.ben, "odds", target="Shaman")
    assert "12, 74%" in reply.text
    assert "All-Out: Determined" in reply.text
    assert "All-Out: Strong" not in reply.text


async def test_a_japanese_playing_piece_is_imported(room):
    scores = {
        "体力": "12",
        "敏捷力": "13",
        "知力": "11",
        "生命力": "12",
        "防護点": "2",
        "火球": "15",
    }
    piece = {
        "name": "リン",
        "params": [{"label": label, "value": value} for label, value in scores.items()],
        "status": [
            {"label": "HP", "value": 9, "max": 14},
            {"label": "疲労点", "value": 13, "max": 13},
        ],
        "commands": "3d6<=14 〈忍び〉",
    }
    file = Upload("rin.json", json.dumps({"kind": "character", "data": piece}).encode())
    await room.start("gurps")
    await room.slash(room.ann, "character import", file=file)
    await room.slash(room.ann, "encounter join", character="リン")
    rin = await room.fighter("リン")
    assert (rin.st, rin.dx, rin.iq, rin.ht, rin.dr, rin.hp, rin.fp) == (12, 13, 11, 12, 2, 14, 13)
    assert [(each.skill, each.kind) for each in rin.spells] == [(15, "aimed")]
    assert [(each.name, each.level) for each in rin.skills] == [("忍び", 14)]


async def test_a_closed_casters_buttons_can_be_told_apart(room):
    await begin(room)
    await room.as_gm("gm set", fighter="Shaman", name="Instant Armour", value="12")
    await rolling(room, d(10), room.ben, "attack", target="Shaman")
    labels = (await room.prompt()).labels
    assert labels[:6] == ["Dodge", *(f"Instant Armour {energy}" for energy in range(1, 6))]


async def test_a_check_against_a_closed_npc_shows_none_of_its_numbers(room):
    await room.start("gurps", ann="Kai")
    await room.as_gm("gm set", fighter="Orc 1", name="ST", value="27")
    reply = await rolling(room, (*d(9), *d(16)), room.ann, "check", skill="ST", against="Orc 1")
    assert "Kai loses" in reply.text
    assert not any(figure in reply.text for figure in ("27", "16", "11"))


async def a_near_miss(room):
    """Kai, whose skill is 14, rolls 16."""
    await begin(room)
    await turn_of(room, "Kai")
    await rolling(room, d(16), room.ann, "attack", target="Orc 1")
    return await room.press(room.ann, "Spend CP", latest_result(room))


async def test_play_goes_on_once_points_are_spent_by_button(room):
    form = await room.press(room.ann, "Other…", await a_near_miss(room))
    assert (await room.encounter()).holds == ["#1"]
    await room.press(room.ann, "-1 (16 → 15", await room.press(room.ann, "shift", form))
    assert "**Kai** spends 1 CP: 16 → 15, a miss." in room.transcript
    assert (await room.encounter()).holds == []
    await room.slash(room.ben, "gurps cp shift", by=1)
    assert (await room.encounter()).holds == []


async def test_spend_cp_first_offers_the_least_that_makes_a_hit(room):
    form = await a_near_miss(room)
    assert form.text == "**Shift your attack roll of 16?** Play is held while you choose."
    assert form.message.labels == ["Hit: 2 CP", "Other…", "Never mind"]
    await room.press(room.ann, "Hit: 2 CP", form)
    assert "**Kai** spends 2 CP: 16 → 14, a hit." in room.transcript
    assert await points(room) == [3, 5]
    assert not (await room.slash(room.gm, "dodge")).is_private


async def test_never_mind_lets_play_go_on_and_the_roll_can_still_be_amended(room):
    await room.press(room.ann, "Never mind", await a_near_miss(room))
    assert ((await room.encounter()).holds, await points(room)) == ([], [5, 5])
    await room.slash(room.ann, "gurps cp shift", by=-2)
    assert ((await room.encounter()).holds, await points(room)) == ([], [3, 5])
