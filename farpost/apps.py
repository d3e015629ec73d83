from django.apps import AppConfig


class FarPostConfig(AppConfig):
    name = "farpost"

    def ready(self) -> None:
        from farpost.celery import app

        # The current app is per thread; web and worker threads fall back on the default.
        app.set_default()
