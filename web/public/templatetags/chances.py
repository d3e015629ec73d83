from collections.abc import Mapping

from django import template
from django.utils.safestring import SafeString

from matches.models import Standing

register = template.Library()


@register.filter
def of_row(by_club: Mapping[int, SafeString], row: Standing) -> str:
    """A row's part of a `ProjectedTable`."""
    return by_club.get(row.club_id, "")
