"""A manager's offers, and the form that makes one."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from auctions.computer_trading import choose_computer_offers
from auctions.models import Offer
from auctions.offers import offers_of, open_offers_from, trading_seats, why_no_offers
from auctions.proposals import just_made, propose, standing_offer, why_no_answer
from auctions.state import load_season, load_state
from auctions.window import barred_partners, trade_window
from clubs.models import Club
from clubs.seats import present_tenure
from engine.characters import character
from engine.game import AnyGame
from engine.market.trades import Share, Trade
from engine.problems import Refused, refuse_errors
from players.positions import in_squad_order
from web.common.forms import show_problems
from web.common.requests import GameRequest, game_page, manager_page
from web.common.url_params import chosen_number
from web.desk.market import consequences
from web.desk.market.trade import show_outcome
from web.desk.market.trade_forms import OfferForm

JUST_MADE = "You have just made that deal, so it was not made again."


@never_cache
@game_page
def trades(request: GameRequest) -> HttpResponse:
    game, club = request.game, request.own_club
    if club is None:
        return redirect("public:deals", game.slug)
    pending = list(offers_of(club).filter(status__in=Offer.PENDING))
    to_answer = [o for o in pending if o.partner == club and o.status == Offer.Status.OPEN]
    settled = offers_of(club).exclude(status__in=Offer.PENDING)
    squad = in_squad_order(game.rules, club.players.select_related("listing"))
    offered = chosen_number(request, "player")
    traders = game.clubs.filter(active=True, seat__in=trading_seats(game))
    others = list(traders.exclude(pk=club.pk).order_by("-seat", "name"))
    state = load_season(game)
    barred = barred_partners(game, state, club, others)
    rivals = [other for other in others if other.number in barred]
    context = {
        "to_answer": to_answer,
        "waiting": [offer for offer in pending if offer not in to_answer],
        "page_obj": request.page_of(settled, 10),
        "partners": [other for other in others if other not in rivals],
        "rivals": rivals,
        "tenure": present_tenure(club) if game.computer_trades else None,
        "squad": squad,
        "offered": next((player for player in squad if player.number == offered), None),
        "window": trade_window(game, state, request.arrived),
    }
    return request.render("desk/market/trades.html", context)


@require_POST
@manager_page
def computer_offers(request: GameRequest, club: Club) -> HttpResponse:
    choice = request.http.POST.get("offers")
    try:
        if choice not in ("on", "off"):
            raise Refused("That choice could not be read, so nothing was changed.")
        choose_computer_offers(club, wanted=choice == "on")
    except Refused as refusal:
        messages.error(request.http, refusal.reasons)
    else:
        will = "may make you offers again" if choice == "on" else "will make you no more offers"
        messages.success(request.http, f"Computer clubs {will}.")
    return redirect("desk:trades", request.game.slug)


@never_cache
@manager_page
def make_offer(request: GameRequest, club: Club) -> HttpResponse:
    """The URL has `?with=CLUB` and an optional `&player=PLAYER`.

    Or else it has `?counter=OFFER`, or `?again=OFFER` to start from an earlier offer's terms.
    """
    game, state = request.game, load_state(request.game)
    initial: dict[str, object] = {**OfferForm.now(game)}
    partner, countered = chosen_number(request, "with"), None
    if number := chosen_number(request, "counter"):
        countered = offers_of(club).filter(number=number, partner=club).first()
        if countered is None:
            raise Http404("No such offer has been made to your club.")
        partner = countered.proposer.number
        initial |= OfferForm.showing("proposer", countered.trade.partner)
        initial |= OfferForm.showing("partner", countered.trade.proposer)
    elif number := chosen_number(request, "again"):
        earlier = offers_of(club).filter(number=number, proposer=club).first()
        if earlier is None:
            raise Http404("Your club has made no such offer.")
        partner = earlier.partner.number
        for side, share, _ in earlier.trade.sides():
            initial |= OfferForm.showing(side, share)
    elif player := chosen_number(request, "player"):
        sides, groups = ("proposer", "partner"), ("players", "staff")
        initial |= {f"{side}.{group}": [player] for side in sides for group in groups}
        listed = game.listings.filter(player__number=player, club__seat=Club.Seat.COMPUTER)
        initial["proposer.cash"] = listed.values_list("asking", flat=True).first()
    if partner is None:
        return redirect("desk:trades", game.slug)
    if reason := _why_no_form(request, state, club, partner):
        messages.error(request.http, reason)
        return redirect("desk:trades", game.slug)

    clubs = club.number, partner
    form = OfferForm(request.posted, game, state, clubs, initial=initial)
    warnings: list[str] = []
    if form.is_valid():
        try:
            warnings = _warnings(club, state, form, countered)
            if not warnings or form.cleaned_data["warned"] == " ".join(warnings):
                return _send(request, club, form, countered)
            form.renew(warned=" ".join(warnings))
        except Refused as refusal:
            form.renew(**OfferForm.now(game))
            show_problems(form, refusal)
    elif form.is_bound:
        # After a second tap the form is not valid, because its players have changed clubs.
        for made in just_made(club).filter(partner__number=partner):
            if made.trade.people and form.ticked() == set(map(str, made.trade.people)):
                messages.info(request.http, JUST_MADE)
                return redirect(made)
    is_computer = state.clubs[partner].seat == "computer"
    context = {
        "form": form,
        "partner": state.clubs[partner],
        "computer": character(state.name_offset, partner) if is_computer else None,
        "countered": countered,
        "warnings": warnings if not form.errors else [],
        "window": trade_window(game, state, request.arrived),
    }
    return request.render("desk/market/offer_form.html", context)


def _why_no_form(request: GameRequest, state: AnyGame, club: Club, partner: int) -> str | None:
    game = request.game
    never = why_no_offers(game, state, club.number, partner)
    # A form that was posted is shown again with the reason, so that what was typed is kept.
    if request.posted is not None:
        return never
    shares = {"proposer": Share(club=club.number), "partner": Share(club=partner)}
    blank = Trade(number=0, season=state.season, **shares)
    closed = game.rulebook.market.why_closed(state, None)
    return closed or never or why_no_answer(game, state, blank, request.arrived)


def _warnings(club: Club, state: AnyGame, form: OfferForm, countered: Offer | None) -> list[str]:
    """Warnings to show before the offer is sent, because it is binding from then on."""
    gives, gets = form.share("proposer"), form.share("partner")
    trade = Trade(number=0, season=state.season, proposer=gives, partner=gets)
    is_computer = state.clubs[gets.club].seat == "computer"
    if is_computer and standing_offer(club, gives, gets, countered.number if countered else None):
        return []
    found = consequences.of_trade(club, state, trade)
    refuse_errors(found.problems)
    # An offer that the computer turns down changes nothing, so it needs no warning.
    if is_computer and club.game.rulebook.market.answer_offer(state, trade).verdict != "accept":
        return []
    warnings = found.warnings
    for other in open_offers_from(club):
        same_terms = (other.trade.proposer, other.trade.partner) == (gives, gets)
        if not same_terms and set(other.trade.people) & set(trade.people):
            warnings.append(
                f"Someone in this offer is also in your offer to {other.partner}. "
                "If either is accepted, the other lapses."
            )
    return list(dict.fromkeys(warnings))


def _send(
    request: GameRequest, club: Club, form: OfferForm, countered: Offer | None
) -> HttpResponse:
    shares = form.share("proposer"), form.share("partner")
    counters = countered.number if countered else None
    standing = standing_offer(club, *shares, counters)
    offer = propose(
        club,
        *form.named,
        *shares,
        arrived=request.arrived,
        message=form.cleaned_data.get("message", "").replace("\r\n", "\n"),
        counters=counters,
    )
    if offer.partner_computer and offer != standing:
        return show_outcome(request, offer)
    if offer.partner_computer:
        messages.info(request.http, JUST_MADE)
    elif offer != standing:
        messages.success(request.http, f"Your offer has been sent to {offer.partner}.")
    elif offer.message != standing.message:
        messages.success(request.http, "That offer already stands. Your new message has been sent.")
    else:
        messages.info(request.http, "That offer already stands, so nothing more was sent.")
    return redirect(offer)
