from tortoise import fields, migrations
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
    ]
