"""Mail about trades, and about the players that clubs put up for auction."""

from django.conf import settings
from django.urls import reverse

from auctions.models import Offer
from clubs.models import Club
from engine.game import AnyGame
from engine.market.catalogue import lot_name
from leagues.mail import queue_mail
from leagues.models import Game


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


def tell_bidders_of_team_lots(game: Game, before: AnyGame, after: AnyGame) -> None:
    """Write to everyone who has sent bids, so that the outbox doesn't show who bid for what."""
    was, now = ({lot.number: lot for lot in each.lots if lot.seller} for each in (before, after))
    lines = [f"{lot_name(lot)} has been added." for n, lot in now.items() if n not in was]
    lines += [
        f"{lot_name(lot)} has been withdrawn, and any bid for him has lapsed."
        for number, lot in was.items()
        if number not in now
    ]
    if not lines:
        return
    link = settings.SITE_URL + reverse("desk:bids", args=[game.slug])
    text = "\n\n".join([*lines, "Your bids for the other lots stand.", link])
    sellers = {(was | now)[number].seller for number in was.keys() ^ now.keys()}
    bidders = game.clubs.filter(pk__in=game.bids.filter(turn=game.turn).values("club"))
    for club in bidders.select_related("manager"):
        if club.manager and {club.number} != sellers:
            queue_mail(game, club.manager, "trade", "The auction's lots have changed", text)
