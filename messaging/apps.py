from django.apps import AppConfig


class MessagingConfig(AppConfig):
    name = "messaging"

    def ready(self) -> None:
        from leagues.chat import posts_queued
        from leagues.mail import mail_queued
        from messaging.letters import WRITERS
        from messaging.replies.letters import answer, team_sheet
        from messaging.tasks import queue_chat_sender, queue_sender

        WRITERS.update(sheet=team_sheet, reply=answer)
        mail_queued.connect(queue_sender)
        posts_queued.connect(queue_chat_sender)
