"""The admin site. No model is registered, so nobody can edit rows without the rules' checks."""

from typing import Any

from allauth.account.decorators import secure_admin_login
from allauth.account.views import logout
from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver

from hosting.backups.retention import backups
from leagues.models import Game
from web.console.alerts import owner_alerts
from web.console.archives import backup_status
from web.console.overview import games_run
from web.console.urls import urlpatterns


class ConsoleSite(AdminSite):
    site_header = site_title = "Far Post"
    index_title = "Your games"
    index_template = "console/games.html"
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # "View on site" would give any GM the URL of any row, and an invitation's URL is secret.
        stock = [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]
        return [*urlpatterns, *stock]

    def index(
        self, request: HttpRequest, extra_context: dict[str, object] | None = None
    ) -> TemplateResponse:
        context: dict[str, object] = {"games": games_run(request)}
        if request.user.is_superuser:
            orphans = Game.objects.filter(gms=None, solo_player=None)
            context["orphans"] = orphans.exclude(slug=Game.IMPORTING)
            context["owner_alerts"] = list(owner_alerts())
            context |= backup_status(backups())
        return super().index(request, context)

    def login(
        self, request: HttpRequest, extra_context: dict[str, object] | None = None
    ) -> HttpResponse:
        """Redirect to allauth's login page, because the admin's own has no rate limit."""
        response: HttpResponse = secure_admin_login(super().login)(request)
        return response

    def logout(self, request: HttpRequest, extra_context: dict[str, object] | None = None) -> Any:
        return logout(request)

    def password_change(
        self, request: HttpRequest, extra_context: dict[str, object] | None = None
    ) -> Any:
        return redirect("account_change_password")

    password_change_done = password_change


site = ConsoleSite()
