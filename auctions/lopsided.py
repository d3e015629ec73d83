"""Which trades are lopsided, and which GMs may rule on them."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from auctions.models import Offer
from auctions.state import read_sales
from engine.game import AnyGame
from engine.market.lopsided import why_lopsided
from engine.market.team_lots import as_deals
from engine.market.trades import Deal, Trade
from leagues.documents import from_data
from leagues.models import Game


def deals_this_season(game: Game) -> list[Deal]:
    """The trades that stand, and the players that clubs have sold each other at auction."""
    season = game.open_session.season
    made = game.offers.filter(status=Offer.Status.DONE, season=season).order_by("number")
    sales = read_sales(game.sales.filter(lot__season=season).order_by("lot__number"))
    return [from_data(Deal, deal) for deal in made.values_list("deal", flat=True)] + as_deals(sales)


def lopsidedness(game: Game, state: AnyGame, trade: Trade) -> str | None:
    """Why a proposed trade is lopsided, or None if it is not. This reads only public deals."""
    if game.is_solo:  # There is nobody for it to be unfair to.
        return None
    deals = [each for each in deals_this_season(game) if set(each.trade.clubs) == set(trade.clubs)]
    return why_lopsided(state, trade, game.rulebook.market.worth(state, trade), deals)


def impartial_gms(game: Game, trade: Trade) -> QuerySet[User]:
    """The GMs who manage neither of the trade's clubs."""
    managed = game.clubs.filter(number__in=trade.clubs).exclude(manager=None)
    return game.gms.filter(is_active=True).exclude(pk__in=managed.values("manager"))


def is_for_another_gm(game: Game, state: AnyGame, trade: Trade, gm: User) -> bool:
    """Whether this GM must leave their own lopsided trade to another of the game's GMs."""
    others = list(impartial_gms(game, trade))
    return bool(others and gm not in others and lopsidedness(game, state, trade))


def what_follows(game: Game, trade: Trade) -> str:
    """Tell the two managers what will happen to a lopsided trade after it is accepted."""
    if not impartial_gms(game, trade).exists():
        return "No GM is outside it, so it is marked as lopsided in the public log."
    if game.trades_need_approval:
        return "It waits for the GM, as every trade does."
    return "It waits for the GM, and is made at the next deadline if the GM has not answered."
