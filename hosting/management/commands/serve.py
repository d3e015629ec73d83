from argparse import ArgumentParser

from django.conf import settings

from gamemaster.accounts import owner_announcement
from hosting.embedded import DEFAULT_HOST, DEFAULT_PORT, serve
from hosting.management.base import FarPostCommand


class Command(FarPostCommand):
    help = "Serve the site, and play each session at its deadline."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default=DEFAULT_HOST, help="default: %(default)s")
        parser.add_argument("--port", default=DEFAULT_PORT, type=int, help="default: %(default)s")

    def handle(self, *, host: str, port: int, **_: object) -> None:
        serve(host, port, ready=self.announce)

    def announce(self, url: str) -> None:
        self.stdout.write(f"Far Post is at {url}/ (Ctrl-C stops it).")
        self.stdout.write(f"Its data folder is {settings.DATA_DIR}")
        if settings.REDIS_URL:
            self.stdout.write("REDIS_URL is set, so deadlines need a Celery worker and beat too.")
        self.stdout.write(owner_announcement(), ending="")
        self.stdout.flush()
