"""The least that a discord.py bot can do, as the floor under Gyoji's figures.

`/roll` is the floor under every figure. `/gm next` is an action's own, for `benchmarks.floor`.
"""

import asyncio
import os
import sqlite3

import discord
import yarl

discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
client = discord.Client(
    intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
)
tree = discord.app_commands.CommandTree(client)


@tree.command(description="Roll dice")
async def roll(interaction: discord.Interaction, expression: str) -> None:
    await interaction.response.send_message(f"{expression} = 7", silent=True)


gm = discord.app_commands.Group(name="gm", description="What an action cannot do without")
tree.add_command(gm)
prompts: dict[int | None, discord.WebhookMessage] = {}
trackers: dict[int | None, discord.WebhookMessage] = {}
database = sqlite3.connect(os.environ["FLOOR_DATABASE"], check_same_thread=False)
database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE log (text)")
writing = asyncio.Lock()


def commit() -> None:
    with database:
        database.execute("INSERT INTO log VALUES ('done')")


@gm.command(name="next", description="One commit and four requests, with no rules and fixed words")
async def act(interaction: discord.Interaction) -> None:
    channel = interaction.channel_id
    async with writing:
        await asyncio.to_thread(commit)
    await interaction.response.send_message("result", silent=True)
    outdated = prompts.get(channel)
    prompts[channel] = await interaction.followup.send("prompt", silent=True, wait=True)
    if outdated:
        await outdated.delete()
        await trackers[channel].edit(content="tracker")
    else:
        trackers[channel] = await interaction.followup.send("tracker", silent=True, wait=True)


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
