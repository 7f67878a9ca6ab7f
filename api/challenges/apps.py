from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "api.challenges"

    def ready(self) -> None:
        from api.challenges import closing
        from api.clubs.services import club_closing, member_left
        from api.play.results import game_finished

        game_finished.connect(closing.after_an_attempt)
        member_left.connect(closing.end_attempts_in_club)
        club_closing.connect(closing.delete_all_in_club)
