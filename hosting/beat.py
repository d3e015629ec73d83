"""Celery's scheduler, for a machine whose clock may be set back."""

from datetime import UTC, datetime

from celery import beat

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class ClockChangeScheduler(beat.Scheduler):
    """Celery's own scheduler sends nothing until the clock reaches its last task's time again."""

    def tick(self, *args: object, **kwargs: object) -> object:
        entries = self.get_schedule().values()  # type: ignore[no-untyped-call]
        if any(entry.last_run_at > self.app.now() for entry in entries):
            for entry in entries:
                entry.last_run_at = LONG_AGO
            self.populate_heap()  # type: ignore[no-untyped-call]
        return super().tick(*args, **kwargs)  # type: ignore[no-untyped-call]
