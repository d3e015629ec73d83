from django.apps import AppConfig


class GamemasterConfig(AppConfig):
    name = "gamemaster"

    def ready(self) -> None:
        from auctions.computer_trading import computer_left
        from clubs.seats import computer_leaving
        from gamemaster.report_mail import write_report
        from gamemaster.rulings.fixtures import before_undo
        from gamemaster.rulings.honours import move_titles_back
        from gamemaster.undo import undoing_session
        from messaging.letters import WRITERS

        WRITERS["report"] = write_report
        computer_leaving.connect(computer_left)
        undoing_session.connect(before_undo)
        undoing_session.connect(move_titles_back)
