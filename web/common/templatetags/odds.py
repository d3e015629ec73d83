"""Chances and their changes, as the odds panel prints them."""

from django import template

register = template.Library()


@register.filter
def percent(share: float, places: int = 0) -> str:
    return f"{100 * share:.{places}f}"


@register.filter
def rest_percent(share: float) -> str:
    return percent(1 - share)


@register.filter
def percent_change(share: float) -> str:
    return _signed(100 * share, places=0)


@register.filter
def goals_change(goals: float) -> str:
    return _signed(goals, places=1)


def _signed(figure: float, places: int) -> str:
    return f"{figure:+.{places}f}".replace("-", "−") if round(figure, places) else "±0"
