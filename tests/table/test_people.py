"""Who is who, where the table is, and what is kept about them."""

import sqlite3
from contextlib import closing

import pytest

from bot.local.records import Role, User
from tests.support.rooms import Room


@pytest.fixture
async def table(room):
    await room.start("runequest", ann="Ari", ben="Bea")
    return room


@pytest.fixture
async def manager(room):
    user = User("Manager", manages_server=True)
    yield user
    await room.slash(
        user,
        "config",
        game="none",
        language="none",
        gm_role=Role("@everyone", room.stand_in.guild_id),
    )


async def test_a_co_gm_and_a_manager_who_must_take_over_in_the_open(table, manager):
    await table.as_gm("gm appoint", user=table.ann)
    assert (await table.slash(table.ann, "gm export")).message.files
    await table.as_gm("gm appoint", user=table.ann, revoke=True)
    for user in (table.ann, manager):
        assert "Only the GM" in (await table.slash(user, "gm export")).text
    assert "Manage Server" in (await table.slash(table.ann, "encounter take-over")).text
    assert not (await table.slash(manager, "encounter take-over")).is_private
    assert (await table.slash(manager, "gm export")).message.files


async def test_the_gm_role_makes_a_gm_of_those_who_are_not_playing(table, manager):
    role = await table.stand_in.role("Referees")
    helper, table.ann.roles = User("Helper", roles=[role]), [role]
    assert "Manage Server" in (await table.slash(helper, "config", gm_role=role)).text
    await table.slash(manager, "config", gm_role=role)
    assert not (await table.slash(helper, "gm damage", fighter="Troll", amount=1)).is_private
    assert "Only the GM" in (await table.slash(table.ann, "gm export")).text


async def test_the_servers_language_and_game_apply_where_nothing_else_does(room, manager):
    await room.slash(manager, "config", game="sword-world", language="ja")
    room.dice.load(6, 6)
    assert "クリティカル" in (await room.slash(room.ann, "roll", expression="2d6>=20")).text
    await room.start("runequest")
    assert "アリ" in room.tracker.text


async def test_settings_carry_to_the_next_fight_and_to_a_thread(table):
    await table.as_gm("gm settings", name="profile", value="1998")
    await table.as_gm("gm settings", name="language", value="ja")
    thread = Room(table.world, parent=table.channel)
    thread.dice.load(1)
    assert "critical" in (await thread.slash(thread.ann, "roll", expression="1d100<=50")).text
    await thread.start("runequest", sample=False)
    assert len((await table.encounter()).fighters) == 8
    await table.slash(table.gm, "encounter dismiss")
    await table.press(table.gm, "Dismiss")
    await table.start("runequest")
    for each in (thread, table):
        assert (
            (await each.encounter()).settings.profile,
            (await each.table()).seating.language,
        ) == ("1998", "ja")


async def test_the_party_moves_in_mid_fight_wounds_and_all(table):
    await table.as_gm("gm damage", fighter="Ari", amount=3)
    await table.as_gm("initiative")
    there = Room(table.world)
    assert "GM of no other table" in (await there.slash(table.ann, "gm move")).text
    await there.press(table.gm, "Bring 1", await there.slash(table.gm, "gm move"))
    assert not any(each.pinned or "Ready" in each.labels for each in table.channel.public)
    await table.world.restart()
    assert await table.table() is None
    assert "**Ari** HP 9/12" in there.tracker.text
    await there.press(table.ann, "Ready")
    assert (await there.fighter("Ari")).turn.ready


async def test_handing_a_fighter_over(table):
    assert (
        "don't play"
        in (await table.slash(table.ben, "me hand-over", user=table.ben, fighter="Ari")).text
    )
    await table.slash(table.ann, "me hand-over", user=table.ben)
    assert not (
        await table.slash(table.ben, "counter", name="arrows", to=3, fighter="Ari")
    ).is_private
    assert "no fighter" in (await table.slash(table.ann, "counter", name="arrows", add=1)).text


