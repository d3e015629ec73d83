"""Trades between two clubs: the checks that both games make, and the exchange itself."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from engine.clubs import Club, Currency
from engine.game import AnyGame, in_words
from engine.journal import Transfer
from engine.market_limits import check_amount, check_squad_size, over_cap
from engine.problems import Problem

AMOUNT_FIELDS: dict[Currency, str] = {"k": "cash", "CP": "cps"}
MOST_PEOPLE = 100  # From one club in one trade: more than any club has.


@dataclass(frozen=True, kw_only=True)
class Share:
    """What one club gives."""

    club: int
    players: tuple[int, ...] = ()
    staff: tuple[int, ...] = ()
    cash: int = 0
    cps: int = 0

    @property
    def amounts(self) -> dict[Currency, int]:
        return {"k": self.cash, "CP": self.cps}

    @property
    def is_empty(self) -> bool:
        return not (self.players or self.staff or self.cash or self.cps)


@dataclass(frozen=True, kw_only=True)
class Trade:
    number: int  # Unique in the game. Ledger lines give it as their cause.
    season: int  # In which it was offered. It lapses when that season ends.
    proposer: Share
    partner: Share

    @property
    def people(self) -> tuple[int, ...]:
        """The numbers of all the players and staff who would move."""
        ours, theirs = self.proposer, self.partner
        return *ours.players, *ours.staff, *theirs.players, *theirs.staff

    def sides(self) -> tuple[tuple[str, Share, Share], ...]:
        """For each club: its field, what it gives and what it gets."""
        return ("proposer", self.proposer, self.partner), ("partner", self.partner, self.proposer)


@dataclass(frozen=True, kw_only=True)
class Deal:
    """A trade that has been made, with what it takes to reverse it."""

    trade: Trade
    # What arrived of each share, after Robin Hood. Its `club` is the club that received it.
    arrived: tuple[Share, Share]
    captains: tuple[int, ...] = ()  # Players who lost a captaincy by moving.

    @property
    def reversal(self) -> Trade:
        return replace(self.trade, proposer=self.arrived[0], partner=self.arrived[1])


def people(game: AnyGame, share: Share) -> list[Any]:
    """The players and staff in a share that are at its club."""
    club = game.clubs[share.club]
    players = [player for player in club.players if player.number in share.players]
    return players + [member for member in club.staff if member.number in share.staff]


def describe(game: AnyGame, share: Share) -> str:
    """Such as "Pike, Frazer and 200k"."""
    parts = [person.name for person in people(game, share)]
    parts += [in_words(amount, currency) for currency, amount in share.amounts.items() if amount]
    if len(parts) > 1:
        return f"{', '.join(parts[:-1])} and {parts[-1]}"
    return parts[0] if parts else "nothing"


def why_paused(hours: int, time_left: timedelta | None) -> str | None:
    if hours and time_left is not None and time_left < timedelta(hours=hours):
        return f"Trading pauses {hours} hours before the deadline, until the session has run."
    return None


def why_not_partners(game: AnyGame, club: int, other: int) -> str | None:
    if club == other:
        return "A club can't trade with itself."
    for number in (club, other):
        if number not in game.clubs:
            return f"There is no club {number} in this game."
        if game.clubs[number].seat == "non-league":
            return f"{game.clubs[number].name} is a non-league club, and never trades."
    return None


def why_lapsed(game: AnyGame, trade: Trade) -> str | None:
    """Why an offer can never be taken up: its season is over, or someone in it has gone."""
    if trade.season != game.season:
        return f"Season {trade.season} is over, and unfinished trades are purged."
    for _, gives, _ in trade.sides():
        club = game.clubs[gives.club]
        for numbers, group in ((gives.players, club.players), (gives.staff, club.staff)):
            for problem in _check_people(game, "", club, numbers, group):
                return problem.message
    return None


def check_shares(game: AnyGame, trade: Trade, currencies: tuple[Currency, ...]) -> list[Problem]:
    """Whether each club has what it gives. The other checks assume that this found nothing."""
    if reason := why_not_partners(game, trade.proposer.club, trade.partner.club):
        return [Problem("", reason)]
    if trade.season != game.season:
        return [Problem("", f"This trade is from season {trade.season}, which is over.")]
    problems: list[Problem] = []
    for side, gives, _ in trade.sides():
        club = game.clubs[gives.club]
        problems += _check_people(game, f"{side}.players", club, gives.players, club.players)
        problems += _check_people(game, f"{side}.staff", club, gives.staff, club.staff)
        for currency, amount in gives.amounts.items():
            field = f"{side}.{AMOUNT_FIELDS[currency]}"
            if malformed := check_amount(field, amount, currency):
                problems += malformed
            elif amount and currency not in currencies:
                problems.append(Problem(field, f"{currency}s can't be traded in this game."))
            elif amount > club.balance(currency):
                held, owed = in_words(club.balance(currency), currency), in_words(amount, currency)
                problems.append(Problem(field, f"{club.name} has {held}, so can't give {owed}."))
    return problems


def _check_people(
    game: AnyGame, field: str, club: Club[Any], numbers: tuple[int, ...], group: list[Any]
) -> Iterator[Problem]:
    if len(numbers) > MOST_PEOPLE:
        yield Problem(field, f"A club can give at most {MOST_PEOPLE} people in one trade.")
        return
    held = {person.number: person.name for person in group}
    among = "on the staff" if group is club.staff else "a player"
    for number in dict.fromkeys(numbers):
        if number not in held:
            name = next((p.name for p in game.everyone() if p.number == number), None)
            yield Problem(
                field, f"{name or 'Someone in this trade'} is not {among} at {club.name}."
            )
        elif numbers.count(number) > 1:
            yield Problem(field, f"{held[number]} is in this trade more than once.")


def check_terms(
    game: AnyGame, trade: Trade, why_not_tradable: Callable[[Any, Any], str | None]
) -> Iterator[Problem]:
    """Whether each person may move, and whether the trade is a loan by another name."""
    if trade.proposer.is_empty and trade.partner.is_empty:
        yield Problem("", "There is nothing in this trade.")
        return
    for side, gives, gets in trade.sides():
        giver, taker = game.clubs[gives.club], game.clubs[gets.club]
        for person in people(game, gives):
            is_player = person.number in gives.players
            field = f"{side}.{'players' if is_player else 'staff'}"
            if is_player and (reason := why_not_tradable(game, person)):
                yield Problem(field, reason)
            if taker.number in person.former_clubs:
                yield Problem(
                    field,
                    f"{person.name} left {taker.name} this season or just before it. Going back "
                    "would be a loan, and loans are not allowed.",
                )
        if gets.is_empty:
            yield Problem(
                side,
                f"{giver.name} gets nothing in return. Loans and delayed payments are not "
                "allowed, so this is a gift.",
                warning=True,
            )


def squad_sizes(game: AnyGame, trade: Trade, fewest: int, most: int) -> Iterator[Problem]:
    for side, gives, gets in trade.sides():
        club = game.clubs[gives.club]
        if reason := check_squad_size(club, len(gets.players) - len(gives.players), fewest, most):
            yield Problem(f"{side}.players", reason)


def robin_hood(game: AnyGame, trade: Trade) -> Iterator[Problem]:
    """A warning for whatever a club would lose above the game's caps."""
    for side, gives, gets in trade.sides():
        club = game.clubs[gives.club]
        for currency, lost in _losses(game, gives, gets).items():
            if lost:
                limit = in_words(game.cap(currency) or 0, currency)
                yield Problem(
                    side,
                    f"Robin Hood: {club.name} would lose {in_words(lost, currency)} above the "
                    f"limit of {limit}.",
                    warning=True,
                )


