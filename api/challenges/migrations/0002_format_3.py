import uuid
from typing import Any

from django.db import migrations, models


def number_the_rounds(apps: Any, schema_editor: Any) -> None:
    challenges = apps.get_model("challenges", "Challenge").objects.using(
        schema_editor.connection.alias
    )
    following = dict(challenges.exclude(next=None).values_list("pk", "next"))
    challenges.update(series=models.F("pk"))
    for first in following.keys() - following.values():
        key, number = first, 1
        while key := following.get(key):
            number += 1
            challenges.filter(pk=key).update(series=first, round=number)
    # PostgreSQL builds no index while checks of these rows are pending.
    schema_editor.connection.check_constraints([challenges.model._meta.db_table])


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="is_locked",
            field=models.BooleanField(
                default=False, help_text="Takes no new entries.", verbose_name="locked"
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="names",
            field=models.CharField(
                choices=[("chosen", "Chosen"), ("generated", "Generated")],
                default="chosen",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="round",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="challenge",
            name="series",
            field=models.UUIDField(db_index=True, default=uuid.uuid4, editable=False),
        ),
        migrations.AddField(
            model_name="entry",
            name="has_left",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="entry",
            name="name_is_locked",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(number_the_rounds, migrations.RunPython.noop),
    ]
