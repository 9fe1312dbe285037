"""The two-action game through Discord."""

import pytest

from tests.support.rooms import Room

MISS = (1, 2, 6, 6)


async def sample(room, *first, ann="Aya", ben="Mio"):
    """Begin the sample fight with these fighters at the head of the order."""
    await room.start("two-action", ann=ann, ben=ben)
    for place, name in enumerate(first):
        await room.as_gm("gm set", fighter=name, name="initiative", value=str(30 - 2 * place))
    await room.as_gm("initiative")


async def test_a_charge_into_an_intercept(room):
    await sample(room, "Aya", "Wolf")
    form = await room.press(room.ann, "Intercept ●●")
    await room.press(room.ann, "melee attack", form)
    assert "**Aya** HP 20/20 · sword · waiting to intercept" in room.tracker.text
    await room.as_gm("ta charge", target="Aya", metres=9)
    await room.world.restart()
    prompt = await room.prompt()
    assert (prompt.pings, prompt.labels) == ((room.ann.id,), ["Intercept", "Keep waiting"])
    assert "Wolf charges you.\nResponse: melee attack" in prompt.text
    room.dice.load(6, 5, 2, 2, 1, 6, 5, 2, 2, 4)
    result = await room.press(room.ann, "Intercept", prompt)
    aya, wolf = await room.fighter("Aya"), await room.fighter("Wolf")
    assert (wolf.wounds, aya.wounds, aya.initiative) == (1 + 2 + 3 + 3, 4 + 1 + 3 - 1, 29)
    assert result.text.startswith("**Aya intercepts Wolf**")
    assert "loses the charge's bonus" in result.text
    assert "deals **9**" not in result.text, "it would give away the wolf's Body"
    assert "the charger's Body +3" in (await room.press(room.gm, "Why")).text


async def test_a_four_action_spell_provokes_in_both_of_its_rounds(room):
    await room.as_gm("encounter start", system="two-action")
    await room.as_gm("gm add", template="mio", stats="row=front initiative 20")
    await room.as_gm("gm add", template="orc", stats="initiative 5")
    await room.slash(room.ben, "encounter join", character="Mio")
    await room.as_gm("gm set", fighter="Mio", name="spell.Firestorm.does", value="none")
    await room.as_gm("initiative")
    assert "Cast ●●+ ⚠ provokes" in (await room.prompt()).labels
    await room.slash(room.ben, "ta cast", spell="Firestorm", target="Orc")
    assert "Orc, opportunity attack?" in (await room.prompt()).text
    room.dice.load(*MISS)
    await room.as_gm("attack")
    assert "Firestorm 2/4" in room.tracker.text
    await room.as_gm("ta end")
    await room.press(room.ben, "Continue casting ●● ⚠ provokes")
    assert "Mio casts" not in room.transcript
    room.dice.load(*MISS)
    await room.press(room.gm, "Attack Mio")
    assert room.transcript.count("Mio provokes opportunity attacks") == 2
    assert "Mio casts Firestorm on Orc" in room.transcript
    assert "Took hold on: Orc" in (await room.prompt()).text
    assert "Only the GM" in (await room.press(room.ben, "Go on")).text
    room.dice.load(3, 3)
    saved = await room.as_gm("ta save", target=7, magic=True, fighter="Orc")
    assert saved.text == "**Orc's save fails**"
    await room.as_gm("ta gm rule", choice="go-on")
    assert (await room.encounter()).round == 2


async def test_a_turn_is_a_menu_with_costs_and_warnings(room):
    await sample(room, "Aya")
    prompt = await room.prompt()
    assert prompt.labels[0] == "Attack Orc (+4) ●●"
    assert {"Quick attack ●", "Guard ●●", "End turn", "More…"} <= set(prompt.labels)
    menu = (await room.press(room.ann, "More")).message.labels
    assert {"Flee ●● ⚠ provokes", "Drop (free)", "Delay (free)", "Full move ●●"} <= set(menu)
    room.dice.load(*MISS)
    await room.slash(room.ann, "attack", target="Orc", option="quick")
    prompt = await room.prompt()
    assert "●○ 1 action left" in prompt.text
    assert not any("●●" in each for each in prompt.labels)
    assert "To act: Aya (30) ●○" in room.tracker.text


async def test_attack_means_the_attack_that_can_be_made(room):
    await sample(room, "Ren", "Mio", ann="Ren")
    assert "not loaded" in (await room.slash(room.ann, "attack", target="Orc")).text
    await room.slash(room.ann, "ta reload")
    assert "needs a line" in (await room.slash(room.ann, "attack", target="Wolf")).text
    room.dice.load(*MISS)
    shot = await room.slash(room.ann, "attack", target="Orc")
    assert "Ren shoots at Orc with the bow: rolled **8**." in shot.text
    assert "bow (not loaded, 19 left)" in room.tracker.text


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("parry", "has no parry"),
        ("dodge", "by itself"),
        ("bleed", "has no bleeding"),
        ("shock", "wounds 0 + fatigue 4 + heavy fatigue 0 = **4** of 13"),
    ],
)
async def test_the_shared_commands_say_what_the_game_has(room, command, answer):
    await sample(room, "Aya")
    await room.as_gm("gm damage", fighter="Mio", amount=4, type="fatigue")
    before = await room.version()
    reply = await room.slash(room.ben, command)
    assert reply.is_private
    assert answer in reply.text
    assert await room.version() == before


async def try_each(room, user, commands):
    """Give each command in turn, and take it back."""
    for command, options, told in commands:
        reply = await room.slash(user, command, **options)
        assert told in room.transcript.rpartition("Undone")[2].partition("\n")[2], reply.text
        await room.as_gm("gm undo")


