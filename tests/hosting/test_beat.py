from datetime import timedelta

from celery.beat import Service
from django.utils import timezone

from farpost.celery import app


def test_sweeps_go_on_every_15_seconds_after_the_clock_is_set_back(time_machine, monkeypatch):
    time_machine.move_to(timezone.now(), tick=False)
    scheduler = Service(app, scheduler_cls=app.conf.beat_scheduler).scheduler
    sent = []
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, producer: sent.append(entry.name))

    def sweeps_after(seconds):
        time_machine.shift(timedelta(seconds=seconds))
        while not scheduler.tick():
            pass
        return sent.count("sweep")

    assert [sweeps_after(seconds) for seconds in (0, 16, -3600, 10, 6)] == [1, 2, 3, 3, 4]
