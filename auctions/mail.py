"""Mail about trades."""

from django.conf import settings

from auctions.models import Offer
from clubs.models import Club
from leagues.mail import queue_mail


def letter(offer: Offer, news: str) -> str:
    terms = f"The terms: {offer.summary}."
    parts = (news, offer.why, terms, settings.SITE_URL + offer.get_absolute_url())
    return "\n\n".join(filter(None, parts))


def write_to(club: Club, offer: Offer, subject: str, news: str = "") -> None:
    if club.manager:
        queue_mail(offer.game, club.manager, "trade", subject, letter(offer, news or f"{subject}."))


def write_to_both(offer: Offer, subject: str) -> None:
    for club in (offer.proposer, offer.partner):
        write_to(club, offer, subject)