async def test_counters_add_up_and_never_go_below_nothing(table):
    await table.slash(table.ann, "counter", name="Arrows", to=20)
    assert "20 → **17**" in (await table.slash(table.ann, "counter", name="arrows", add=-3)).text
    assert "at −1" in (await table.slash(table.ann, "counter", name="arrows", add=-18)).text
    assert "Arrows 17" in table.tracker.text


async def test_an_away_player_is_not_waited_for(table):
    await table.as_gm("initiative")
    await table.slash(table.ann, "me away")
    assert (await table.fighter("Ari")).turn.ready
    assert "away, on auto" in table.tracker.text
    await table.slash(table.ann, "me back")
    assert "away" not in table.tracker.text


async def test_a_standing_defence_answers_at_once(room):
    await room.start("runequest", sample=False, ann="Ari")
    await room.as_gm("gm add", template="troll")
    await room.slash(room.ann, "me auto", defence="dodge", rolls=True)
    await room.as_gm("initiative")
    await room.press(room.ann, "Ready")
    room.dice.load(40, 20)
    await room.as_gm("attack")
    assert "Ari dodges" in room.transcript
    assert (await room.encounter()).round == 2


async def test_everyone_checks_once_on_one_card(table):
    card = (await table.slash(table.gm, "gm ask", skill="scan", modifier=10)).message
    assert card.pings == (table.ann.id, table.ben.id)
    table.dice.load(50, 46, 1)
    await table.press(table.ann, "Roll", card)
    await table.world.restart()
    assert "still has to" in (await table.press(table.ann, "Roll", card)).text
    await table.press(table.ben, "Roll", card)
    done = (await table.press(table.gm, "Roll", card)).message
    assert done.text.splitlines()[1:] == [
        "**Ari** 1D100 → **50** against 50: success · ticked for experience: Scan",
        "**Bea** 1D100 → **46** against 45: failure",
        "**Cy** 1D100 → **1** against 65: critical · ticked for experience: Scan",
    ]
    assert (done.id, done.labels) == (card.id, [])


async def test_help_follows_the_moment_and_the_reader(room):
    async def help_for(user):
        return (await room.slash(user, "help")).text

    assert "/encounter start" in await help_for(room.gm)
    await room.start("sword-world", sample=False, ann="Aldo")
    assert "/gm add" in await help_for(room.gm)
    assert "/encounter join" in await help_for(room.ben)
    await room.as_gm("gm add", template="ogre")
    room.dice.load(1, 1, 6, 6)
    await room.as_gm("initiative")
    assert "**Aldo** can now: Attack" in await help_for(room.ann)
    assert "loser of initiative" in await help_for(room.ann)
    assert (
        "/gm amend" in (await room.press(room.ann, "GM", await room.slash(room.ann, "help"))).text
    )


def stored(world):
    with closing(sqlite3.connect(world.database)) as connection:
        return "\n".join(connection.iterdump())


async def test_a_user_deletes_their_data_and_the_fight_stays(table):
    await table.slash(table.ann, "character new", template="cy", name="Secretive")
    await table.slash(table.ann, "roll", expression="S1d6")
    await table.slash(table.ann, "counter", name="gold", to=5)
    await table.as_gm("gm appoint", user=table.ann)
    asked = await table.slash(table.ann, "forget me")
    assert str(table.ann.id) in stored(table.world)
    await table.press(table.ann, "Delete", asked)
    assert str(table.ann.id) not in stored(table.world)
    assert "Secretive" not in stored(table.world)
    assert "no fighter" in (await table.slash(table.ann, "counter", name="gold", add=1)).text
    await table.as_gm("initiative")


async def test_a_manager_deletes_the_servers_data(table, manager):
    assert "Manage Server" in (await table.slash(table.gm, "forget server")).text
    await table.press(manager, "Delete", await table.slash(manager, "forget server"))
    assert str(table.stand_in.guild_id) not in stored(table.world)
    assert 'INTO "journal"' not in stored(table.world)
    assert await table.table() is None
