from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("minesweeper", "0002_start")]

    operations = [
        # Only Python's name changes: the column stays.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("minesweepergame", "board", "leaderboard"),
                migrations.AlterField(
                    "minesweepergame",
                    "leaderboard",
                    models.CharField(blank=True, db_column="board", max_length=32),
                ),
            ]
        ),
    ]
