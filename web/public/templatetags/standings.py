"""Parts of a row in a league table. A template would draw them far more slowly."""

from collections.abc import Mapping
from functools import lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from matches.models import Standing

register = template.Library()


@register.filter
def record_cells(row: Standing) -> SafeString:
    """Won, drawn, lost, goals for and goals against."""
    return SafeString(
        f'<td class="num">{row.won:d}</td><td class="num">{row.drawn:d}</td>'
        f'<td class="num">{row.lost:d}</td><td class="num if-wide">{row.goals_for:d}</td>'
        f'<td class="num if-wide">{row.goals_against:d}</td>'
    )


@register.filter
@lru_cache(maxsize=512)
def form_pills(letters: str) -> SafeString:
    """Draws results such as "WWDL"."""
    pills = format_html_join("", '<span class="pill {0}">{0}</span>', zip(letters))
    return format_html('<span class="form-pills">{}</span>', pills)


@register.filter
def of_row(by_club: Mapping[int, SafeString], row: Standing) -> str:
    """A row's part of a `ProjectedTable`."""
    return by_club.get(row.club_id, "")
