"""For `gunicorn --worker-class farpost.gunicorn_worker.Worker`."""

from datetime import UTC, datetime

from gunicorn.workers.gthread import TConn, ThreadWorker

from leagues.arrival import arrived_at


class Worker(ThreadWorker):  # type: ignore[misc]
    """Notes when each request joins the queue for a thread."""

    def enqueue_req(self, conn: TConn) -> None:
        conn.arrived = datetime.now(UTC)
        super().enqueue_req(conn)

    def handle(self, conn: TConn) -> object:
        with arrived_at(conn.arrived):
            return super().handle(conn)
