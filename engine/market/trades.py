"""Trades between two clubs: what each gives, and the exchange itself."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.characters import with_managers
from engine.clubs import BasePlayer, Currency, PlayerT
from engine.game import AnyGame, GameOf
from engine.journal import Transfer
from engine.market.limits import over_cap
from engine.namesakes import rename_if_namesake
from engine.words import in_list, in_words

AMOUNT_FIELDS: dict[Currency, str] = {"k": "cash", "CP": "cps"}
Worth = tuple[int, int]  # The value in k of what the proposer gives, and of what the partner gives.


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
    season: int  # The season in which it was offered. It lapses when that season ends.
    proposer: Share
    partner: Share

    @property
    def clubs(self) -> tuple[int, int]:
        return self.proposer.club, self.partner.club

    @property
    def people(self) -> tuple[int, ...]:
        """The numbers of all the players and staff who would move."""
        ours, theirs = self.proposer, self.partner
        return *ours.players, *ours.staff, *theirs.players, *theirs.staff

    def sides(self) -> tuple[tuple[str, Share, Share], ...]:
        """For each club: the name of its field, what it gives and what it gets."""
        return ("proposer", self.proposer, self.partner), ("partner", self.partner, self.proposer)


@dataclass(frozen=True, kw_only=True)
class Deal:
    """A trade that has been made, with the details that are needed to reverse it."""

    trade: Trade
    # What each club received, after Robin Hood. Here a share's `club` is the club that received it.
    arrived: tuple[Share, Share]
    worth: Worth  # The worth at the time of the trade.
    captains: tuple[int, ...] = ()  # Players who lost a captaincy by moving.

    @property
    def reversal(self) -> Trade:
        return replace(self.trade, proposer=self.arrived[0], partner=self.arrived[1])


def people(game: GameOf[PlayerT], share: Share) -> list[PlayerT]:
    """The players and staff in a share who are still at its club."""
    club = game.clubs[share.club]
    players = [player for player in club.players if player.number in share.players]
    return players + [member for member in club.staff if member.number in share.staff]


def describe(game: AnyGame, share: Share) -> str:
    """The share in words, such as "Pike, Frazer and 200k"."""
    parts = [person.name for person in people(game, share)]
    parts += [in_words(amount, currency) for currency, amount in share.amounts.items() if amount]
    return in_list(parts) if parts else "nothing"


def losses(game: AnyGame, gives: Share, gets: Share) -> dict[Currency, int]:
    """What Robin Hood would take of each amount that a club gets."""
    club = game.clubs[gives.club]
    lost = {}
    for currency, amount in gets.amounts.items():
        after = club.balance(currency) - club.debt(currency) - gives.amounts[currency] + amount
        lost[currency] = min(amount, over_cap(game, after, currency))
    return lost


def net_worth(trade: Trade, value: Callable[[Share], int]) -> Worth:
    """The worth of each share, without the cash that goes both ways.

    Otherwise a trade of 3,000k for 1,000k could hide a loan.
    """
    both_ways = min(trade.proposer.cash, trade.partner.cash)
    return value(trade.proposer) - both_ways, value(trade.partner) - both_ways


def note_departure(game: AnyGame, person: BasePlayer, club: int) -> None:
    """Remember the club that he leaves, since going back to it soon would be a loan."""
    person.former_clubs.append(club)
    if game.session.follows_last_match:
        person.close_season_clubs.append(club)


def make(game: AnyGame, trade: Trade, worth: Worth) -> Deal:
    """Carry out a trade that has passed its checks."""
    arrived = []
    for _, gives, gets in trade.sides():
        lost = losses(game, gives, gets)
        arrived.append(
            replace(gets, club=gives.club, cash=gets.cash - lost["k"], cps=gets.cps - lost["CP"])
        )
        for person in people(game, gives):
            note_departure(game, person, gives.club)
    _exchange(game, trade, (trade.partner, trade.proposer), "Trade")
    return Deal(trade=trade, arrived=(arrived[0], arrived[1]), worth=worth)


def reverse(game: AnyGame, deal: Deal) -> None:
    """Each club returns what it received, and gets back all that it gave."""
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
    news = with_managers(news, game.name_offset, first, second)
    # Both pay before either is paid, so that Robin Hood sees only the final balances.
    for _, gives, gets in trade.sides():
        giver, taker = game.clubs[gives.club], game.clubs[gets.club]
        for currency, amount in gives.amounts.items():
            game.debit(
                giver, amount, currency, f"{what} with {taker.name}", ("trade", trade.number)
            )
        moving = people(game, gives)
        # A transfer has a fee only if one person was sold for cash alone.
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
    # Rename after all the moves, because two players with the same name may have been swapped.
    for _, gives, gets in trade.sides():
        taker = game.clubs[gets.club]
        for player in [each for each in taker.players if each.number in gives.players]:
            rename_if_namesake(game, taker, player)
    for club, other, share in ((first, second, credits[0]), (second, first, credits[1])):
        for currency, amount in share.amounts.items():
            game.credit(
                club, amount, currency, f"{what} with {other.name}", ("trade", trade.number)
            )
    game.tell("Trades", news, first)
    game.tell("Trades", news, second, audience="club")
