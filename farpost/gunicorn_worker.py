"""For `gunicorn --worker-class farpost.gunicorn_worker.Worker`."""

import selectors
import socket
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, datetime
from functools import partial
from time import monotonic

from gunicorn.workers.gthread import TConn, ThreadWorker

from hosting.request_queue import RequestQueue, priority_of
from leagues.arrival import arrived_at

MAX_HEAD_BYTES = 8192
SILENT_SECONDS = 10  # A new connection that sends nothing for this long is closed.


class Threads:
    """Takes the place of gunicorn's pool, which serves requests in the order that they came."""

    def __init__(self, threads: int) -> None:
        self.queue = RequestQueue(threads)

    def submit(self, handle: Callable[[TConn], object], conn: TConn) -> Future[object]:
        return self.queue.add(priority_of(conn.head), partial(handle, conn))

    def shutdown(self, wait: bool) -> None:
        """The threads end with the process. gunicorn itself waits for the requests in hand."""


class Worker(ThreadWorker):  # type: ignore[misc]
    """Notes when each request joins the queue for a thread, and lets saves go first."""

    def get_thread_pool(self) -> Threads:
        return Threads(self.cfg.threads)

    def enqueue_req(self, conn: TConn) -> None:
        head = _peek(conn.sock)
        if head is None and not (conn.initialized or conn.data_ready):
            self._wait_for_request(conn)
            return
        conn.arrived, conn.head = datetime.now(UTC), head or ""
        super().enqueue_req(conn)

    def _wait_for_request(self, conn: TConn) -> None:
        """gunicorn calls `enqueue_req` again when the first bytes come."""
        conn.timeout = monotonic() + SILENT_SECONDS
        self.pending_conns.append(conn)
        readable = partial(self.on_pending_socket_readable, conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, readable)

    def handle(self, conn: TConn) -> object:
        with arrived_at(conn.arrived):
            return super().handle(conn)


def _peek(client: socket.socket) -> str | None:
    """A request's first line and headers, which stay unread. None if nothing has come yet."""
    try:
        data = client.recv(MAX_HEAD_BYTES, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except BlockingIOError:
        return None
    except (OSError, ValueError):  # The connection has broken, or is encrypted.
        return ""
    return data.partition(b"\r\n\r\n")[0].decode("latin-1")
