"""What a club can expect to earn and pay in the rest of the season."""

from engine.market.rules import Expected
from engine.mswl.season.income import session_income, tax_due
from engine.mswl.state import Game


def outlook(game: Game, number: int) -> list[Expected]:
    """Income to the season's end, and the tax that the club would pay if it spent nothing."""
    club, expected = game.clubs[number], list[Expected]()
    for session in game.calendar:
        if session.kind != "regular" or session.number < game.session.number or not club.division:
            continue
        amount, reason = session_income(game, club)
        expected.append(Expected(session=session.number, amount=amount, reason=reason))
        if session.number == game.settings.calendar.tax_session:
            balance = max(0, club.cash - club.debt("k") + sum(each.amount for each in expected))
            tax, reason = tax_due(balance, game.settings.money)
            if tax:
                expected.append(Expected(session=session.number, amount=-tax, reason=reason))
    return expected
