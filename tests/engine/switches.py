"""Switching optional rules on."""

from engine.setting_paths import replace_settings, settings_by_path


def with_every_switch_on(settings):
    every = settings_by_path(type(settings)).values()
    return replace_settings(settings, {each.path: True for each in every if each.is_switch})


def switch_on(game, rule, **figures):
    values = {f"optional.{name}": value for name, value in {rule: True, **figures}.items()}
    game.settings = replace_settings(game.settings, values)
