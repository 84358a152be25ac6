"""Refusing a move where the bot could not post its card and the board."""

import discord

from bot.engine.text.labels import Refusal, say


async def check_in_thread(client: discord.Client, channel: int, kind: discord.ChannelType | None) -> None:
    """The bot gets commands from a private thread that it is not in, but cannot post there."""
    # Discord tells the bot of the active threads that it is in, so only the others need a request.
    if kind is discord.ChannelType.private_thread and client.get_channel(channel) is None:
        try:
            await client.fetch_channel(channel)
        except discord.Forbidden:
            raise Refusal(say("thread-private", bot=str(client.user and client.user.name))) from None


async def check_can_post(interaction: discord.Interaction) -> None:
    if interaction.guild_id:
        check_granted(interaction.channel, interaction.app_permissions)
    if channel := interaction.channel:
        await check_in_thread(interaction.client, channel.id, channel.type)


def check_granted(channel: object, granted: discord.Permissions) -> None:
    thread = channel if isinstance(channel, discord.Thread) else None
    sending = "send_messages_in_threads" if thread else "send_messages"
    if thread and thread.locked and not granted.manage_threads:
        raise Refusal(say("thread-locked"))
    lacking = [name for name in ("view_channel", sending, "embed_links") if not getattr(granted, name)]
    if lacking:
        names = [say(f"permission-{name.replace('_', '-')}") for name in lacking]
        raise Refusal(say("missing-permissions", names=names))
