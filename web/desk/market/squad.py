"""Putting one of the reader's players on the transfer list, or letting him go."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from auctions import listings, releases
from auctions.models import Offer
from auctions.offers import offers_of
from auctions.state import load_state
from clubs.models import Club
from engine.problems import Refused
from web.common.forms import SessionForm, show_problems, showing_problems
from web.common.requests import GameRequest, manager_page
from web.desk.market import consequences
from web.desk.market.trade_forms import ListingForm


@never_cache
@manager_page
def let_go(request: GameRequest, club: Club, player: int) -> HttpResponse:
    game, state = request.game, load_state(request.game)
    try:
        parting = game.rulebook.market.parting(state, club.number, player)
    except Refused as refusal:
        return _redirect_with_error(request, refusal.reasons)
    leaver = state.clubs[club.number].player(player)
    assert leaver  # `parting` has refused anyone who is not at the club.
    form = SessionForm(request.posted, initial=SessionForm.now(game))
    if form.is_valid():
        try:
            spoiled = releases.let_go(club, *form.named, player, arrived=request.arrived)
        except Refused as refusal:
            form.renew(**SessionForm.now(game))
            show_problems(form, refusal)
        else:
            fee = f", for {parting.price:,}k" if parting.price else ""
            messages.success(request.http, f"{leaver.name} has gone to the non-league{fee}.")
            for text in spoiled:
                messages.warning(request.http, text)
            return redirect("desk:trades", game.slug)

    found = consequences.of_parting(club, state, player)
    pending = [] if found.obstacles else offers_of(club).filter(status__in=Offer.PENDING)
    context = {
        "form": form,
        "player": leaver,
        "parting": parting,
        "consequences": found,
        "lapsing": [offer for offer in pending if player in offer.trade.people],
    }
    return request.render("desk/market/let_go.html", context)


@never_cache
@manager_page
def advertise(request: GameRequest, club: Club, player: int) -> HttpResponse:
    person = club.players.filter(number=player).first()
    if person is None:
        return _redirect_with_error(request, f"That player is not at {club}.")
    if "remove" in request.http.POST:
        try:
            listings.unlist_player(club, player)
        except Refused as refusal:
            return _redirect_with_error(request, refusal.reasons)
        messages.success(request.http, f"{person} is off the transfer list.")
        return redirect("desk:trades", request.game.slug)
    listed = club.listings.filter(player=person).values("asking", "note").first()
    form = ListingForm(request.posted, initial=dict(listed or {}))
    if form.is_valid():
        with showing_problems(form):
            listings.list_player(club, player, **form.cleaned_data)
            messages.success(request.http, f"{person} is on the transfer list.")
            return redirect("public:transfer_list", request.game.slug)
    context = {"form": form, "player": person, "listed": listed}
    return request.render("desk/market/advertise.html", context)


def _redirect_with_error(request: GameRequest, why: str) -> HttpResponse:
    messages.error(request.http, why)
    return redirect("desk:trades", request.game.slug)
