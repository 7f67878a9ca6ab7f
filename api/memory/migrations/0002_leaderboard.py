from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("memory", "0001_initial")]

    operations = [
        # Only Python's name changes: the column stays.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("memorygame", "board", "leaderboard"),
                migrations.AlterField(
                    "memorygame",
                    "leaderboard",
                    models.CharField(blank=True, db_column="board", max_length=32),
                ),
            ]
        ),
    ]
