from django.apps import AppConfig


class RuleSetConfig(AppConfig):
    name = "web.mswl"

    def ready(self) -> None:
        from web.common.rule_sets import register
        from web.mswl.rule_set import MswlUnited

        register(self.label, MswlUnited())
