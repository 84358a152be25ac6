"""What the stand-in keeps, and what tests read back. Times are `time.perf_counter()` seconds."""

import asyncio
import re
import time
from dataclasses import dataclass, field

import discord

from tests.standin import limits, wire

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5


class Rejected(Exception):
    def __init__(self, status, code, message, retry_after=0.05):
        self.status, self.code, self.message, self.retry_after = status, code, message, retry_after


class Violation(Rejected):
    """A request that no correct bot makes."""

    def __init__(self, message, code=50035):
        super().__init__(400, code, message)


def enforce(broken_limits):
    if lines := list(broken_limits):
        raise Violation("; ".join(lines))


@dataclass
class Request:
    method: str
    path: str
    """Without the `/api/v10`."""
    query: dict
    body: dict | list
    files: dict[str, bytes] = field(repr=False)
    at: float
    status: int | None = None


@dataclass
class Fault:
    method: str
    path: str
    status: int | None
    code: int
    times: float
    applied: bool
    delay: float
    when: object
    hits: int = 0

    def matches(self, request):
        return (
            self.hits < self.times
            and self.method in ("*", request.method)
            and re.search(self.path, request.path)
            and (self.when is None or self.when(request))
        )


@dataclass(eq=False)
class Message:
    channel: wire.Channel = field(repr=False)
    author: dict = field(repr=False)
    interaction: "Interaction | None" = field(default=None, repr=False)
    """The interaction that this answers or follows up."""
    flags: int = 0
    nonce: str | None = None
    id: int = field(default_factory=wire.snowflake)
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    allowed_mentions: dict | None = None
    pinned: bool = False
    edits: int = 0
    edited_timestamp: str | None = None
    """When its author last changed it. A link's preview is added without this."""
    forwarded: "Message | None" = None
    at: float = field(default_factory=time.perf_counter)

    @property
    def ephemeral(self):
        return bool(self.flags & wire.EPHEMERAL)

    @property
    def from_bot(self):
        return self.author["bot"]

    @property
    def mentions_bot(self):
        return bool(re.search(f"<@!?{wire.BOT}>", self.content))

    @property
    def text(self):
        """The content and every text of the embeds."""
        texts = [text[1] for embed in self.embeds for text in limits.embed_texts(embed)]
        return "\n".join(filter(None, [self.content, *texts]))

    @property
    def controls(self):
        return [item for item in limits.flattened(self.components) if "custom_id" in item]

    def write(self, body, files):
        """Takes the fields that a request gives, or none of them if the outcome breaks a limit."""
        kept = {each.get("filename") for each in body.get("attachments") or []}
        files = {k: v for k, v in self.files.items() if "attachments" not in body or k in kept} | files
        blank = {"content": "", "embeds": [], "components": []}
        parts = {name: body.get(name, getattr(self, name)) or empty for name, empty in blank.items()}
        enforce(limits.message(body | parts, files))
        if not files and not any(parts.values()):
            raise Violation("Cannot send an empty message", 50006)
        vars(self).update(parts, files=files, allowed_mentions=body.get("allowed_mentions"))
        self.flags &= ~wire.LOADING

    def payload(self):
        attachments = [
            {"id": str(self.id + n), "filename": name, "size": len(content), "url": "", "proxy_url": ""}
            for n, (name, content) in enumerate(self.files.items(), 1)
        ]
        return self._forwarding() | {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": self.author,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": attachments,
            "flags": self.flags,
            "nonce": self.nonce,
            "pinned": self.pinned,
            "timestamp": discord.utils.snowflake_time(self.id).isoformat(),
            "edited_timestamp": self.edited_timestamp,
            "tts": False,
            "mention_everyone": False,
            "mention_roles": re.findall(r"<@&(\d+)>", self.content),
            "mentions": [wire.BOT_USER] if self.mentions_bot else [],
        }

    def as_the_bot_sees_it(self):
        """Without the privileged intent, a bot reads only its own messages and those that mention it."""
        hidden = (
            {} if self.author["id"] == str(wire.BOT) or self.mentions_bot else {"content": "", "embeds": []}
        )
        return self.payload() | hidden

    def _forwarding(self):
        if not (original := self.forwarded):
            return {}
        reference = {"type": 1, "channel_id": str(original.channel.id), "message_id": str(original.id)}
        return {"message_reference": reference, "message_snapshots": [{"message": original.payload()}]}


@dataclass(eq=False)
class Interaction:
    kind: int
    channel: wire.Channel = field(repr=False)
    source: Message | None = field(repr=False)
    """The message whose control was used."""
    id: int = field(default_factory=wire.snowflake)
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    response_type: int | None = None
    response: dict = field(default_factory=dict)
    """The callback's data: a message, a modal, or autocomplete's `choices`."""
    message: Message | None = None
    """`@original`: the reply, or the message that was updated."""
    followups: list[Message] = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def latency(self):
        return self.acknowledged_at - self.sent_at
