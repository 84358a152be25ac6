from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("db", "0001_initial")]

    operations = [
        ops.CreateModel(
            name="Control",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("channel_id", fields.BigIntField()),
                ("guild_id", fields.BigIntField(null=True)),
                ("digest", fields.CharField(max_length=100)),
                ("user_id", fields.BigIntField(null=True, description="Whose words it may hold")),
                ("text", fields.BinaryField(description="UTF-8, because PostgreSQL refuses NUL in text")),
            ],
            options={
                "table": "control",
                "app": "db",
                "unique_together": (("channel_id", "digest"),),
                "pk_attr": "id",
                "table_description": "The full id of a control, where it is too long for Discord.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Passage",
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
                ("number", fields.IntField(description="Its journal entry")),
                ("at", fields.BigIntField()),
                ("author_id", fields.BigIntField()),
                ("source", fields.CharField(max_length=16)),
                ("channel_id", fields.BigIntField()),
                ("post_id", fields.BigIntField(null=True, db_index=True)),
                (
                    "character",
                    fields.TextField(description="The id of the character whose portrait it bears, if any"),
                ),
                ("speaker", fields.TextField(description="Empty for the GM's narration")),
                ("text", fields.TextField()),
                (
                    "is_outdated",
                    fields.BooleanField(default=False, description="The post has an edit that Discord hid"),
                ),
            ],
            options={
                "table": "passage",
                "app": "db",
                "unique_together": (("campaign", "post_id"),),
                "indexes": [Index(fields=["campaign_id", "number"])],
                "pk_attr": "id",
                "table_description": "Someone's prose. Unlike the journal, it can be edited and taken out.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="PictureFile",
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
                (
                    "key",
                    fields.CharField(
                        max_length=64, description="From its bytes. In version 0.1, its entry's number"
                    ),
                ),
                ("data", fields.BinaryField()),
            ],
            options={
                "table": "picturefile",
                "app": "db",
                "unique_together": (("campaign", "key"),),
                "pk_attr": "id",
                "table_description": "An uploaded picture. Discord's own links expire.",
            },
            bases=["Model"],
        ),
        ops.RunSQL(
            'INSERT INTO picturefile (campaign_id, "key", data)'
            " SELECT campaign_id, CAST(number AS TEXT), data FROM picture ORDER BY campaign_id, number"
        ),
        ops.DeleteModel(name="Picture"),
    ]
