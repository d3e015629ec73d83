"""The GM's fines, awards, refunds and changes to lots. Each goes in the public log."""

from typing import cast

from django.contrib.auth.models import User

from auctions.bids import PUBLISHED, bids_are_published, digest_of_lots
from auctions.moves import edit_state
from clubs.models import Club
from engine.clubs import AnyClub, Currency
from engine.game import AnyGame
from engine.market.limits import check_amount, debt_in_words, over_cap
from engine.market.lots import AnyLot, LotEdit
from engine.problems import Problem, Refused, refuse_errors
from engine.words import in_words
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game


def rulings_made(game: Game) -> int:
    """Count the fines and awards. A form carries this number, so that it can't be sent twice."""
    return game.entries.filter(cause_kind="gm").count()


def fine_or_award(
    club: Club, amount: int, currency: Currency, reason: str, *, fine: bool, by: User, seen: int
) -> str:
    """Fine a club or give it an award, and return a sentence that says what was done.

    `seen` is the value of `rulings_made` when the GM opened the form.
    """
    game, reason = club.game, " ".join(reason.split())
    refuse_errors(check_amount("amount", amount, currency, least=1))
    if not reason:
        raise Refused(Problem("reason", "Give a reason. Everyone will be able to read it."))
    with edit_state(game) as state:
        if seen != rulings_made(game):
            raise Refused("A fine or award has been made since you began. Check it isn't this one.")
        if not game.accounts.filter(currency=currency).exists():
            raise Refused(Problem("currency", f"No club in this game has any {currency}s."))
        side = _in_league(state, club)
        if fine:
            state.fine(side, amount, currency, f"GM's fine: {reason}", ("gm", state.session.number))
            done = f"fined {in_words(amount, currency)}"
        else:
            done = "awarded " + _pay(state, side, amount, currency, f"GM's award: {reason}")
        text = f"{club} was {done}: {reason}"
        if debt := debt_in_words(side, currency):
            text = f"{text.removesuffix('.')}.{debt}"
        _announce(state, club, "A fine" if fine else "A GM award", text, by)
    return text


def refund(game: Game, entry_id: int, by: User) -> str:
    """Give a whole fine back, once. As with any income, the club's debt is paid out of it first."""
    with edit_state(game) as state:
        fine = game.entries.filter(pk=entry_id, fine=True).select_related("club").first()
        if fine is None:
            raise Refused("There is no such fine. It may have been undone.")
        if game.refunds.filter(fine=fine).exists():
            raise Refused("That fine has already been refunded, so nothing was changed.")
        side, currency = _in_league(state, fine.club), cast(Currency, fine.currency)
        paid = _pay(state, side, fine.charged, currency, f"Refund of: {fine.reason}")
        game.refunds.create(turn=game.turn, fine=fine)
        text = f"{fine.club} was refunded {paid}: {fine.reason}"
        _announce(state, fine.club, "A refund", text, by)
    return text


def _in_league(state: AnyGame, club: Club) -> AnyClub:
    if club.number not in state.clubs:
        raise Refused(f"{club} has left the league.")
    return state.clubs[club.number]


def _pay(state: AnyGame, side: AnyClub, amount: int, currency: Currency, reason: str) -> str:
    """Credit a club, and return in words how much it received under the game's limit."""
    held = side.balance(currency)
    lost = over_cap(state, held - side.debt(currency) + amount, currency)
    if lost >= amount:
        text = f"{side.name} has {in_words(held, currency)}, and may hold no more."
        raise Refused(Problem("amount", text))
    state.credit(side, amount, currency, reason, ("gm", state.session.number))
    if lost:
        kept = in_words(amount - lost, currency)
        return f"{kept} of {in_words(amount, currency)}, all it could hold"
    return in_words(amount, currency)


def _announce(state: AnyGame, club: Club, subject: str, text: str, by: User) -> None:
    state.tell("Fines and awards", text, state.clubs[club.number])
    log(club.game, text, by, [club.number])
    if club.manager:
        queue_mail(club.game, club.manager, "ruling", subject, text)


def why_lots_are_fixed(game: Game) -> str | None:
    if bids_are_published(game):
        return PUBLISHED
    if game.bids.filter(turn=game.turn).exists():
        return "A club has sent bids, so the lots can no longer be changed."
    return None


def edit_lot(game: Game, number: int, edit: LotEdit, *, catalogue: str, by: User) -> None:
    """Change a lot. `catalogue` is the digest of the lots that the GM saw.

    The digest is checked because an edit can renumber the lots.
    """
    with edit_state(game) as state:
        if reason := why_lots_are_fixed(game):
            raise Refused(reason)
        if catalogue != digest_of_lots(state.lots):
            raise Refused("The lots have changed since you began. Choose this one again.")
        lot = next((lot for lot in state.lots if lot.number == number), None)
        was = lot and describe_lot(game, lot)
        game.rulebook.market.edit_lot(state, number, edit)
        if lot and (now := describe_lot(game, lot)) != was:
            text = f"A lot was changed from {was} to {now}."
            state.tell("Corrections", text)
            log(game, text, by)


def describe_lot(game: Game, lot: AnyLot) -> str:
    """Describe a lot, such as "Ray Frost (II/7 Mf)" or "3 CPs"."""
    if player := lot.player:
        age = game.rulebook.age_label(player.age)
        return f"{player.name} ({age}/{player.skill} {player.position})"
    return in_words(lot.cps, "CP")
