"""The ids and fixed payloads of the guilds."""

import itertools
import time
from dataclasses import dataclass

import discord

_sequence = itertools.count()

BOT = 900_000_000_000_000_001
GUILD = 900_000_000_000_000_002
OTHER_GUILD = GUILD + 2**22
"""Of two shards, it is on the one that the first is not on."""
OWNER = 900_000_000_000_000_003
BOT_ROLE = 900_000_000_000_000_004
"""The role that Discord makes for a bot, which has the bot's name."""
TEXT, PUBLIC_THREAD, PRIVATE_THREAD, FORUM, MEDIA = 0, 11, 12, 15, 16
LONG_AGO = "2024-01-01T00:00:00+00:00"
FILE_LIMIT = 10 * 2**20
EPHEMERAL, LOADING = 1 << 6, 1 << 7
USUAL_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
    add_reactions=True,
    use_application_commands=True,
)


def snowflake():
    """discord.py reads an interaction's age from its id, so ids carry the present time."""
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH << 22) + next(_sequence) % 2**22


def user(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == BOT}


def member(account):
    roles = [str(BOT_ROLE)] if account["id"] == str(BOT) else []
    return {"user": account, "roles": roles, "joined_at": LONG_AGO, "deaf": False, "mute": False, "flags": 0}


BOT_USER = user(BOT, "Fireteam")
APPLICATION = {
    "id": str(BOT),
    "name": "Fireteam",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(OWNER, "owner"),
    "verify_key": "",
    "flags": 0,
}


@dataclass
class Channel:
    id: int
    name: str
    parent: "Channel | None" = None
    archived: bool = False
    locked: bool = False
    guild: int = GUILD
    kind: int = TEXT
    """For a thread, it matters only whether this is `PRIVATE_THREAD`."""
    has_bot: bool = True
    """False for a private thread that the bot is not in."""

    def payload(self):
        common = {"id": str(self.id), "guild_id": str(self.guild), "name": self.name}
        if not self.parent:
            return common | {"type": self.kind, "position": 0, "permission_overwrites": []}
        return common | {
            "type": PRIVATE_THREAD if self.kind == PRIVATE_THREAD else PUBLIC_THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": str(OWNER),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": LONG_AGO,
            },
        }


def everyone(permissions, guild=GUILD):
    return {"id": str(guild), "name": "@everyone", "permissions": str(permissions.value), "position": 0}


def _bot_role():
    tags = {"bot_id": str(BOT)}
    return {
        "id": str(BOT_ROLE),
        "name": "Fireteam",
        "permissions": "0",
        "position": 1,
        "managed": True,
        "tags": tags,
    }


def guild(id, channels, permissions):
    return {
        "id": str(id),
        "name": "Table",
        "owner_id": str(OWNER),
        "unavailable": False,
        "preferred_locale": "en-US",
        "member_count": 1,
        "members": [member(BOT_USER)],
        "roles": [everyone(permissions, id), _bot_role()],
        "channels": [each.payload() for each in channels if not each.parent],
        "threads": [
            each.payload() for each in channels if each.parent and each.has_bot and not each.archived
        ],
    }
