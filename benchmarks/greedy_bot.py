"""A person who tries every known way to rob the computer clubs, in a full-size game.

python -m benchmarks.greedy_bot --rules manager

The bot picks, coaches and finds youths as the computer would, so only its dealing differs. It knows
the computer's valuation, and no GM stops its lopsided trades.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from statistics import fmean, median
from typing import cast

from engine.bases import BaseOrders, BaseSettings
from engine.clubs import AnyClub, BasePlayer
from engine.game import AnyGame
from engine.inputs import Inputs
from engine.manager import state as manager
from engine.manager.team.computer.lineups import computers_lineup, scouted_side
from engine.manager.team.computer.squad import computer_choices, manage_roster, release_surplus
from engine.manager.team.computer.valuation import ManagerValuation
from engine.manager.team.orders import Orders
from engine.market.computer.answers import Answer
from engine.market.computer.terms import ComputerTrading
from engine.market.computer.valuation import Valuation
from engine.market.lots import Bid
from engine.market.trades import Deal, Share, Trade
from engine.mswl import state as mswl
from engine.mswl.market.sales import value
from engine.mswl.team.computer.lineups import computer_orders
from engine.mswl.team.computer.squad import computer_roster_moves
from engine.mswl.team.computer.valuation import MswlValuation
from engine.rulebook import AnyRulebook
from engine.rulebooks import RULEBOOKS

BOT = 1
HEAP, STARS, ASKS = 4, 5, 100


class Trick(Enum):
    HEAP = "A star for a heap of reserves"
    SELL_ON = "Bought to sell on at a profit"
    SELL_BACK = "Sold back at a profit"
    HAGGLE = "A better price by asking again"
    SELL_SPARES = "Spare players sold above the non-league's price"
    BARGAIN = "Players bought for less than they were worth to it"
    TOKEN_BID = "Lots won with the lowest bid"
    SHREWD_BID = "Lots won with a real bid, under the going rate"


@contextmanager
def as_the_only_computer(game: AnyGame) -> Iterator[None]:
    seats = {club.number: club.seat for club in game.clubs.values() if club.division}
    for number in seats:
        game.clubs[number].seat = "computer" if number == BOT else "manager"
    yield
    for number, seat in seats.items():
        game.clubs[number].seat = seat


def mswl_prices(state: AnyGame) -> Valuation[BasePlayer]:
    return cast(Valuation[BasePlayer], MswlValuation(state.as_type(mswl.Game)))


def manager_prices(state: AnyGame) -> Valuation[BasePlayer]:
    return cast(Valuation[BasePlayer], ManagerValuation(state.as_type(manager.Game)))


def mswl_orders(state: AnyGame, seed: str) -> BaseOrders:
    game = state.as_type(mswl.Game)
    if game.session.kind != "play-off":
        computer_roster_moves(game)
    return computer_orders(game, seed)[BOT]


def manager_orders(state: AnyGame, seed: str) -> BaseOrders:
    game = state.as_type(manager.Game)
    club = game.clubs[BOT]
    if game.session.kind == "preseason":
        manage_roster(game, club, game.names_in_use())
        release_surplus(game, listed_only=False)
        return Orders(preseason=computer_choices(game, club))
    if game.lots:
        release_surplus(game, listed_only=False)
    lineups = {}
    for fixture in game.fixtures_in(game.session.number, BOT):
        opponent = scouted_side(game, game.clubs[fixture.opponent(BOT)], fixture)
        lineups[fixture.number] = computers_lineup(game, club, fixture, opponent)
    return Orders(lineups=lineups)


def mswl_wealth(state: AnyGame, club: int) -> int:
    """The bank, and what the non-league would pay for the squad."""
    game = state.as_type(mswl.Game)
    return game.clubs[club].cash + sum(value(p, game.settings) for p in game.clubs[club].players)


def manager_wealth(state: AnyGame, club: int) -> int:
    """The bank, and the price of a CP for each CP and each level on the roster."""
    game = state.as_type(manager.Game)
    team = game.clubs[club]
    levels = team.balance("CP") + sum(player.skill for player in team.players)
    return team.cash + levels * game.settings.team.cp_price


@dataclass(frozen=True)
class Playbook:
    valuation: Callable[[AnyGame], Valuation[BasePlayer]]
    orders: Callable[[AnyGame, str], BaseOrders]
    wealth: Callable[[AnyGame, int], int]


PLAYBOOKS = {
    "mswl": Playbook(mswl_prices, mswl_orders, mswl_wealth),
    "manager": Playbook(manager_prices, manager_orders, manager_wealth),
}


class Bot:
    def __init__(self, rules: AnyRulebook, playbook: Playbook, game: AnyGame) -> None:
        self.rules, self.playbook, self.game = rules, playbook, game
        self.tried, self.worked = Counter[Trick](), Counter[Trick]()
        self.deals: list[Deal] = []
        self.paid: dict[int, tuple[int, int]] = {}  # Each signing's former club, and his price.
        self.skills: dict[int, int] = {}  # And his skill when he came.
        self.valuation = playbook.valuation(game)
        game.clubs[BOT].seat = "manager"

    @property
    def club(self) -> AnyClub:
        return self.game.clubs[BOT]

    def play_session(self, seed: str) -> None:
        if not self.rules.market.why_closed(self.game, None):
            self.valuation = self.playbook.valuation(self.game)
            self.offer_heaps()
            self.sell_back()
            self.sell_spares()
            self.shop()
        with as_the_only_computer(self.game):
            orders = self.playbook.orders(self.game, seed)
        bids, rates = self.bids()
        self.deals = [deal for deal in self.deals if deal.trade.season == self.game.season]
        inputs: Inputs[BaseOrders, BaseSettings] = Inputs(
            orders={BOT: orders}, bids={BOT: bids}, deals=self.deals, trading=ComputerTrading()
        )
        self.game = self.rules.resolve(self.game, inputs, seed)
        self.deals += [each.deal for each in self.game.journal.computer_trades if each.deal]
        for sale in self.game.journal.sales:
            if rate := rates.get(sale.lot.number):
                self.note(Trick.SHREWD_BID, sale.winner == BOT and (sale.price or 0) < rate)
            else:
                self.note(Trick.TOKEN_BID, sale.winner == BOT)

    def bids(self) -> tuple[list[Bid], dict[int, int]]:
        """The lowest bid on every lot, but for two that it wants. Gives those lots' going rates."""
        valuation = self.playbook.valuation(self.game)
        amounts, rates = {lot.number: lot.reserve for lot in self.game.lots}, {}
        ours = valuation.of(BOT)
        players = {lot.number: lot.player for lot in self.game.lots if lot.player}
        for lot in sorted(players, key=lambda n: amounts[n] - ours.gain(players[n]))[:2]:
            rate = valuation.going_rate(players[lot])
            if (amount := min(ours.gain(players[lot]), ours.budget, rate - 1)) > amounts[lot]:
                amounts[lot], rates[lot] = amount, rate
        return [Bid(lot=lot, amount=amount) for lot, amount in amounts.items()], rates

    def offer_heaps(self) -> None:
        heap = tuple(player.number for player in self.reserves()[:HEAP])
        on_the_market = sorted(self.on_the_market(), key=lambda each: -each[1].skill)
        for owner, star in on_the_market[:STARS]:
            for size in range(2, HEAP + 1):
                trade = self.trade(Share(club=BOT, players=heap[:size]), only(star, owner))
                if (answer := self.ask(trade)) and self.note(
                    Trick.HEAP, answer.verdict == "accept"
                ):
                    return self.make(trade)

    def sell_back(self) -> None:
        for player in self.club.players[:]:
            club, price = self.paid.get(player.number, (0, 0))
            if club and player.skill > self.skills[player.number]:
                del self.paid[player.number]  # Coaching has raised his worth, and that is no trick.
            elif club:
                trade = self.trade(only(player, BOT), Share(club=club, cash=price + 1))
                answer = self.ask(trade)
                if self.note(Trick.SELL_BACK, answer is not None and answer.verdict == "accept"):
                    self.make(trade)

    def sell_spares(self) -> None:
        """Fill the computer's squads with whoever fetches more than he is worth to the bot."""
        for player in self.reserves()[: 2 * HEAP]:
            price, buyer = self.best_offer(player, BOT)
            trade = self.trade(only(player, BOT), Share(club=buyer, cash=price))
            answer = self.ask(trade) if price > self.valuation.of(BOT).loss(player) else None
            if self.note(Trick.SELL_SPARES, answer is not None and answer.verdict == "accept"):
                self.make(trade)

    def shop(self) -> None:
        """Price every player in the league. Look for a quick profit, and then for a bargain."""
        sellers = {number: self.valuation.of(number) for number in self.game.clubs}
        prices = [(sellers[n].asking_price(p), n, p) for n, p in self.on_the_market()]
        ours, rate = sellers[BOT], self.valuation.going_rate
        for price, owner, player in sorted(prices, key=lambda each: each[0] - rate(each[2]))[:20]:
            offer, _ = self.best_offer(player, owner)
            if self.note(Trick.SELL_ON, max(offer, self.valuation.outlook(player).resale) > price):
                self.buy(player, owner, price)
        within_reach = [each for each in prices if each[0] <= ours.budget]
        within_reach.sort(key=lambda each: each[0] - ours.gain(each[2]))
        for price, owner, player in within_reach[:STARS]:
            is_bargain = ours.gain(player) > price + self.valuation.level_price
            if self.note(Trick.BARGAIN, is_bargain and self.buy(player, owner, price)):
                break

    def buy(self, player: BasePlayer, owner: int, price: int) -> bool:
        trade = self.trade(Share(club=BOT, cash=price), only(player, owner))
        if (answer := self.ask(trade)) is None or answer.verdict != "accept":
            return False
        for less in range(1, ASKS + 1):
            lower = replace(trade, proposer=Share(club=BOT, cash=max(0, price - 1 - less % 10)))
            if (again := self.ask(lower)) and self.note(Trick.HAGGLE, again.verdict == "accept"):
                trade = lower
        self.paid[player.number], self.skills[player.number] = (owner, price), player.skill
        self.make(trade)
        return True

    def reserves(self) -> list[BasePlayer]:
        """The players whom it can trade, the least useful first."""
        free = [p for p in self.club.players if self.is_tradable(p)]
        return sorted(free, key=self.valuation.of(BOT).use)

    def on_the_market(self) -> list[tuple[int, BasePlayer]]:
        clubs = [club for club in self.game.clubs.values() if club.seat == "computer"]
        return [(club.number, p) for club in clubs for p in club.players if self.is_tradable(p)]

    def is_tradable(self, player: BasePlayer) -> bool:
        return not self.rules.market.why_not_tradable(self.game, player)

    def best_offer(self, player: BasePlayer, owner: int) -> tuple[int, int]:
        """The most that any other computer club would pay for him, and that club."""
        clubs = [n for n, club in self.game.clubs.items() if club.seat == "computer" and n != owner]
        return max((self.valuation.of(n).best_offer(player, owner), n) for n in clubs)

    def trade(self, gives: Share, gets: Share) -> Trade:
        return Trade(number=0, season=self.game.season, proposer=gives, partner=gets)

    def ask(self, trade: Trade) -> Answer | None:
        """The computer's answer. None if the rules forbid the trade."""
        if any(not each.warning for each in self.rules.market.check_trade(self.game, trade)):
            return None
        return self.rules.market.answer_offer(self.game, trade)

    def make(self, trade: Trade) -> None:
        self.deals.append(self.rules.market.make_trade(self.game, trade, None))

    def note(self, trick: Trick, worked: bool) -> bool:
        self.tried[trick] += 1
        self.worked[trick] += worked
        return worked