def _losses(game: AnyGame, gives: Share, gets: Share) -> dict[Currency, int]:
    club = game.clubs[gives.club]
    losses = {}
    for currency, amount in gets.amounts.items():
        after = club.balance(currency) - gives.amounts[currency] + amount
        losses[currency] = min(amount, over_cap(game, after, currency))
    return losses


def make(game: AnyGame, trade: Trade) -> Deal:
    """Carry out a trade that has passed its checks."""
    arrived = []
    for _, gives, gets in trade.sides():
        lost = _losses(game, gives, gets)
        arrived.append(
            replace(gets, club=gives.club, cash=gets.cash - lost["k"], cps=gets.cps - lost["CP"])
        )
        for person in people(game, gives):
            person.former_clubs.append(gives.club)
            if game.session.kind in ("awards", "auction"):
                person.close_season_clubs.append(gives.club)
    _exchange(game, trade, (trade.partner, trade.proposer), "Trade")
    return Deal(trade=trade, arrived=(arrived[0], arrived[1]))


def reverse(game: AnyGame, deal: Deal) -> None:
    """Each club hands back what reached it, and gets back all that it gave."""
    for _, gives, gets in deal.reversal.sides():
        for person in people(game, gives):
            for left in (person.former_clubs, person.close_season_clubs):
                left[:] = [club for club in left if club != gets.club]
    _exchange(game, deal.reversal, (deal.trade.proposer, deal.trade.partner), "Reversed trade")


def _exchange(game: AnyGame, trade: Trade, credits: tuple[Share, Share], what: str) -> None:
    first, second = game.clubs[trade.proposer.club], game.clubs[trade.partner.club]
    news = (
        f"{what}: {first.name} sent {describe(game, trade.proposer)} to {second.name} "
        f"for {describe(game, trade.partner)}."
    )
    # Both pay before either is paid, so that Robin Hood sees only the final balances.
    for _, gives, gets in trade.sides():
        giver, taker = game.clubs[gives.club], game.clubs[gets.club]
        for currency, amount in gives.amounts.items():
            game.debit(
                giver, amount, currency, f"{what} with {taker.name}", ("trade", trade.number)
            )
        moving = people(game, gives)
        # Only a straight sale of one person has a fee that can be called his.
        is_sale = len(moving) == 1 and not (gives.cps or gets.players or gets.staff or gets.cps)
        for person in moving:
            if person.number in gives.players:
                giver.players.remove(person)
                taker.sign(person)
            else:
                giver.staff.remove(person)
                taker.staff.append(person)
                taker.staff.sort(key=lambda each: each.number)
            game.journal.transfers.append(
                Transfer(
                    kind="trade",
                    player=person.number,
                    seller=giver.number,
                    buyer=taker.number,
                    price=max(0, gets.cash - gives.cash) if is_sale else 0,
                    trade=trade.number,
                )
            )
    for club, other, share in ((first, second, credits[0]), (second, first, credits[1])):
        for currency, amount in share.amounts.items():
            game.credit(
                club, amount, currency, f"{what} with {other.name}", ("trade", trade.number)
            )
    game.tell("Trades", news, first)
    game.tell("Trades", news, second, audience="club")
