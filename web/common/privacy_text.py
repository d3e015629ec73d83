"""The privacy page's Markdown: the owner's own, or else the standard text."""

from django.template.loader import render_to_string

from gamemaster.models import SiteOptions


def privacy_text() -> str:
    return SiteOptions.objects.values_list("privacy", flat=True).first() or _standard()


def save_privacy_text(text: str) -> None:
    """The standard text is not stored, so that an upgrade can keep it true."""
    own = "" if text.split() == _standard().split() else text
    SiteOptions.objects.update_or_create(pk=1, defaults={"privacy": own})


def _standard() -> str:
    return render_to_string("public/privacy.md")
