from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("minesweeper", "0002_format_2"),
    ]

    operations = [
        migrations.AddField(
            model_name="minesweepergame",
            name="ranked_until",
            field=models.DateTimeField(null=True),
        ),
    ]
