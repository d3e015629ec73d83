"""Session income, the participation bonus and tax (sections 12 and 13), and a club's outlook."""

from engine.competitions.names import division_name
from engine.market.rules import Expected
from engine.mswl.clubs import Club
from engine.mswl.optional.marketing_manager import marketing_income
from engine.mswl.settings import MoneySettings, Settings
from engine.mswl.state import Game
from engine.season.participation import Rates


def session_income(game: Game, club: Club) -> list[tuple[int, str]]:
    """Each payment that the club gets in a regular session, and its reason for the ledger."""
    amount = game.settings.money.session_income[club.division - 1]
    reason = f"{division_name(game, club.league, club.division)} income"
    return [(amount, reason), *marketing_income(game, club, amount)]


def pay_income(game: Game, club: Club) -> None:
    for amount, reason in session_income(game, club):
        game.credit(club, amount, "k", reason)


def participation_rates(settings: Settings) -> Rates:
    return Rates(
        pay=settings.money.participation,
        most=settings.money.most_participation,
        lengths=settings.money.paid_post_lengths,
        unpaid_sessions=("play-off", "auction"),
    )


def tax_due(balance: int, money: MoneySettings) -> tuple[int, str]:
    """The tax on the whole balance, rounded down, and its reason for the ledger."""
    _, rate = max((band for band in money.tax_bands if balance >= band[0]), default=(0, 0))
    return balance * rate // 100, f"Tax at {rate}%"


def collect_tax(game: Game, club: Club) -> None:
    amount, reason = tax_due(club.cash, game.settings.money)
    if amount:
        game.tell("Tax", f"{club.name} paid {amount:,}k in tax on {club.cash:,}k.", club)
        game.debit(club, amount, "k", reason)


def outlook(game: Game, number: int) -> list[Expected]:
    """Income to the season's end, and the tax that the club would pay if it spent nothing."""
    club, expected = game.clubs[number], list[Expected]()
    for session in game.calendar:
        if session.kind != "regular" or session.number < game.session.number or not club.division:
            continue
        for amount, reason in session_income(game, club):
            expected.append(Expected(session=session.number, amount=amount, reason=reason))
        if session.number == game.settings.calendar.tax_session:
            balance = max(0, club.cash - club.debt("k") + sum(each.amount for each in expected))
            tax, reason = tax_due(balance, game.settings.money)
            if tax:
                expected.append(Expected(session=session.number, amount=-tax, reason=reason))
    return expected
