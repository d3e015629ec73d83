from django.apps import AppConfig


class GamemasterConfig(AppConfig):
    name = "gamemaster"

    def ready(self) -> None:
        from gamemaster.report_mail import write_report
        from messaging.letters import WRITERS

        WRITERS["report"] = write_report
