"""Turning a row of the outbox into a message."""

from email.header import Header
from email.mime.image import MIMEImage
from typing import cast
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from clubs.models import ListedManager
from leagues.logo_images import mail_logo
from leagues.mail import subscription_of
from leagues.models import Mail
from leagues.models.mail import KINDS, OUT_OF_DATE, Kind, Queued
from leagues.pictures import read_picture
from messaging.letters import WRITERS, Context
from messaging.replies.letters import with_code

NO_ADDRESS = "Its reader has no address."
SWITCHED_OFF = "Its reader has switched that kind off."


class MailObsolete(Exception):
    """The mail is to be dropped, for the reason given."""


def make_message(mail: Mail) -> EmailMultiAlternatives:
    return _to_user(mail, mail.to) if mail.to else _invitation(mail)


def standard_headers(mail: Queued) -> dict[str, str]:
    """The id is the same at every attempt, so that a mailbox can tell a repeat after a crash."""
    host = urlsplit(settings.SITE_URL).hostname
    return {
        "Message-ID": f"<{mail.pk}.{mail.queued_at:%Y%m%d%H%M%S%f}@{host}>",
        "Auto-Submitted": "auto-generated",
    }


def _to_user(mail: Mail, user: User) -> EmailMultiAlternatives:
    if not (user.is_active and user.email):
        raise MailObsolete(NO_ADDRESS)
    subscription = subscription_of(mail.game, user)
    if mail.kind in subscription.off:
        raise MailObsolete(SWITCHED_OFF)
    context = WRITERS[mail.kind](mail) if mail.about else {}
    if context is None:
        raise MailObsolete(OUT_OF_DATE)
    link = settings.SITE_URL + reverse("desk:unsubscribe", args=[subscription.key, mail.kind])
    context |= {"unsubscribe": link, "kind_name": KINDS[cast(Kind, mail.kind)][0]}
    context = with_code(mail, context)
    message = _message(mail, user.email, mail.kind if mail.about else "plain", context)
    message.extra_headers["List-Unsubscribe"] = f"<{link}>"
    message.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return message


def _invitation(mail: Mail) -> EmailMultiAlternatives:
    live = mail.game.invitations.live().filter(pk=mail.about or 0)
    listed = ListedManager.objects.filter(invitation__in=live).first()
    if listed is None or listed.invitation is None:
        raise MailObsolete(OUT_OF_DATE)
    context = {"listed": listed, "to": listed.invitation.get_absolute_url()}
    return _message(mail, listed.email, "invitation", context)


def _message(mail: Mail, address: str, template: str, context: Context) -> EmailMultiAlternatives:
    site, logo = settings.SITE_URL, read_picture(mail.game, mail.game.logo)
    logo_id = f"{mail.game.logo}@farpost" if logo else ""
    context |= {
        "mail": mail,
        "game": mail.game,
        "heading": mail.subject.removeprefix(f"{mail.game}: "),
        "site": site,
        "logo_id": logo_id,
    }
    with timezone.override(mail.game.time_zone):
        text = render_to_string(f"mail/{template}.txt", context)
        html = render_to_string(f"mail/{template}.html", context)
    headers = standard_headers(mail)
    subject = mail.subject
    if code := context.get("code"):
        # A reply keeps the subject even if it drops the quote. Exchange needs its own header.
        subject += f" [{code}]"
        headers |= {"Reply-To": str(context["reply_to"]), "X-Auto-Response-Suppress": "All"}
    message = EmailMultiAlternatives(_as_typed(subject), text, to=[address], headers=headers)
    message.attach_alternative(html, "text/html")
    if logo:
        _attach_logo(message, logo, logo_id)
    return message


def _attach_logo(message: EmailMultiAlternatives, logo: bytes, content_id: str) -> None:
    """A link would not do. Mail readers block pictures from elsewhere, and can't log in."""
    image = MIMEImage(mail_logo(logo), "png")
    image.add_header("Content-ID", f"<{content_id}>")
    image.add_header("Content-Disposition", "inline", filename="logo.png")
    message.mixed_subtype = "related"
    message.attach(image)


def _as_typed(subject: str) -> str:
    """Encode a subject that looks encoded already, or a mail program would decode it."""
    return Header(subject, "utf-8").encode(linesep="") if "=?" in subject else subject
