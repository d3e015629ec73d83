"""What a trade or a release would do to a club, shown before its manager commits to it."""

from dataclasses import dataclass, field

from auctions.lopsided import lopsidedness, what_follows
from auctions.moves import spoiled_orders
from auctions.offers import check_own_offer
from clubs.models import Club
from engine.game import AnyGame
from engine.market.trades import Trade
from engine.problems import Problem
from engine.words import in_words, session_name


@dataclass
class Consequences:
    problems: list[Problem]
    spoiled: list[str] = field(default_factory=list)  # A line for each session's orders.
    holdings: list[str] = field(default_factory=list)  # What the club would have afterwards.

    @property
    def obstacles(self) -> list[str]:
        return [each.message for each in self.problems if not each.warning]

    @property
    def warnings(self) -> list[str]:
        return [each.message for each in self.problems if each.warning] + self.spoiled


def of_trade(club: Club, state: AnyGame, trade: Trade) -> Consequences:
    game, problems = club.game, check_own_offer(club, state, trade)
    if not all(each.warning for each in problems):
        return Consequences(problems)
    if lopsided := lopsidedness(game, state, trade):
        problems.append(Problem("", f"{lopsided} {what_follows(game, trade)}", warning=True))
    after = state.copy()
    game.rulebook.market.make_trade(after, trade, None)
    return _compare(club, state, after, problems)


def of_parting(club: Club, state: AnyGame, player: int) -> Consequences:
    market = club.game.rulebook.market
    problems = list(market.parting(state, club.number, player).problems)
    if not all(each.warning for each in problems):
        return Consequences(problems)
    after = state.copy()
    market.let_go(after, club.number, player)
    return _compare(club, state, after, problems)


def _compare(club: Club, before: AnyGame, after: AnyGame, problems: list[Problem]) -> Consequences:
    game, own = club.game, after.clubs[club.number]
    spoiled = [
        f"It spoils your orders for {session_name(version.session)}. {faults}"
        for version, faults in spoiled_orders(game, before, after, [club.number])
    ]
    holdings = [f"{len(own.players)} players"]
    for currency in game.rulebook.market.CURRENCIES:
        debt = own.debt(currency)
        holdings.append(
            f"a debt of {in_words(debt, currency)}"
            if debt
            else in_words(own.balance(currency), currency)
        )
    return Consequences(problems, spoiled, holdings)
