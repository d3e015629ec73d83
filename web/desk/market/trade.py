"""One trade's page, and the answers to an offer."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from auctions import deals, offers
from auctions.models import Offer
from auctions.state import load_state
from auctions.window import trade_window
from clubs.models import Club
from engine.problems import Refused
from engine.words import in_words
from web.common.requests import GameRequest, game_page, manager_page
from web.desk.market import consequences
from web.desk.market.trade_forms import AnswerForm


@never_cache
@game_page
def trade(request: GameRequest, number: int) -> HttpResponse:
    game, club = request.game, request.own_club
    offer = game.offers.select_related("proposer", "partner").filter(number=number).first()
    is_party = bool(club and offer and offers.offers_of(club).contains(offer))
    if offer is None or not (is_party or _outsider_may_read(request, offer)):
        if not request.http.user.is_authenticated:
            return redirect_to_login(request.http.get_full_path())
        raise Http404("There is no such trade, or it is private to two other clubs.")
    context: dict[str, object] = {"offer": offer, "sides": _sides(offer)}
    if club and is_party:
        context |= {
            "is_party": True,
            "is_partner": offer.partner == club,
            "counter": game.offers.filter(counters=number).first(),
            "form": AnswerForm(initial=AnswerForm.now(game)),
        }
        if offer.is_pending:
            state = load_state(game)
            context["window"] = trade_window(game, state, request.arrived, offer.trade)
            context["consequences"] = consequences.of_trade(club, state, offer.trade)
    return request.render("desk/market/trade.html", context)


@require_POST
@manager_page
def answer(request: GameRequest, club: Club, number: int) -> HttpResponse:
    offer = get_object_or_404(offers.offers_of(club), number=number)
    form, choice = AnswerForm(request.http.POST), request.http.POST.get("answer")
    try:
        if not form.is_valid() or choice not in ("accept", "decline", "withdraw"):
            raise Refused("That answer could not be read, so nothing was changed.")
        if choice == "accept":
            for text in deals.accept(club, *form.named, number, arrived=request.arrived):
                messages.warning(request.http, text)
        elif choice == "decline":
            offers.decline(club, number, form.cleaned_data["why"])
        else:
            offers.withdraw(club, number)
    except Refused as refusal:
        messages.error(request.http, refusal.reasons)
        return redirect(offer)
    offer.refresh_from_db()
    return show_outcome(request, offer)


def show_outcome(request: GameRequest, offer: Offer) -> HttpResponse:
    """Say what has just become of an offer. If the computer has countered, go to its counter."""
    counter = request.game.offers.filter(counters=offer.number).first()
    if offer.status == Offer.Status.LAPSED:
        instead = " This is its new offer." if counter else ""
        text = f"No trade was made, because {offer.proposer} no longer wants those terms.{instead}"
        messages.warning(request.http, text)
    elif counter:
        messages.info(request.http, f"{offer.partner} has made you a counter-offer.")
    elif offer.status == Offer.Status.DECLINED and offer.partner_computer:
        messages.info(request.http, f"{offer.partner} has declined your offer.")
    else:
        done = {"done": "The trade is done.", "agreed": "Agreed. It now goes to the GM."}
        messages.success(request.http, done.get(offer.status, f"The offer is {offer.status}."))
    return redirect(counter or offer)


def _outsider_may_read(request: GameRequest, offer: Offer) -> bool:
    return offer.is_public or (offer.status == Offer.Status.AGREED and request.is_gm)


def _sides(offer: Offer) -> list[dict[str, object]]:
    terms = offer.trade
    # An undo can free a player's number for someone else, so other offers show only their words.
    is_live = offer.is_pending or offer.made_in_turn is not None
    people = list(offer.game.players.filter(number__in=terms.people if is_live else ()))
    return [
        {
            "club": club,
            "words": words,
            "computer": computer,
            "people": [each for each in people if each.number in share.players + share.staff],
            "amounts": [in_words(n, currency) for currency, n in share.amounts.items() if n],
        }
        for club, share, words, computer in (
            (offer.proposer, terms.proposer, offer.proposer_gives, offer.proposer_computer),
            (offer.partner, terms.partner, offer.partner_gives, offer.partner_computer),
        )
    ]
