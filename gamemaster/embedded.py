"""The whole site in one process: waitress, with Celery's worker and beat as threads."""

import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

import waitress
from celery import current_app
from celery.beat import EmbeddedService
from celery.worker import state as worker_state
from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import connections
from django.utils import timezone
from waitress.channel import HTTPChannel

from leagues.arrival import arrived_at

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000


class Channel(HTTPChannel):  # type: ignore[misc]
    """Notes when a request's last bytes came. waitress reads no more until it has been served."""

    def received(self, data: bytes) -> bool:
        self.arrived = timezone.now()
        return bool(super().received(data))

    def service(self) -> None:
        with arrived_at(self.arrived):
            super().service()


def serve(host: str, port: int, ready: Callable[[str], object]) -> None:
    """Serve until Ctrl-C or SIGTERM. `ready` is given the site's address once it is listening."""
    with listen(host, port) as listener:
        if not settings.SITE_URL_CONFIGURED:
            name = DEFAULT_HOST if host in ("0.0.0.0", "::") else host
            name = f"[{name}]" if ":" in name else name
            settings.SITE_URL = f"http://{name}:{listener.getsockname()[1]}"
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, name]
        server = waitress.create_server(
            get_wsgi_application(),
            sockets=[listener],
            threads=8,
            # A browser keeps up to six open, and past the limit new readers wait for one to close.
            connection_limit=500,
            channel_timeout=30,
            clear_untrusted_proxy_headers=not settings.BEHIND_HTTPS_PROXY,
        )
        server.channel_class = Channel
        # waitress finishes its requests and returns on KeyboardInterrupt, which this raises.
        # SIGINT too, since a process that a script starts in the background is born ignoring it.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        with nullcontext() if settings.REDIS_URL else embedded_celery():
            ready(settings.SITE_URL)
            connections.close_all()
            server.run()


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


@contextmanager
def embedded_celery() -> Iterator[None]:
    worker = current_app.WorkController(
        pool_cls="solo",
        # With a limit, the in-memory transport waits out a poll between one task and the next.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    # A daemon, so that a second Ctrl-C ends the process. The open run then rolls back.
    worker_thread = threading.Thread(target=worker.start, name="worker", daemon=True)
    beat = EmbeddedService(current_app, thread=True, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    worker_thread.start()
    beat.start()
    try:
        yield
    finally:
        # An exit code: the worker stops after its present task.
        worker_state.should_stop = 0  # type: ignore[assignment]
        beat.stop()
        worker_thread.join()
