from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from farpost.health import health

# The admin's own login form is not throttled, so send its visitors to allauth's.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("admin/", admin.site.urls),
    path("accounts/", include("allauth.urls")),
    path("health/", health, name="health"),
    path("", include("leagues.urls")),
    path("", include("clubs.urls")),
    path("", include("finance.urls")),
    path("", include("players.urls")),
    path("", include("matches.urls")),
    path("", include("auctions.urls")),
    path("", include("community.urls")),
    path("", include("gamemaster.urls")),
]
