"""waitress, extended to record arrival times, refuse large bodies early and stop gracefully."""

import copy
import socket
import threading
import time
from wsgiref.types import WSGIApplication

import waitress
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.db import connections
from django.http.cookie import parse_cookie
from django.utils import timezone
from waitress import wasyncore
from waitress.adjustments import Adjustments
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from hosting.request_queue import Priority, RequestQueue, priority_of
from leagues.arrival import arrived_at

MAX_BODY_BYTES = 10_000_000
MAX_GM_BODY_BYTES = 2**31  # A little over the largest archive that can be imported.
MAX_DRAIN_SECONDS = 60
THREADS = 8


class Parser(HTTPRequestParser):  # type: ignore[misc]
    """waitress stores a whole body before Django sees who sent it, so that is looked up here."""

    adj: Adjustments
    priority = Priority.VISITOR  # Unless its headers can be read.

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        self.priority = priority_of(header_plus.decode("latin-1"))
        if self.content_length >= MAX_BODY_BYTES and _is_gm(self.headers.get("COOKIE", "")):
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size = MAX_GM_BODY_BYTES


def _is_gm(cookies: str) -> bool:
    session = SessionStore(parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))
    try:
        gms = User.objects.filter(is_active=True, is_staff=True)
        return SESSION_KEY in session and gms.filter(pk=session[SESSION_KEY]).exists()
    finally:
        connections.close_all()


class Channel(HTTPChannel):  # type: ignore[misc]
    """Notes when a request's last bytes came. waitress reads no more until it has been served."""

    parser_class = Parser

    def received(self, data: bytes) -> bool:
        self.arrived = timezone.now()
        return bool(super().received(data))

    def service(self) -> None:
        with arrived_at(self.arrived):
            super().service()

    def close_if_idle(self) -> None:
        if not (self.request or self.requests or self.total_outbufs_len):
            self.will_close = True


class Threads:
    """Takes the place of waitress's own, which serve requests in the order that they came."""

    def __init__(self) -> None:
        self.queue = RequestQueue(
            THREADS, saves_take_turns=connections["default"].vendor == "sqlite"
        )

    def add_task(self, channel: Channel) -> None:
        self.queue.add(channel.requests[0].priority, channel.service)


class WebServer:
    def __init__(self, application: WSGIApplication, listener: socket.socket) -> None:
        self.sockets: dict[int, object] = {}
        threads = Threads()
        self.idle = threads.queue.idle
        self.server = waitress.create_server(
            application,
            map=self.sockets,
            sockets=[listener],
            _dispatcher=threads,
            # A browser keeps up to six open, and past the limit new readers wait for one to close.
            connection_limit=500,
            channel_timeout=30,
            max_request_body_size=MAX_BODY_BYTES,
            clear_untrusted_proxy_headers=not settings.BEHIND_HTTPS_PROXY,
        )
        self.server.channel_class = Channel

    def run_until(self, stop: threading.Event) -> None:
        """Serve until `stop`, and then answer the waiting requests, which waitress would cancel."""
        while not stop.is_set():
            self._poll()
        # Only the listener. The server's own `close` would also end its threads' way to wake us.
        wasyncore.dispatcher.close(self.server)
        give_up = time.monotonic() + MAX_DRAIN_SECONDS
        while self.server.active_channels and time.monotonic() < give_up:
            self._poll()
            for channel in self.server.active_channels.values():
                channel.close_if_idle()

    def _poll(self) -> None:
        wasyncore.loop(timeout=0.5, map=self.sockets, count=1)
