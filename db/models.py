"""The tables. Game state is opaque text here. Times are Unix seconds."""

from enum import StrEnum

from tortoise import fields
from tortoise.models import Model


class Campaign(Model):
    id = fields.IntField(primary_key=True)
    channel_id = fields.BigIntField(unique=True)
    guild_id = fields.BigIntField()
    ruleset = fields.CharField(max_length=32)
    version = fields.IntField(default=0, description="The number of the latest journal entry")
    undoable = fields.IntField(default=0, description="The entry that an undo takes back, or 0")
    delivered = fields.IntField(default=0, description="Every card up to this entry is in the channel")
    board_id = fields.BigIntField(null=True)
    board_version = fields.IntField(default=0, description="The version at which the board was posted")
    next_due = fields.BigIntField(null=True, db_index=True)
    mirrored = fields.BooleanField(default=False)
    state = fields.TextField()


class Mirror(Model):
    """A second channel that shows a campaign's cards and board."""

    id = fields.IntField(primary_key=True)
    campaign: fields.OneToOneRelation[Campaign] = fields.OneToOneField("db.Campaign", related_name=False)
    channel_id = fields.BigIntField()
    delivered = fields.IntField()
    board_id = fields.BigIntField(null=True)
    board_version = fields.IntField(default=0)


class Entry(Model):
    """One row of the journal, which is only ever added to."""

    id = fields.BigIntField(primary_key=True)
    campaign: fields.ForeignKeyRelation[Campaign] = fields.ForeignKeyField("db.Campaign", related_name=False)
    number = fields.IntField()
    at = fields.BigIntField()
    user_id = fields.BigIntField(null=True, description="Null for the clock")
    move = fields.CharField(max_length=64)
    readers = fields.TextField(description="'all', or each audience between commas")
    undoes = fields.IntField(null=True)
    below = fields.IntField(description="The entry that is undoable once this one is undone")
    record = fields.TextField()
    undo_patch = fields.TextField(source_field="way_back")

    class Meta:
        unique_together = (("campaign", "number"),)


class PictureFile(Model):
    """An uploaded picture. Discord's own links expire."""

    id = fields.IntField(primary_key=True)
    campaign: fields.ForeignKeyRelation[Campaign] = fields.ForeignKeyField("db.Campaign", related_name=False)
    key = fields.CharField(max_length=64, description="From its bytes. In version 0.1, its entry's number")
    data = fields.BinaryField()

    class Meta:
        unique_together = (("campaign", "key"),)


class Source(StrEnum):
    """Where a passage came from."""

    FORM = "form"
    MOVE = "move"
    """A post that made a move, without the move's line."""
    LEAD_IN = "lead-in"
    """The start of a post whose move, such as a scene, took the rest of it."""
    POST = "post"
    """A post that was added by hand. It follows its entry, and stays if that is undone."""
    TAKEN_OUT = "taken-out"
    """A post that its author took out. It has no text, and only keeps a GM from adding the post again."""


class Passage(Model):
    """Someone's prose. Unlike the journal, it can be edited and taken out."""

    id = fields.BigIntField(primary_key=True)
    campaign: fields.ForeignKeyRelation[Campaign] = fields.ForeignKeyField("db.Campaign", related_name=False)
    number = fields.IntField(description="Its journal entry")
    at = fields.BigIntField()
    author_id = fields.BigIntField()
    source = fields.CharField(max_length=16)
    channel_id = fields.BigIntField()
    post_id = fields.BigIntField(null=True, db_index=True)
    character = fields.TextField(description="The id of the character whose portrait it bears, if any")
    speaker = fields.TextField(description="Empty for the GM's narration")
    text = fields.TextField()
    is_outdated = fields.BooleanField(default=False, description="The post has an edit that Discord hid")

    class Meta:
        unique_together = (("campaign", "post_id"),)
        indexes = (("campaign_id", "number"),)


class Control(Model):
    """The full id of a control, where it is too long for Discord."""

    id = fields.BigIntField(primary_key=True)
    channel_id = fields.BigIntField()
    guild_id = fields.BigIntField(null=True)
    digest = fields.CharField(max_length=100)
    user_id = fields.BigIntField(null=True, description="Whose words it may hold")
    text = fields.BinaryField(description="UTF-8, because PostgreSQL refuses NUL in text")

    class Meta:
        unique_together = (("channel_id", "digest"),)


class Fact(Model):
    """Something that the bot remembers about itself."""

    key = fields.CharField(max_length=64, primary_key=True)
    value = fields.TextField()
