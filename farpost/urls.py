from django.urls import include, path

from engine.rulebooks import RULEBOOKS
from web.accounts.email_page import change_email
from web.accounts.own_data import delete_account, download_data, own_data
from web.accounts.password_page import ChangePassword
from web.accounts.setup import setup
from web.accounts.uploads import may_upload, may_upload_archive
from web.common.unsent_forms import unsent_forms
from web.console.site import site
from web.public.health import health
from web.public.site_pages import privacy, robots

handler500 = "web.errors.server_error"

urlpatterns = [
    # These come first, because the admin answers every other address under admin/ itself.
    *(path("", include(f"web.{rules}.urls")) for rules in RULEBOOKS),
    path("admin/", site.urls),
    # These two are in place of allauth's.
    path("accounts/email/", change_email, name="account_email"),
    path("accounts/password/change/", ChangePassword.as_view(), name="account_change_password"),
    path("accounts/data/", own_data, name="account_data"),
    path("accounts/data/download/", download_data, name="account_download"),
    path("accounts/delete/", delete_account, name="account_delete"),
    path("accounts/may-upload/", may_upload, name="may_upload"),
    path("accounts/may-upload/archive/", may_upload_archive, name="may_upload_archive"),
    path("accounts/", include("allauth.urls")),
    path("api/v1/", include("web.api.urls")),
    path("health/", health, name="health"),
    path("privacy/", privacy, name="privacy"),
    path("robots.txt", robots, name="robots"),
    path("setup/<slug:token>/", setup, name="setup"),
    path("unsent/", unsent_forms, name="unsent_forms"),
    path("", include("web.public.urls")),
    path("", include("web.public.community.urls")),
    path("", include("web.desk.urls")),
]
