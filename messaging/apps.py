from django.apps import AppConfig


class MessagingConfig(AppConfig):
    name = "messaging"

    def ready(self) -> None:
        from leagues.mail import mail_queued
        from messaging.tasks import queue_sender

        mail_queued.connect(queue_sender)
