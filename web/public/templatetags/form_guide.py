from functools import lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
@lru_cache(maxsize=512)
def form_pills(letters: str) -> SafeString:
    """Draws results such as "WWDL". A template's loop would be a sixth of the tables page."""
    pills = format_html_join("", '<span class="pill {0}">{0}</span>', zip(letters))
    return format_html('<span class="form-pills">{}</span>', pills)
