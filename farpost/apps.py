import gc

from django.apps import AppConfig


class FarPostConfig(AppConfig):
    name = "farpost"

    def ready(self) -> None:
        from farpost.celery import app

        # The current app is per thread; web and worker threads fall back on the default.
        app.set_default()
        # Pages and runs make many small objects. Python 3.11 looks for cycles after every 700,
        # which took a tenth of their time.
        gc.set_threshold(20_000)
