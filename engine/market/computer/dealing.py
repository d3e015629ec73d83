"""What computer clubs do of their own accord: deals with each other, listings and offers.

None of it uses the session's seed. So it tells nobody anything about sealed bids, and a session
that is undone and run again comes out the same.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Generic, Literal, TypeVar

from engine.bases import BaseSettings
from engine.clubs import PlayerT
from engine.dice import Dice
from engine.game import AnyGame
from engine.market import team_lots
from engine.market.computer.answers import why_not_with_this_squad
from engine.market.computer.terms import ComputerTrade, ComputerTrading
from engine.market.computer.valuation import Appraisal, Valuation
from engine.market.lopsided import why_lopsided
from engine.market.rules import Market
from engine.market.trades import Deal, Share, Trade, describe

GameT = TypeVar("GameT", bound=AnyGame)
SettingsT = TypeVar("SettingsT", bound=BaseSettings)

# These keep a run quick. They limit the clubs and players that are tried for each deal.
SELLERS, PLAYERS_SHOWN, BUYERS = 10, 5, 20
# In any one session, a person is approached with this chance, by up to this many clubs in turn.
OFFER_CHANCE, SUITORS = 0.3, 4


class Dealer(Generic[GameT, PlayerT, SettingsT]):
    def __init__(
        self,
        game: GameT,
        market: Market[GameT, PlayerT, SettingsT],
        valuation: Valuation[PlayerT],
        trading: ComputerTrading | None,
        earlier: Sequence[Deal],
    ) -> None:
        """`trading` is None if the game's computer clubs don't trade.

        `earlier` are the deals that the season had before this run.
        """
        self.game, self.market, self.valuation, self.earlier = game, market, valuation, earlier
        self.trading = trading or ComputerTrading()
        is_open = trading is not None and market.why_closed(game, None) is None
        computers = [number for number, club in game.clubs.items() if club.seat == "computer"]
        self.computers = computers if is_open else []  # Those that may trade now.
        self._appraisals: dict[int, Appraisal[PlayerT]] = {}

    def deal_among_computers(self) -> None:
        """Sell players for cash to clubs that need them more. No club deals twice in a session."""
        dice, per_deal = self._dice("deals"), self.valuation.CLUBS_PER_DEAL
        free = dice.shuffled(self.computers)
        for _ in range((len(free) + dice.between(0, per_deal - 1)) // per_deal):
            if trade := next(self._possible_deals(free, dice), None):
                self._record(trade, "agreed" if self.trading.needs_approval else "done")
                free = [number for number in free if number not in trade.clubs]
            free = free[SELLERS:] + free[:SELLERS]

    def advertise(self) -> None:
        """Call this as a session opens. A listed player may be let go when it is run."""
        for number, club in self.game.clubs.items():
            surplus = self.valuation.surplus(number) if number in self.computers else []
            club.listed = sorted(player.number for player in surplus if self._is_free(player))
        self._approach_people()

    def _approach_people(self) -> None:
        """A person gets one offer at most."""
        for number, club in self.game.clubs.items():
            if club.seat != "manager" or number in self.trading.no_offers or not self.computers:
                continue
            dice = self._dice("offers", number)
            is_selling = any(player.number in self.trading.listed for player in club.players)
            if dice.chance(OFFER_CHANCE * (2 if is_selling else 1)):
                suitors = dice.shuffled(self.computers)[:SUITORS]
                kinds = [self._for_listed, *dice.shuffled([self._for_unlisted, self._to_sell])]
                offers = (each for kind in kinds for n in suitors for each in kind(n, number))
                if offer := next((each for each in offers if self._is_sound(each[0])), None):
                    self._record(offer[0], "open", offer[1])

    def _possible_deals(self, clubs: Sequence[int], dice: Dice) -> Iterator[Trade]:
        richest = sorted(clubs, key=self.valuation.budget, reverse=True)[:BUYERS]
        for seller in clubs[:SELLERS]:
            buyers = [number for number in dice.shuffled(richest) if number != seller]
            for player, price in self._for_sale(seller, self._of(richest[0]).budget):
                for buyer in buyers:
                    if self._would_pay(buyer, player, seller, price):
                        trade = self._trade(Share(club=buyer, cash=price), _only(player, seller))
                        if self._is_sound(trade):
                            yield trade

    def _for_sale(self, club: int, most: int) -> list[tuple[PlayerT, int]]:
        """The players whom the club values furthest under their going rates, with its prices."""
        seller, valuation = self._of(club), self.valuation
        rates = [(valuation.going_rate(p), p) for p in seller.club.players if self._is_free(p)]
        bargains = [
            (rate - seller.loss(player), player)
            for rate, player in rates
            if valuation.level_price <= rate <= most
        ]
        bargains.sort(key=lambda each: -each[0])
        shown = [player for profit, player in bargains[:PLAYERS_SHOWN] if profit >= 0]
        return [(player, seller.asking_price(player)) for player in shown]

    def _would_pay(self, club: int, player: PlayerT, owner: int, price: int) -> bool:
        buyer = self._of(club)
        # The first two tests follow from the third, and are quicker.
        return (
            price <= buyer.budget
            and price <= buyer.gain(player)
            and price <= buyer.best_offer(player, owner)
        )

    # Each of these gives offers that should suit both clubs, with a message for each.

    def _for_listed(self, suitor: int, person: int) -> Iterator[tuple[Trade, str]]:
        for player in self._of(person).club.players:
            if player.number in self.trading.listed:
                asked = self.trading.listed[player.number]
                least = asked or self.valuation.outlook(player).resale + self.valuation.level_price
                if self._is_free(player) and self._would_pay(suitor, player, person, least):
                    price = asked or self._of(suitor).best_offer(player, person)
                    trade = self._trade(Share(club=suitor, cash=price), _only(player, person))
                    yield trade, f"We saw {player.name} on the transfer list."

    def _for_unlisted(self, suitor: int, person: int) -> Iterator[tuple[Trade, str]]:
        owner = self._of(person)
        for player in owner.club.players:
            if player.number not in self.trading.listed and self._is_free(player):
                least = owner.loss(player) + self.valuation.level_price
                if self._would_pay(suitor, player, person, least):
                    price = self._of(suitor).best_offer(player, person)
                    trade = self._trade(Share(club=suitor, cash=price), _only(player, person))
                    yield trade, f"We need {player.name} more than you do."

    def _to_sell(self, suitor: int, person: int) -> Iterator[tuple[Trade, str]]:
        buyer = self._of(person)
        for player, price in self._for_sale(suitor, buyer.budget):
            if price <= min(buyer.budget, buyer.gain(player)):
                trade = self._trade(_only(player, suitor), Share(club=person, cash=price))
                yield trade, f"We can spare {player.name}, and he would strengthen your squad."

    def _is_sound(self, trade: Trade) -> bool:
        """Whether the rules allow it with no warning, and it is neither lopsided nor unwise."""
        game, journal = self.game, self.game.journal
        for _, gives, gets in trade.sides():
            if why_not_with_this_squad(self._of(gives.club), gives, gets):
                return False
        made = [each.deal for each in journal.computer_trades if each.deal]
        deals = [*self.earlier, *team_lots.as_deals(journal.sales), *made]
        deals = [deal for deal in deals if deal.trade.season == game.season]
        return not (
            self.market.check_trade(game, trade)
            or why_lopsided(game, trade, self.market.worth(game, trade), deals)
        )

    def _is_free(self, player: PlayerT) -> bool:
        """Whether he may be traded, and is neither promised to a club nor up for auction."""
        return player.number not in self._taken and not self.market.why_not_tradable(
            self.game, player
        )

    @cached_property
    def _taken(self) -> set[int]:
        trades = self.game.journal.computer_trades
        moving = {number for each in trades for number in each.trade.people}
        entered = {lot.player.number for lot in self.game.lots if lot.seller and lot.player}
        return moving | entered | self.trading.promised

    def _trade(self, proposer: Share, partner: Share) -> Trade:
        number = self.trading.next_number + len(self.game.journal.computer_trades)
        return Trade(number=number, season=self.game.season, proposer=proposer, partner=partner)

    def _record(
        self, trade: Trade, status: Literal["open", "agreed", "done"], message: str = ""
    ) -> None:
        game = self.game
        game.journal.computer_trades.append(
            ComputerTrade(
                trade=trade,
                status=status,
                session=game.session.number,
                proposer_gives=describe(game, trade.proposer),
                partner_gives=describe(game, trade.partner),
                message=message,
                deal=self.market.make_trade(game, trade, None) if status == "done" else None,
            )
        )
        for club in trade.clubs:
            self._appraisals.pop(club, None)
        del self._taken  # It is worked out again, with this trade.

    def _of(self, club: int) -> Appraisal[PlayerT]:
        if club not in self._appraisals:
            self._appraisals[club] = self.valuation.of(club)
        return self._appraisals[club]

    def _dice(self, *key: str | int) -> Dice:
        game = self.game
        return Dice(game.name_offset, *key, game.season, game.session.number)


def _only(player: PlayerT, club: int) -> Share:
    return Share(club=club, players=(player.number,))
