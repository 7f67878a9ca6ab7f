from django.db import migrations, models

import api.scores.models


class Migration(migrations.Migration):
    dependencies = [("scores", "0001_initial")]

    operations = [
        # Only Python's name changes: the column stays.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("score", "board", "leaderboard"),
                migrations.AlterField(
                    "score",
                    "leaderboard",
                    models.CharField(
                        choices=api.scores.models.board_choices, db_column="board", max_length=32
                    ),
                ),
            ]
        ),
    ]
