from django.apps import AppConfig


class RuleSetConfig(AppConfig):
    name = "web.manager"

    def ready(self) -> None:
        from web.common.rule_sets import register
        from web.manager import signals  # noqa: F401 (importing it connects its receiver)
        from web.manager.rule_set import TheManager

        register(self.label, TheManager())
