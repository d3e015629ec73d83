from django.core.management import CommandError

from hosting.management.base import FarPostCommand
from messaging.replies.mailbox import check_mailbox


class Command(FarPostCommand):
    help = "Try the mailbox of INBOX_URL, and say what is wrong with it."

    def prepare_database(self) -> None:
        """It needs none."""

    def handle(self, **_: object) -> None:
        if trouble := check_mailbox():
            raise CommandError(trouble)
        self.stdout.write("The site can read the mailbox.")
