"""The moves of `League` that a manager makes."""

from contextlib import suppress
from itertools import product

from django.utils import timezone

from auctions import listings, offers, releases
from auctions.bids import open_lots
from auctions.team_sheets import current_sheet, print_sheet, send_sheet
from clubs.crests import upload_crest
from engine.manager.match.terms import POSITIONS
from engine.manager.season.friendlies import check_friendly
from engine.mswl.match import AREAS
from engine.mswl.optional.team_auctions import reserve_range
from engine.mswl.team.staff import ROLES
from engine.problems import Refused
from engine.team_sheet.format import TeamSheet
from gamemaster import seats
from matches.absence import give_notice
from matches.orders import latest_orders, send_orders
from tests import market
from tests.pictures import picture
from tests.play.choices import PLAYER_NAMES, near_an_end, random_orders
from web.manager import friendlies
from web.manager import moves as manager_moves
from web.mswl import moves as mswl_moves


class ManagerMoves:
    def _send(self, club, by):
        session = self._session_ahead()
        orders = random_orders(self.dice, self.game, self.state, club.number, session)
        last = latest_orders(club, self.key[0], session)
        options = {"by": by, "arrived": timezone.now(), "replaces": last.number if last else 0}
        return send_orders(club, self.key[0], session, orders, **options)

    def send_orders(self):
        club = self._managed()
        self._send(club, club.manager)

    def send_sheet(self):
        club, session = self._managed(), self._session_ahead()
        where = (club, self.key[0], session)
        orders = random_orders(self.dice, self.game, self.state, club.number, session)
        text = self.dice.choice(
            [current_sheet(*where), print_sheet(*where, TeamSheet(orders=orders))]
        )
        last = latest_orders(*where)
        replaces = last.number if last else 0
        send_sheet(*where, text, by=club.manager, arrived=timezone.now(), replaces=replaces)

    def bid(self):
        club, lot = self._managed(), self._any(open_lots(self.game).order_by("number"))
        most = max(lot.reserve, market.balance(club))
        market.bid(club, {lot.number: near_an_end(self.dice, range(lot.reserve, most + 1))})

    def offer(self):
        club = self._managed()
        other = self._partner(club, "manager")
        return market.offer(club, other, self._share(club), self._share(other))

    def _share(self, club):
        own, dice = self.state.clubs[club.number], self.dice
        free = [
            p for p in own.players if not self.game.rulebook.market.why_not_tradable(self.state, p)
        ]
        return {
            "players": tuple(
                p.number for p in dice.sample(free, min(len(free), dice.choice([0, 1, 1, 1, 2])))
            ),
            "staff": tuple(member.number for member in own.staff if dice.random() < 0.3),
            "cash": dice.choice([0, 0, own.balance("k") // 10, own.balance("k")]),
            "cps": dice.choice([0, 0, 0, 0, 0, 2]),
        }

    def _offers(self, status):
        return self.game.offers.filter(status=status).order_by("number")

    def trade(self):
        offer = self._any(self._offers("open")) if self._offers("open") else self.offer()
        market.accept(offer.partner, offer)

    def decline(self):
        offer = self._any(self._offers("open"))
        offers.decline(offer.partner, offer.number)

    def list_player(self):
        club = self._managed()
        listings.list_player(club, self._someone(club).number, 100)

    def let_go(self):
        club = self._managed()
        releases.let_go(club, *self.key, self._someone(club).number, arrived=timezone.now())

    def add_youth(self):
        club = self._managed()
        own, choose = self.state.clubs[club.number], self.dice.choice
        if self.game.rules == "mswl":
            found = own.schoolboys_found + own.apprentices_found
            mswl_moves.discover_youth(
                club, self.moment, choose([-1, 0]), choose(AREAS), found=found
            )
        else:
            name = choose(["", "", *PLAYER_NAMES])
            manager_moves.sign_youth(
                club, self.moment, choose(POSITIONS), name, signed=own.youths_signed
            )

    def give_a_role(self):
        club = self._managed()
        if self.game.rules == "mswl":
            oldest = max(self.state.clubs[club.number].players, key=lambda player: player.age)
            mswl_moves.convert_player(club, self.moment, oldest.number, self._any(ROLES))
        else:
            manager_moves.name_captain(club, self.moment, self._someone(club).number)

    def put_up_for_auction(self):
        club = self._managed()
        player = self._someone(club)
        reserve = self.dice.choice(reserve_range(self.state, player))
        mswl_moves.enter_player(club, self.moment, player.number, reserve)

    def withdraw_from_auction(self):
        lot = self._any(lot for lot in self.state.lots if lot.seller)
        club = self.game.clubs.get(number=lot.seller)
        mswl_moves.withdraw_player(club, self.moment, lot.player.number)

    def upload_crest(self):
        club = self._managed()
        upload_crest(club, picture(), club.manager)

    def arrange_friendly(self):
        """A manager who is challenged accepts by making the same challenge."""
        club, sessions = self._managed(), [each.number for each in self.state.calendar]
        number, session = self._any(
            each
            for each in product(self.state.clubs, sessions)
            if not check_friendly(self.state, club.number, *each)
        )
        friendlies.challenge(club, self.moment, number, session, at_home=True)
        other = self.game.clubs.get(number=number)
        if other.manager and self.dice.random() < 0.7:
            with suppress(Refused):  # The first challenge stands.
                friendlies.challenge(other, self.moment, club.number, session, at_home=False)

    def call_off_friendly(self):
        club = self._managed()
        unplayed = [f for f in self.state.fixtures_of("friendlies") if f.result is None]
        friendlies.call_off(club, self.moment, self._any(unplayed).number)

    def give_notice(self):
        club = self._managed()
        away = [self._session_ahead()]
        give_notice(club, *self.key, away, by=club.manager, arrived=timezone.now())

    def resign(self):
        club = self._managed()
        seats.resign(club, club.manager, "No time", timezone.now())
