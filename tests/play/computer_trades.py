"""The moves of `League` that deal with the computer's clubs."""

from auctions.computer_trading import choose_computer_offers
from clubs.seats import free_clubs, hand_over
from gamemaster.planning import set_options
from tests import market


class ComputerTradeMoves:
    def haggle(self):
        """Offer any terms to a computer club, and take its counter-offer if it makes one."""
        club = self._managed()
        other = self._partner(club, "computer")
        offer = market.offer(club, other, self._share(club), self._share(other))
        assert offer.status != "open", "A computer club answers at once."
        if counter := self.game.offers.filter(counters=offer.number).first():
            market.accept(club, counter)
            assert counter.status in ("done", "agreed"), counter.why

    def buy_from_the_list(self):
        club = self._managed()
        listed = self._any(self.game.listings.filter(club__seat="computer").order_by("pk"))
        wanted = {"players": (listed.player.number,)}
        offer = market.offer(club, listed.club, {"cash": listed.asking}, wanted)
        # Under a low cap on cash, the seller may not be able to keep its own price.
        assert offer.status in ("done", "agreed") or "can't hold" in offer.why, offer.why

    def choose_computer_offers(self):
        choose_computer_offers(self._managed(), self.dice.random() < 0.5)

    def switch_seat(self):
        club = self._any(free_clubs(self.game))
        hand_over(club, "vacant" if club.seat == "computer" else "computer", self.gm)

    def switch_computer_trades(self):
        set_options(self.game, {"computer_trades": self.dice.random() < 0.7}, self.gm)


def assert_computers_list_is_current(game, state):
    rows = game.listings.exclude(club__seat="manager").values_list("player__number", "asking")
    assert dict(rows) == (game.rulebook.market.asking_prices(state) if game.computer_trades else {})
