"""Decorators and helpers for the console's views. docs/pages.md shows how to add a page."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from engine.problems import Refused
from web.common.forms import showing_problems
from web.common.requests import GameRequest, View, game_page


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=300, help_text="Everyone can read this in the game's log.")

    def clean_reason(self) -> str:
        return " ".join(self.cleaned_data["reason"].split())


def staff_page(view: View) -> View:
    """A page for any GM, such as the new-game form."""

    @never_cache
    @wraps(view)
    def page(request: HttpRequest, /, **parts: object) -> HttpResponseBase:
        if not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        if not request.user.is_staff:
            raise PermissionDenied("This page is for GMs.")
        return view(request, **parts)

    return page


def owner_page(view: View) -> View:
    """A page for the site's owners, who are its superusers."""

    @staff_page
    @wraps(view)
    def page(request: HttpRequest, /, **parts: object) -> HttpResponseBase:
        if not request.user.is_superuser:
            raise PermissionDenied("This page is for the site's owner.")
        return view(request, **parts)

    return page


def gm_page(view: Callable[Concatenate[GameRequest, ...], HttpResponseBase]) -> View:
    """A page of one game's console. Even the owner sees it only as a GM of that game."""

    @staff_page
    @game_page
    @wraps(view)
    def page(request: GameRequest, /, **parts: object) -> HttpResponseBase:
        if not request.is_gm:
            raise Http404
        return view(request, **parts)

    return page


def form_response(
    request: GameRequest,
    form: forms.BaseForm,
    act: Callable[[], str],
    *,
    template: str = "console/form_page.html",
    then: str = "admin:console",
    then_parts: tuple[object, ...] = (),
    **context: object,
) -> HttpResponse:
    """Show the form until it is valid, and then call `act` and redirect.

    `act` returns a success message or raises `Refused`. `then` is the name of the URL to redirect
    to, whose arguments are the game's slug and any `then_parts`. The default template needs `title`
    and `button` in the context, and can also use `intro` and `danger`.
    """
    if form.is_valid():
        with showing_problems(form):
            messages.success(request.http, act())
            return redirect(then, request.game.slug, *then_parts)
    return request.render(template, {"form": form, "then": then, **context})


def button_response(
    request: GameRequest, act: Callable[[], str], then: str = "admin:console"
) -> HttpResponse:
    """For a button that has no form fields: call `act` on a POST, and show its message."""
    if request.http.method == "POST":
        try:
            messages.success(request.http, act())
        except Refused as refusal:
            messages.error(request.http, refusal.reasons)
    return redirect(then, request.game.slug)
