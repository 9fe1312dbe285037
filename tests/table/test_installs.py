"""Where the commands can be used, and which games' commands there are."""

from types import SimpleNamespace

import pytest

from bot.config import Config, StartupError
from bot.local.records import Channel, Upload, snowflake
from bot.messaging.command_sync import as_allowed
from tests.support.rooms import Room

IN_A_SERVER, FOR_A_USER = 0, 1


async def test_a_players_own_install_rolls_and_keeps_characters_anywhere(room):
    commands = room.stand_in.api.commands
    own = {one["name"] for one in commands if FOR_A_USER in one["integration_types"]}
    assert own >= {"roll", "check", "odds", "character"}
    assert not own & {"gm", "encounter", "attack", "config", "book", "rq"}
    assert all(one["contexts"] == [0, 1, 2] for one in commands if one["name"] in own)

    room.channel = Channel(snowflake())  # A server that the bot user is not in.
    room.stand_in.api.channels[room.channel.id] = room.channel
    sheet = Upload("mira.txt", b"game: GURPS\nname: Mira\nskill.Climbing: 13\n")
    assert "Mira" in (await room.slash(room.ann, "character import", file=sheet)).text
    room.dice.load(3, 4, 5, 6, 6)
    check = await room.slash(room.ann, "check", skill="Climbing")
    assert not check.is_private
    assert all(figure in check.text for figure in ("Mira", "12", "13"))
    assert "12" in (await room.slash(room.ann, "roll", expression="2d6")).text
    assert "58.3%" in (await room.slash(room.ann, "odds", expression="2d6>=7")).text


def test_no_command_asks_for_an_install_that_the_operator_has_switched_off():
    wanted = [{"name": "roll", "integration_types": [IN_A_SERVER, FOR_A_USER]}]
    servers_only = SimpleNamespace(guild_integration_config=True, user_integration_config=None)
    both = SimpleNamespace(guild_integration_config=True, user_integration_config=True)
    assert as_allowed(wanted, servers_only)[0]["integration_types"] == [IN_A_SERVER]
    assert as_allowed(wanted, both) == wanted


async def test_one_game_has_only_its_own_commands_and_old_tables_play_on(world):
    old = Room(world)
    await old.start("runequest")
    await world.restart(games=("gurps",))
    names = {command["name"] for command in world.stand_in.api.commands}
    assert names & {"rq", "sw", "gurps", "bb", "ta"} == {"gurps"}
    (system, _) = world.stand_in.definition("encounter start")["options"]
    assert [choice["value"] for choice in system["choices"]] == ["gurps"]
    await old.as_gm("initiative")
    new = Room(world)
    assert "GURPS" in (await new.slash(new.ann, "duel", opponent=new.ben)).text


def test_the_games_are_read_as_people_type_them():
    assert Config.of({"GYOJI_GAMES": "GURPS, sword_world,"}).games == ("sword-world", "gurps")
    with pytest.raises(StartupError, match=r"'dnd'.*runequest,sword-world"):
        Config.of({"GYOJI_GAMES": "gurps,dnd"})
