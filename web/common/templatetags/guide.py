"""Tags and filters for the managers' guides."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html
from django.utils.text import get_text_list

from web.common.guide_tables import Table, figure

register = template.Library()
register.filter(figure)


@register.simple_block_tag
def ruling(content: str) -> str:
    """Something that the rulebook leaves open or gets wrong, as this site settles it."""
    return format_html(
        '<span class="ruling">{} <span class="badge info">Our ruling</span></span>', content
    )


@register.simple_block_tag
def ours(content: str) -> str:
    """Numbers that the rulebook doesn't give."""
    return format_html(
        '<span class="ours">{} <span class="badge warning">Our figures</span></span>', content
    )


@register.inclusion_tag("common/guide_table.html")
def guide_table(table: Table) -> dict[str, Table]:
    return {"table": table}


@register.filter
def in_words(items: Iterable[object]) -> str:
    """Such as "2, 9 and 16"."""
    return get_text_list([figure(item) for item in items], "and")


@register.filter
def percent(chance: str) -> str:
    return f"{float(chance) * 100:g}%"


@register.filter
def in_ten_thousand(chance: str) -> str:
    return f"{float(chance) * 10_000:g} in 10,000"
