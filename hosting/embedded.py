"""The whole site in one command: waitress, with Celery's beat and queues beside it."""

import signal
import socket
import threading
from collections.abc import Callable
from contextlib import nullcontext

from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import connections

from hosting.embedded_workers import embedded_celery
from hosting.web_server import WebServer

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


def serve(host: str, port: int, ready: Callable[[str], object]) -> None:
    """Serve until Ctrl-C or SIGTERM. `ready` is given the site's address once it is listening."""
    with listen(host, port) as listener:
        if not settings.SITE_URL_CONFIGURED:
            name = DEFAULT_HOST if host in ("0.0.0.0", "::") else host
            name = f"[{name}]" if ":" in name else name
            settings.SITE_URL = f"http://{name}:{listener.getsockname()[1]}"
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]
        server, stop = WebServer(get_wsgi_application(), listener), stop_on_signal()
        with nullcontext() if settings.REDIS_URL else embedded_celery(server.idle):
            ready(settings.SITE_URL)
            connections.close_all()
            server.run_until(stop)


def stop_on_signal() -> threading.Event:
    """The first signal sets the event. A second ends the process, and any open run rolls back."""
    stop = threading.Event()
    # SIGINT too, since a process that a script starts in the background ignores it by default.
    numbers = signal.SIGINT, signal.SIGTERM

    def handle(*_: object) -> None:
        stop.set()
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)

    for number in numbers:
        signal.signal(number, handle)
    return stop


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise CommandError(
            f"Can't listen on {host} port {port}: {error.strerror}. Try another with --port."
        ) from error
