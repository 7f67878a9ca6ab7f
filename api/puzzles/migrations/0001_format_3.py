import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PuzzleGame",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("difficulty", models.CharField(max_length=16)),
                ("leaderboard", models.CharField(blank=True, db_column="board", max_length=32)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("ready", "Ready"),
                            ("playing", "Playing"),
                            ("paused", "Paused"),
                            ("won", "Won"),
                            ("lost", "Lost"),
                        ],
                        default="ready",
                        max_length=8,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("log", models.BinaryField(default=b"")),
                ("marks", models.TextField()),
                (
                    "clock_ms",
                    models.PositiveBigIntegerField(
                        default=0, verbose_name="time at the last change (ms)"
                    ),
                ),
                (
                    "unranked_reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("custom_board", "Custom Board"),
                            ("custom_rules", "Custom Rules"),
                            ("hint", "Hint"),
                            ("paused", "Paused"),
                            ("late", "Late"),
                            ("batched", "Batched"),
                            ("challenge", "Challenge"),
                        ],
                        max_length=16,
                    ),
                ),
                ("claimed_after_start", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(db_index=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("updated_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(null=True)),
                ("challenge_id", models.UUIDField(null=True)),
                ("is_race", models.BooleanField(null=True)),
                ("opens_at", models.DateTimeField(null=True)),
                ("closes_at", models.DateTimeField(null=True)),
                ("puzzles", models.JSONField()),
                ("picks", models.TextField(blank=True)),
                ("counterexample", models.TextField(blank=True)),
                (
                    "owner",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
                "indexes": [
                    models.Index(fields=["owner", "created_at", "id"], name="puzzles_by_owner"),
                    models.Index(
                        condition=models.Q(("owner__isnull", False)),
                        fields=[
                            "owner",
                            "leaderboard",
                            "claimed_after_start",
                            "started_at",
                            "id",
                            "status",
                        ],
                        name="puzzles_history",
                    ),
                    models.Index(
                        condition=models.Q(("challenge_id__isnull", False)),
                        fields=["challenge_id"],
                        name="puzzles_attempts",
                    ),
                ],
            },
        ),
    ]
