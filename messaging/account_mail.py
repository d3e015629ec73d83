"""Mail that resets a password or confirms an address.

The outbox holds only the request. The link is made as the mail is sent, so it is never stored.
"""

from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import filter_users_by_email, user_pk_to_url_str
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import User
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse

from leagues.mail import send_after_commit
from leagues.models.mail import OUT_OF_DATE
from messaging.envelope import MailObsolete, standard_headers
from messaging.models import AccountMail


def queue_account_mail(user: AbstractBaseUser, kind: AccountMail.Kind, address: str) -> None:
    """It replaces any earlier request, so a mail server that comes back sends only one."""
    if settings.MAIL_CONFIGURED:
        with transaction.atomic():
            AccountMail.objects.filter(to=user.pk, kind=kind).delete()
            AccountMail.objects.create(to_id=user.pk, kind=kind, address=address)
            send_after_commit()


def reset_path(user: User) -> str:
    key = {"uidb36": user_pk_to_url_str(user), "key": default_token_generator.make_token(user)}
    return reverse("account_reset_password_from_key", kwargs=key)


def make_account_message(mail: AccountMail) -> EmailMessage:
    path = _reset(mail) if mail.kind == AccountMail.Kind.RESET else _confirmation(mail)
    context = {"user": mail.to, "site": settings.SITE_URL, "link": settings.SITE_URL + path}
    return EmailMessage(
        f"[Far Post] {mail.get_kind_display()}",
        render_to_string(f"mail/account_{mail.kind}.txt", context),
        to=[mail.address],
        headers=standard_headers(mail),
    )


def _reset(mail: AccountMail) -> str:
    """A login, or a change of address, would have ended a link that was sent at once."""
    user = mail.to
    has_logged_in = user.last_login and user.last_login > mail.queued_at
    if has_logged_in or user not in filter_users_by_email(mail.address, is_active=True):
        raise MailObsolete(OUT_OF_DATE)
    return reset_path(user)


def _confirmation(mail: AccountMail) -> str:
    waiting = EmailAddress.objects.filter(user=mail.to, email=mail.address, verified=False).first()
    if waiting is None:
        raise MailObsolete(OUT_OF_DATE)
    return reverse("account_confirm_email", args=[EmailConfirmationHMAC(waiting).key])
