"""Sword World and duels through Discord."""

import pytest

from tests.support.bench import GAMES
from tests.support.rooms import Room

ALDO_FIRST = (1, 1, 6, 6)


async def duel(room, **options):
    await room.slash(room.ann, "duel", opponent=room.ben, **options)
    room.dice.load(*ALDO_FIRST)
    await room.press(room.ben, "Accept")


async def test_a_duel_survives_a_restart_in_mid_round_and_ends_in_a_rematch(room):
    await duel(room)
    assert (await room.prompt()).pings == (room.ann.id,)
    form = await room.press(room.ann, "Attack in a stance")
    await room.press(room.ann, "Heavy (hit −1, evade 0, strike +2", form)
    assert "✓ **Aldo** will attack Bree with the sword (Heavy stance)" in (await room.prompt()).text
    await room.world.restart()
    room.dice.load(1, 1, 5, 6, 3, 3, 3, 4, 4, 4)
    await room.press(room.ben, "Attack Aldo")
    assert "**Bree takes 5**" in room.transcript
    needs = "To avoid knockback, roll **10** or more (17%): 2d+5 against 15."
    assert needs in (await room.prompt()).text
    room.dice.load(1, 2, 1, 2)
    await room.slash(room.ben, "shock")
    assert "checks −2 · strike and protection −4" in room.tracker.text
    assert "To end shock, roll **8** or more (42%): 2d+3 against 11." in room.tracker.text
    for _ in range(2):
        (seat,) = (await room.encounter()).prompt.waiting
        user, label = (room.ann, "Attack Bree") if seat.fighter == "#1" else (room.ben, "Attack A")
        await room.press(user, label, await room.prompt())
    # She does not recover, and misses. He hits, and her armour fails against a critical.
    room.dice.load(1, 1, 1, 1, 1, 1, 6, 6, 1, 2, 6, 6, 3, 4, 1, 1)
    await room.press(room.ben, "Roll to recover")
    assert (await room.encounter()).finished
    await room.press(room.ann, "Rematch")
    assert [(each.name, each.hp) for each in await room.encounter()] == [("Aldo", 18), ("Bree", 14)]
    assert (await room.encounter()).round == 1


async def test_only_the_opponent_accepts_and_either_may_decline(room):
    challenge = await room.slash(room.ann, "duel", opponent=room.ben)
    assert challenge.message.pings == (room.ben.id,)
    for user in (room.ann, room.gm):
        assert "Only the opponent" in (await room.press(user, "Accept", challenge)).text
    assert "called the duel off" in (await room.press(room.ben, "Decline")).text
    assert await room.table() is None
    assert "takes two" in (await room.slash(room.ann, "duel", opponent=room.ann)).text


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gm undo", {}),
        ("gm set", {"fighter": "Aldo", "name": "life", "value": "30"}),
        ("gm settings", {"name": "heavy.strike", "value": "5"}),
    ],
)
async def test_what_would_be_the_gms_needs_the_opponents_press(room, command, options):
    await duel(room)
    await room.slash(room.ann, "attack")
    before = await room.version()
    await room.slash(room.ann, command, **options)
    for user in (room.ann, room.gm):
        assert (await room.press(user, "Agree")).is_private
    assert "Only the GM" in (await room.slash(room.gm, command, **options)).text
    assert await room.version() == before
    await room.press(room.ben, "Agree")
    assert await room.version() != before


@pytest.mark.parametrize("system", GAMES)
async def test_a_duel_serves_every_game(room, system):
    await room.slash(room.ann, "duel", opponent=room.ben, system=system)
    await room.press(room.ben, "Accept")
    encounter = await room.encounter()
    assert (encounter.system(), encounter.round, len(encounter.fighters)) == (system, 1, 2)


async def test_a_challenge_cannot_be_accepted_over_a_fight(room):
    await room.slash(room.ann, "duel", opponent=room.ben)
    await room.start("runequest")
    assert "already has a table" in (await room.press(room.ben, "Accept")).text


async def test_refusals_give_the_rule(room):
    await duel(room)
    assert "now it is Aldo" in (await room.slash(room.ben, "attack")).text
    room.dice.load(1, 1)
    await room.slash(room.ben, "gm damage", fighter="Aldo", amount=5)
    await room.press(room.ann, "Agree")
    await room.press(room.ann, "Roll to resist")
    refused = await room.slash(room.ann, "attack", option="heavy")
    assert "cannot take a stance while in shock" in refused.text
    assert refused.message.labels[0] == "Attack Bree (+4)"
    assert (
        "from 1 to 99"
        in (await room.slash(room.ann, "gm set", fighter="Aldo", name="筋力", value="120")).text
    )


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("parry", "has no parry"),
        ("bleed", "has no bleeding"),
        ("dodge", "by itself"),
        ("shock", "No knockback and no shock"),
    ],
)
async def test_the_shared_commands_say_what_the_game_has(room, command, answer):
    await duel(room)
    before = await room.version()
    reply = await room.slash(room.ann, command)
    assert reply.is_private
    assert answer in reply.text
    assert await room.version() == before


async def test_the_gm_renames_a_stance_and_is_told_whose_they_are(world):
    room = Room(world, "ja")
    await room.start("sword-world", ann="アルド")
    assert "Gyoji独自" in room.transcript
    await room.as_gm("gm settings", name="強打 名前", value="渾身")
    await room.as_gm("gm settings", name="heavy.strike", value="4")
    assert (
        "**渾身** 攻撃点−1・回避点+0・打撃点+4" in (await room.slash(room.ann, "sw stances")).text
    )
    room.dice.load(1, 1, 6, 6, 6, 5, 6, 5, 5, 4, 4, 4)
    await room.as_gm("initiative")
    await room.slash(room.ann, "attack", target="オーガー", option="渾身")
    assert (await room.fighter("アルド")).stance.strike == 4


async def test_a_priest_heals_between_fights(room):
    await room.start("sword-world", ann="Cora")
    await room.as_gm("gm set", fighter="Aldo", name="hp", value="3")
    room.dice.load(3, 4, 3, 4)
    await room.slash(room.ann, "sw cast")
    assert (await room.fighter("Aldo")).hp == 3 + 3 + 5
    assert (await room.fighter("Cora")).mp == 19 - 1


async def test_the_odds_weigh_each_stance_and_the_usual_weapon_once(room, monkeypatch):
    async def at_once(_, job, *arguments):
        return job(*arguments)

    monkeypatch.setattr(room.world.bot.services.workers, "run", at_once)
    monkeypatch.setattr("rules.odds.attacks.MOST_SAMPLES", 10)
    await duel(room)
    odds = (await room.slash(room.ann, "odds")).text
    assert "**Heavy**" in odds
    assert "**sword**" not in odds


async def test_a_duellist_cannot_give_their_own_fighter_the_gms_leave(room):
    await room.slash(room.ann, "duel", opponent=room.ben, system="two-action")
    await room.press(room.ben, "Accept")
    seating, (seat,) = (await room.table()).seating, (await room.encounter()).prompt.waiting
    asker, other = (room.ann, room.ben)[
        :: 1 if seating.duellists[int(seat.fighter[1:]) - 1] == room.ann.id else -1
    ]
    await room.slash(asker, "ta other", text="swings from the lamp")
    before, prompt = await room.version(), await room.prompt()
    await room.press(asker, prompt.labels[0], prompt)
    assert await room.version() == before
    await room.press(other, "Agree")
    assert await room.version() != before
