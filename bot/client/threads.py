"""Private threads. The bot gets commands from one that it is not in, but cannot post there."""

import discord

from bot.engine.text.labels import Refusal, say


async def check_in_thread(client: discord.Client, channel: int, kind: discord.ChannelType | None) -> None:
    # Discord tells the bot of the active threads that it is in, so only the others need a request.
    if kind is discord.ChannelType.private_thread and client.get_channel(channel) is None:
        try:
            await client.fetch_channel(channel)
        except discord.Forbidden:
            raise Refusal(say("thread-private", bot=str(client.user and client.user.name))) from None


async def check_in_this_thread(interaction: discord.Interaction) -> None:
    if channel := interaction.channel:
        await check_in_thread(interaction.client, channel.id, channel.type)
