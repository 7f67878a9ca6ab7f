from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "api.challenges"

    def ready(self) -> None:
        from api.challenges import closing
        from api.play.results import game_finished

        game_finished.connect(closing.after_an_attempt)
