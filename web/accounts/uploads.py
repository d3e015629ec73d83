"""The proxy asks these pages before it reads a large body, so a stranger can't make it keep one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def may_upload(request: HttpRequest) -> HttpResponse:
    return _answer(request, request.user.is_authenticated)


def may_upload_archive(request: HttpRequest) -> HttpResponse:
    return _answer(request, request.user.is_staff)


def _answer(request: HttpRequest, is_allowed: bool) -> HttpResponse:
    """Caddy shows a refusal to the sender. It is no redirect, which nginx takes for a fault."""
    if is_allowed:
        return HttpResponse(status=204)
    context = {"form_address": request.headers.get("X-Forwarded-Uri", "/")}
    return render(request, "account/upload_refused.html", context, status=403)
