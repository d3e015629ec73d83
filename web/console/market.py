"""The console's pages for the market: lots and trades."""

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from auctions import deals, rulings
from auctions.bids import digest_of_lots
from auctions.lopsided import is_for_another_gm, lopsidedness
from auctions.models import Offer
from auctions.offers import check_offer
from auctions.state import load_state
from engine.market.lots import LotEdit
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, button_response, form_response, gm_page


@gm_page
def lots(request: GameRequest) -> HttpResponse:
    game = request.game
    context = {"lots": load_state(game).lots, "fixed": rulings.why_lots_are_fixed(game)}
    return request.render("console/lots.html", context | {"title": "Auction lots"})


@gm_page
def edit_lot(request: GameRequest, number: int) -> HttpResponse:
    game, state = request.game, load_state(request.game)
    lot = next((lot for lot in state.lots if lot.number == number), None)
    if lot is None:
        raise Http404("That lot is not in this session's auction.")
    form = forms.Form(request.posted)
    form.fields["catalogue"] = forms.CharField(
        widget=forms.HiddenInput, initial=digest_of_lots(state.lots)
    )
    for part, allowed in vars(game.rulebook.market.lot_ranges(state, lot)).items():
        if allowed:
            label = game.rulebook.age_label if part == "age" else str
            form.fields[part] = forms.TypedChoiceField(
                label="CPs" if part == "cps" else part.title(),
                choices=[(value, label(value)) for value in allowed],
                coerce=str if part == "position" else int,
                initial=getattr(lot.player or lot, part),
            )

    def act() -> str:
        data = form.cleaned_data
        catalogue = data.pop("catalogue")
        rulings.edit_lot(game, number, LotEdit(**data), catalogue=catalogue, by=request.user)
        return "The lot has been changed."

    title = f"Change {rulings.describe_lot(game, lot)}"
    intro = "The change goes in the public log."
    return form_response(
        request, form, act, then="admin:lots", title=title, intro=intro, button="Save"
    )


@gm_page
def trades(request: GameRequest) -> HttpResponse:
    game = request.game
    offers = game.offers.select_related("proposer", "partner")
    agreed = list(offers.filter(status=Offer.Status.AGREED).reverse())
    state = load_state(game)
    context = {
        "title": "Trades",
        "agreed": [
            {
                "offer": offer,
                "problems": check_offer(game, state, offer.trade),
                "lopsided": lopsidedness(game, state, offer.trade),
                "is_for_another": is_for_another_gm(game, state, offer.trade, request.user),
            }
            for offer in agreed
        ],
        "made": offers.filter(status=Offer.Status.DONE, season=state.season),
    }
    return request.render("console/trades.html", context)


@gm_page
def approve_trade(request: GameRequest, number: int) -> HttpResponse:
    def act() -> str:
        deals.approve(request.game, number, request.user)
        return f"Trade {number} is done."

    return button_response(request, act, "admin:trades")


@gm_page
def overrule_trade(request: GameRequest, number: int, verb: str) -> HttpResponse:
    overrule, intro = {
        "Veto": (deals.veto, "Its terms become public, with your reason."),
        "Reverse": (deals.reverse, "Each club hands back what it got, if it still can."),
    }[verb]
    seen = request.game.offers.filter(status__in=[*Offer.PUBLIC, Offer.Status.AGREED])
    offer = get_object_or_404(seen, number=number)
    form = ReasonForm(request.posted)

    def act() -> str:
        overrule(request.game, number, form.cleaned_data["reason"], request.user)
        return f"{offer} has been overruled, and both clubs have been told."

    return form_response(
        request,
        form,
        act,
        then="admin:trades",
        title=f"{verb} trade {number}",
        intro=f"The terms: {offer.summary}. {intro}",
        button=f"{verb} the trade",
        danger=True,
    )