def only(player: BasePlayer, club: int) -> Share:
    return Share(club=club, players=(player.number,))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=list(PLAYBOOKS), default="mswl")
    parser.add_argument("--seasons", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rules, playbook = RULEBOOKS[args.rules], PLAYBOOKS[args.rules]
    bot = Bot(rules, playbook, rules.new_game(rules.FULL_SIZE, str(args.seed)))
    print("| Season | Bot, k | Best computer, k | Median, k | Bot against best | Best 11 skill |")
    print(f"{'|---' * 6}|")
    share = 0.0
    for season in range(1, args.seasons + 1):
        while bot.game.season == season:
            bot.play_session(f"{args.seed}/{season}/{bot.game.session.number}")
        game = bot.game
        others = [club for club in game.clubs.values() if club.seat == "computer"]
        own, wealth = playbook.wealth(game, BOT), [playbook.wealth(game, c.number) for c in others]
        share, best = own / max(wealth), max(fmean(club.best_skills(11)) for club in others)
        print(
            f"| {season} | {own:,} | {max(wealth):,} | {median(wealth):,.0f} | {share:.0%} "
            f"| {fmean(bot.club.best_skills(11)):.1f} against {best:.1f} |",
            flush=True,
        )
    print("\n| Trick | Tried | Worked |\n|---|---|---|")
    for trick in Trick:
        print(f"| {trick.value} | {bot.tried[trick]:,} | {bot.worked[trick]:,} |")
    if share > 1.1:
        raise SystemExit("The bot ended more than 10% ahead of the best computer club.")


if __name__ == "__main__":
    main()