async def test_every_action_of_the_front_has_a_command(room):
    await sample(room, "Aya")
    await room.as_gm("gm set", fighter="Orc", name="unconscious", value="on")
    await room.as_gm("gm damage", fighter="Aya", amount=1)
    await try_each(room, room.ann, [
        ("ta weapon drop", {}, "drops the sword"),
        ("ta weapon pick-up", {"text": "key"}, "picks up the key"),
        ("ta weapon stow", {}, "stows the sword"),
        ("ta weapon draw", {}, "draws the dagger"),
        ("ta finish", {}, "Aya finishes Orc off"),
        ("parry", {}, "guards"),
        ("ta guard", {}, "guards"),
        ("ta brace", {}, "braces"),
        ("ta breathe", {}, "catches their breath"),
        ("ta bide", {}, "bides"),
        ("ta intercept", {"response": "quick", "then": "nothing"}, "respond with: quick attack"),
        ("ta move", {"full": True}, "moves to the rear (up to 32 m)"),
        ("ta delay", {"initiative": 0}, "30 → **0**"),
        ("ta item", {}, "Aya uses the potion"),
    ])  # fmt: skip


async def test_every_action_of_the_rear_has_a_command(room):
    await sample(room, "Mio")
    await try_each(room, room.ben, [
        ("ta cover", {}, "takes cover"),
        ("ta line", {"target": "Wolf"}, "line of fire to Wolf"),
        ("ta item", {"text": "rope", "actions": 5}, "2 of 5 actions"),
        ("ta flee", {}, "flees"),
    ])  # fmt: skip
    await room.as_gm("gm set", fighter="Mio", name="prone", value="on")
    await room.slash(room.ben, "ta stand", haste=True)
    await room.slash(room.ben, "ta cast", text="Meteor", actions=3)
    assert "Meteor 1/3" in room.tracker.text
    assert "cannot act just now" in (await room.slash(room.ben, "ta continue")).text


async def test_only_the_gm_prices_an_action_and_allows_a_move(room):
    await sample(room, "Aya")
    await room.slash(room.ann, "ta other", text="**shout**")
    assert r"\*\*shout\*\*" in (await room.prompt()).text
    assert "Only the GM" in (await room.press(room.ann, "Costs 0")).text
    assert "Only the GM" in (await room.slash(room.ann, "ta gm cost", actions=0)).text
    await room.as_gm("ta gm cost", actions=0)
    await room.press(room.gm, "Go on")
    await room.slash(room.ann, "ta move", foe="Orc")
    assert (await room.prompt()).pings == (room.gm.id,)
    await room.press(room.gm, "Allow it")
    assert "__Party 2, front__\n▰▰▰▰▰▰▰▰ **Aya**" in room.tracker.text
    await room.as_gm("ta gm contact", fighter="Aya", other="Orc", touching=False)
    assert "Not in contact: foes and party 2" in room.tracker.text


async def test_a_player_steps_up_or_the_gm_says_that_nobody_will(room):
    await sample(room, "Aya")
    await room.as_gm("gm damage", fighter="Goro", amount=20)
    assert (await room.prompt()).pings == (room.ben.id,)
    assert f"<@{room.gm.id}>" in (await room.prompt()).text
    await room.slash(room.ben, "ta answer", choice="step-up")
    assert [(await room.fighter(each)).row for each in ("Mio", "Ren")] == ["front", "rear"]
    await room.as_gm("gm undo")
    await room.press(room.gm, "nobody will")
    assert [(await room.fighter(each)).row for each in ("Mio", "Ren")] == ["front", "front"]


async def test_a_table_in_japanese_is_told_once_what_is_ours(world):
    room = Room(world, "ja")
    await sample(room, "アヤ", "オーク", ann="アヤ", ben=None)
    room.dice.load(4, 5, 3, 4, 4)
    await room.press(room.ann, "オークに近接攻撃（+4） ●●")
    assert "アヤは剣でオークを攻撃しました（命中判定 **13**）。" in room.transcript
    room.dice.load(5, 5, 2, 2, 3, 3)
    result = await room.as_gm("attack", target="アヤ")
    assert result.text.startswith("**アヤに10点のダメージ**")
    assert room.transcript.count("Gyoji独自") == 1
    assert "__味方の前衛__\n▰▰▰▰▱▱▱▱ **アヤ** HP 10/20・剣" in room.tracker.text


async def test_an_initiative_taken_from_a_closed_npc_is_closed_too(room):
    await sample(room, "Aya", "Orc", "Mio", "Goro")
    await room.slash(room.ann, "ta intercept", response="guard")
    await room.as_gm("attack", target="Aya")
    room.dice.load(*MISS)
    result = await room.press(room.ann, "Intercept", await room.prompt())
    assert "Aya now goes just before the attacker." in result.text
    assert "Aya (29)" not in room.tracker.text
    assert "26 → **23**" in (await room.slash(room.ben, "ta delay", after="Goro")).text
    await room.as_gm("gm show", fighter="Orc", how="in-numbers")
    assert "Aya (29)" in room.tracker.text


async def test_the_odds_weigh_each_attack_once_and_keep_a_closed_foe_closed(room):
    await sample(room, "Aya")
    await room.as_gm("gm set", fighter="Orc", name="armour", value="50")
    odds = (await room.slash(room.ann, "odds")).text
    assert "**quick attack** +2 to hit ● · a hit deals 8." in odds
    assert "**sword**" not in odds
    assert "%" not in odds
