"""For `gunicorn --worker-class farpost.gunicorn_worker.Worker`."""

from datetime import UTC, datetime
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

from leagues.arrival import arrived_at


class Worker(ThreadWorker):  # type: ignore[misc]
    """Notes when each request joins the queue for a thread."""

    def enqueue_req(self, conn: Any) -> None:
        conn.arrived = datetime.now(UTC)
        super().enqueue_req(conn)

    def handle(self, conn: Any) -> Any:
        with arrived_at(conn.arrived):
            return super().handle(conn)
