from django.urls import include, path

from farpost.email_page import change_email
from farpost.health import health
from farpost.unsent_forms import unsent_forms
from gamemaster.admin.site import site

handler500 = "farpost.errors.server_error"

urlpatterns = [
    path("admin/", site.urls),
    path("accounts/email/", change_email, name="account_email"),  # In place of allauth's.
    path("accounts/", include("allauth.urls")),
    path("api/v1/", include("gamemaster.api.urls")),
    path("health/", health, name="health"),
    path("unsent/", unsent_forms, name="unsent_forms"),
    path("", include("leagues.urls")),
    path("", include("clubs.urls")),
    path("", include("finance.urls")),
    path("", include("players.urls")),
    path("", include("matches.urls")),
    path("", include("auctions.urls")),
    path("", include("community.urls")),
    path("", include("gamemaster.urls")),
]
