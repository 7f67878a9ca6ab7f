from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("minesweeper", "0002_format_2"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="minesweepergame",
            name="file_digest",
            field=models.CharField(max_length=64, null=True),
        ),
        migrations.AddField(
            model_name="minesweepergame",
            name="ranked_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddIndex(
            model_name="minesweepergame",
            index=models.Index(
                condition=models.Q(("file_digest__isnull", False)),
                fields=["owner", "file_digest"],
                name="minesweeper_imports",
            ),
        ),
    ]
