"""The least that a discord.py bot can do, as the floor under Gyoji's figures."""

import os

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


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
