"""Plays with an installed Gyoji. `.ci/wheel` runs this in an environment that has nothing else."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import bot
from bot.local.records import User
from bot.local.standin import StandIn
from rules.registry import DIALECTS

GYOJI = Path(sys.executable).with_name("gyoji")
ENDINGS = {"en": "The fight is over", "ja": "決着"}


def play_every_game():
    for system in DIALECTS:
        for language, ending in ENDINGS.items():
            command = [GYOJI, "play", "--auto", "--seed=1", "--system", system, "--lang", language]
            assert ending in subprocess.check_output(command, encoding="utf-8", timeout=120), system


async def serve_a_fight():
    async with StandIn() as stand_in, asyncio.timeout(300):
        environment = (
            os.environ
            | stand_in.environment
            | {"DATABASE_URL": "sqlite:///gyoji.db", "GYOJI_RATE_LIMIT": "0"}
        )
        process = await asyncio.create_subprocess_exec(
            GYOJI, "run", env=environment, stderr=subprocess.DEVNULL
        )
        try:
            await stand_in.gateway.connected.wait()
            await use_what_needs_files_or_workers(stand_in)
            for system in DIALECTS:
                await fight_to_the_end(stand_in, system)
        finally:
            process.terminate()
        assert await process.wait() == 0
        assert stand_in.api.breaches == []
        doctor = await asyncio.create_subprocess_exec(GYOJI, "doctor", env=environment)
        assert await doctor.wait() == 0


async def fight_to_the_end(stand_in, system):
    gm, channel = User("GM"), stand_in.channel()
    await stand_in.slash(gm, channel, "encounter start", system=system, sample=True)
    await stand_in.slash(gm, channel, "gm settings", name="npcs", value="auto")
    while not any(ENDINGS["en"] in message.text for message in channel.public):
        reply = await stand_in.slash(gm, channel, "gm next")
        assert not reply.is_private, reply.text


async def use_what_needs_files_or_workers(stand_in):
    gm, channel = User("GM"), stand_in.channel()
    await stand_in.slash(gm, channel, "encounter start", system="runequest", sample=True)
    await stand_in.slash(gm, channel, "initiative")
    for command, options, expected in (
        ("encounter status", {"fighter": "Ari"}, ".png"),
        ("encounter log", {}, "replay.html"),
        ("odds", {"expression": "2d6>=7"}, "58.3%"),
    ):
        reply = await stand_in.slash(gm, channel, command, **options)
        while not reply.text:  # It was deferred.
            await asyncio.sleep(0.05)
        assert expected in reply.text + " ".join(each.name for each in reply.message.files), command


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix), bot.__file__
    play_every_game()
    asyncio.run(serve_a_fight())
    print(f"The installed package plays, on Python {sys.version.split()[0]}.")
