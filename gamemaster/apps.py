from django.apps import AppConfig


class GamemasterConfig(AppConfig):
    name = "gamemaster"

    def ready(self) -> None:
        from auctions.computer_trading import computer_left
        from clubs.seats import computer_leaving
        from gamemaster.report_mail import write_report
        from messaging.letters import WRITERS

        WRITERS["report"] = write_report
        computer_leaving.connect(computer_left)
