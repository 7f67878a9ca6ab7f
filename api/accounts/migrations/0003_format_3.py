from typing import Any

from django.db import migrations, models

import api.accounts.names


def fill_in_looks(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    others = models.Q(username__regex=r"[^ -~]")
    users.exclude(others).update(username_look=models.F("username_key"))
    for key, name in list(users.filter(others).values_list("pk", "username")):
        users.filter(pk=key).update(username_look=api.accounts.names.look_of(name))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_format_2"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="is_managed",
            field=models.BooleanField(
                default=False,
                editable=False,
                help_text="Made and kept by the owner of its club.",
                verbose_name="pupil",
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="name_is_locked",
            field=models.BooleanField(
                default=False,
                help_text="The player cannot change their name. Renaming them here sets this.",
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="username_look",
            field=api.accounts.names.LookalikeCopy(
                "username", db_index=True, default="", editable=False
            ),
        ),
        migrations.AddField(
            model_name="queuedreset",
            name="language",
            field=models.CharField(default="en", max_length=35),
        ),
        migrations.RunPython(fill_in_looks, migrations.RunPython.noop),
    ]
