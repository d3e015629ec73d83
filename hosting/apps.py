from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class HostingConfig(AppConfig):
    name = "hosting"

    def ready(self) -> None:
        from hosting.stamps import unwatch_tables, watch_tables

        pre_migrate.connect(unwatch_tables, sender=self)
        post_migrate.connect(watch_tables, sender=self)
