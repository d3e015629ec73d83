"""Adds the user's signed id to every form, because their login may expire before they send it.

This is a built-in template library. Its `{% csrf_token %}` takes the place of Django's, so that
no form can leave the id out.
"""

from django import template
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest
from django.template import RequestContext
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

FIELD = "form_author"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: RequestContext) -> str:
    token = CsrfTokenNode().render(context)
    if not token or not context.request.user.is_authenticated:
        return token
    author = Signer(salt=FIELD).sign(str(context.request.user.pk))
    return format_html('{}<input type="hidden" name="{}" value="{}">', token, FIELD, author)


def form_author(request: HttpRequest) -> int | None:
    """The id of the user for whom the posted form was drawn."""
    try:
        return int(Signer(salt=FIELD).unsign(request.POST.get(FIELD, "")))
    except BadSignature:
        return None
