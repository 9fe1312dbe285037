"""Every command and every button, tried by those whom it is not for."""

import dataclasses
import json

import pytest

from bot.local.records import Upload, User
from tests.support.bench import GAMES
from tests.support.commands import every_command
from tests.support.rooms import Room


def filled(options, fighter, room, export):
    """The required options, and `fighter` always, with values that would do something."""
    words = {"fighter": fighter, "name": "hp", "value": "1", "expression": "1d6", "skill": "50"}
    by_type = {3: "x", 4: 1, 5: True, 6: room.ben, 11: Upload("fight.json", export)}
    wanted = (each for each in options if each.get("required") or each["name"] == "fighter")
    return {
        each["name"]: each["choices"][0]["value"]
        if each.get("choices")
        else each.get("min_value")
        or (words.get(each["name"], "x") if each["type"] == 3 else by_type[each["type"]])
        for each in wanted
    }


@pytest.mark.parametrize("system", GAMES)
async def test_nothing_changes_that_was_not_theirs(room, system):
    await room.start(system)
    first, second = [each.name for each in await room.encounter() if each.pc][:2]
    await room.slash(room.ann, "encounter join", character=first)
    await room.slash(room.ben, "encounter join", character=second)
    await room.slash(room.ben, "me away")
    await room.as_gm("initiative")
    await room.slash(room.gm, "gm next", fighter="#4")
    elsewhere, stranger = Room(room.world), User("Stranger")
    await elsewhere.start(system)
    export = json.dumps(await room.export()).encode()
    before, tried = await room.version(), 0
    for command, options in every_command(room.stand_in.api.commands):
        values = filled(options, first, room, export)
        callers = [(elsewhere, elsewhere.gm)] if command.startswith(("gm ", "encounter ")) else []
        if command != "encounter join":
            callers += (
                [(room, stranger), (room, room.ben)]
                if "fighter" in values or not command.startswith(("encounter", "me"))
                else [(room, stranger)]
            )
        for place, user in callers:
            await place.slash(user, command, **values)
            assert await room.version() == before, (command, user.name)
            tried += 1
    for message in room.channel.public:
        for control in (
            each for each in message.controls if each.label != "Join" and not each.disabled
        ):
            for user, where in (
                (stranger, message),
                (room.ben, message),
                (room.gm, dataclasses.replace(message, channel=elsewhere.channel)),
            ):
                if user is room.ben and control.label in ("Wait!", "Spend CP"):
                    continue  # Those hold play for his own fighter.
                await room.stand_in.press(user, where, control)
                await room.world.settle()
                assert await room.version() == before, (control.label, user.name)
    assert tried > 100
