"""The GM's fines, awards and changes to lots. Each goes in the public log."""

from typing import Any

from django.contrib.auth.models import User

from auctions.bids import PUBLISHED, bids_are_published, catalogue_of
from auctions.moves import changing
from clubs.models import Club
from engine.clubs import Currency
from engine.market.limits import check_amount
from engine.market.lots import Lot, LotEdit
from engine.problems import Problem, Refused, refuse_errors
from engine.words import in_words
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game


def rulings_made(game: Game) -> int:
    """Changes with each fine or award, so a form that carries it can't be sent twice."""
    return game.entries.filter(cause_kind="gm").count()


def fine_or_award(
    club: Club, amount: int, currency: Currency, reason: str, *, fine: bool, by: User, seen: int
) -> str:
    """`seen` is `rulings_made` as the GM last saw it. Returns what was done, in words."""
    game, reason = club.game, " ".join(reason.split())
    refuse_errors(check_amount("amount", amount, currency, least=1))
    if not reason:
        raise Refused(Problem("reason", "Give a reason. Everyone will be able to read it."))
    with changing(game) as state:
        if seen != rulings_made(game):
            raise Refused("A fine or award has been made since you began. Check it isn't this one.")
        if not game.accounts.filter(currency=currency).exists():
            raise Refused(Problem("currency", f"No club in this game has any {currency}s."))
        side, cause = state.clubs[club.number], ("gm", state.session.number)
        before = side.balance(currency)
        if fine:
            state.fine(side, amount, currency, f"GM's fine: {reason}", cause)
        else:
            state.credit(side, amount, currency, f"GM's award: {reason}", cause)
        moved = abs(side.balance(currency) - before)
        if not moved:
            held = in_words(before, currency)
            limit = "can't be fined" if fine else "may hold no more"
            raise Refused(Problem("amount", f"{club} has {held}, and {limit}."))
        text = f"{club} was {'fined' if fine else 'awarded'} {in_words(moved, currency)}"
        if moved < amount:
            text += f" of {in_words(amount, currency)}, all it could {'pay' if fine else 'hold'}"
        text += f": {reason}"
        state.tell("Fines and awards", text, side)
        log(game, text, by)
        if club.manager:
            queue_mail(game, club.manager, "ruling", f"A {'fine' if fine else 'GM award'}", text)
    return text


def why_lots_are_fixed(game: Game) -> str | None:
    if bids_are_published(game):
        return PUBLISHED
    if game.bids.filter(turn=game.turn).exists():
        return "A club has sent bids, so the lots can no longer be changed."
    return None


def edit_lot(game: Game, number: int, edit: LotEdit, *, catalogue: str, by: User) -> None:
    """`catalogue` is of the lots that the GM saw, since an edit can renumber them."""
    with changing(game) as state:
        if reason := why_lots_are_fixed(game):
            raise Refused(reason)
        if catalogue != catalogue_of(state.lots):
            raise Refused("The lots have changed since you began. Choose this one again.")
        lot = next((lot for lot in state.lots if lot.number == number), None)
        was = lot and describe_lot(game, lot)
        game.rulebook.market.edit_lot(state, number, edit)
        if lot and (now := describe_lot(game, lot)) != was:
            text = f"A lot was changed from {was} to {now}."
            state.tell("Corrections", text)
            log(game, text, by)


def describe_lot(game: Game, lot: Lot[Any]) -> str:
    """Such as "Ray Frost (II/7 Mf)" or "3 CPs"."""
    if player := lot.player:
        age = game.rulebook.age_label(player.age)
        return f"{player.name} ({age}/{player.skill} {player.position})"
    return in_words(lot.cps, "CP")
