from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="Campaign",
            fields=[
                ("id", fields.IntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("channel_id", fields.BigIntField(unique=True)),
                ("guild_id", fields.BigIntField()),
                ("ruleset", fields.CharField(max_length=32)),
                ("version", fields.IntField(default=0, description="The number of the latest journal entry")),
                (
                    "undoable",
                    fields.IntField(default=0, description="The entry that an undo takes back, or 0"),
                ),
                (
                    "delivered",
                    fields.IntField(default=0, description="Every card up to this entry is in the channel"),
                ),
                ("board_id", fields.BigIntField(null=True)),
                (
                    "board_version",
                    fields.IntField(default=0, description="The version at which the board was posted"),
                ),
                ("next_due", fields.BigIntField(null=True, db_index=True)),
                ("mirrored", fields.BooleanField(default=False)),
                ("state", fields.TextField(unique=False)),
            ],
            options={"table": "campaign", "app": "db", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Entry",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "db.Campaign",
                        source_field="campaign_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("number", fields.IntField()),
                ("at", fields.BigIntField()),
                ("user_id", fields.BigIntField(null=True, description="Null for the clock")),
                ("move", fields.CharField(max_length=64)),
                (
                    "readers",
                    fields.TextField(description="'all', or each audience between commas", unique=False),
                ),
                ("undoes", fields.IntField(null=True)),
                ("below", fields.IntField(description="The entry that is undoable once this one is undone")),
                ("record", fields.TextField(unique=False)),
                ("undo_patch", fields.TextField(source_field="way_back", unique=False)),
            ],
            options={
                "table": "entry",
                "app": "db",
                "unique_together": (("campaign", "number"),),
                "pk_attr": "id",
                "table_description": "One row of the journal, which is only ever added to.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Fact",
            fields=[
                ("key", fields.CharField(primary_key=True, unique=True, db_index=True, max_length=64)),
                ("value", fields.TextField(unique=False)),
            ],
            options={
                "table": "fact",
                "app": "db",
                "pk_attr": "key",
                "table_description": "Something that the bot remembers about itself.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Mirror",
            fields=[
                ("id", fields.IntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.OneToOneField(
                        "db.Campaign",
                        source_field="campaign_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("channel_id", fields.BigIntField()),
                ("delivered", fields.IntField()),
                ("board_id", fields.BigIntField(null=True)),
                ("board_version", fields.IntField(default=0)),
            ],
            options={
                "table": "mirror",
                "app": "db",
                "pk_attr": "id",
                "table_description": "A second channel that shows a campaign's cards and board.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Picture",
            fields=[
                ("id", fields.IntField(generated=True, primary_key=True, unique=True, db_index=True)),
                (
                    "campaign",
                    fields.ForeignKeyField(
                        "db.Campaign",
                        source_field="campaign_id",
                        db_constraint=True,
                        to_field="id",
                        related_name=False,
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("number", fields.IntField()),
                ("data", fields.BinaryField()),
            ],
            options={
                "table": "picture",
                "app": "db",
                "unique_together": (("campaign", "number"),),
                "pk_attr": "id",
                "table_description": "A journal entry's upload. Discord's own links expire.",
            },
            bases=["Model"],
        ),
    ]
