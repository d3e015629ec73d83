"""Changing your password."""

from allauth.account.forms import ChangePasswordForm
from allauth.account.views import PasswordChangeView
from django.http import HttpResponse

from web.accounts.login_limits import remember_browser
from web.common.requests import logged_in_user


class ChangePassword(PasswordChangeView):
    def form_valid(self, form: ChangePasswordForm) -> HttpResponse:
        """A new password makes every browser unknown, but this one has just given the old one."""
        response: HttpResponse = super().form_valid(form)
        remember_browser(response, logged_in_user(self.request))
        return response
