"""A league whose managers and GM act at random. Each public method is one use case."""

import csv
import random
from dataclasses import replace
from io import BytesIO, StringIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError, call_command
from django.utils import timezone

from auctions import deals, listings, offers, releases, rulings
from auctions.bids import open_lots
from auctions.moves import Moment
from auctions.state import load_state
from auctions.team_sheets import current_sheet, print_sheet, send_sheet
from clubs.crests import upload_crest
from clubs.seats import appoint, free_clubs
from community import posts
from community.subjects import scheduled_key
from engine.clubs import Shape
from engine.inputs import Size
from engine.manager.match.terms import POSITIONS
from engine.mswl.match import AREAS
from engine.mswl.team.staff import ROLES
from engine.problems import Refused
from engine.setting_paths import replace_settings, settings_by_path
from engine.squad_changes import OUT_OF_THE_GAME
from engine.team_sheet.format import TeamSheet
from gamemaster import controls, corrections, own_rules, planning, seats
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from gamemaster.downloads import download
from gamemaster.rulings import absences, fixtures, results, reversal, squads_sheet
from gamemaster.rulings.crests import remove_crest
from gamemaster.rulings.orders import enter_orders
from gamemaster.rulings.reopening import reopen_clubs
from gamemaster.undo import last_played, undo
from leagues.identity import change_identity
from leagues.models import Game
from matches.absence import give_notice
from matches.orders import latest_orders, send_orders
from tests import market
from tests.factories import GameFactory, UserFactory
from tests.pictures import picture
from tests.play.choices import near_an_end, random_figures, random_orders, random_settings
from tests.play.competitions import CompetitionMoves
from tests.play.computer_trades import ComputerTradeMoves
from web.manager import friendlies
from web.manager import moves as manager_moves
from web.mswl import moves as mswl_moves
from web.mswl import team_auctions

SIZES = [Size(divisions=1, clubs=4), Size(divisions=1, clubs=5), Size(divisions=2, clubs=4)]
# A few names, so that people often ask for one that is taken.
CLUB_NAMES = ["Harbour Town", "Mill Lane Rovers", "Ösby United"]
PLAYER_NAMES = ["Ivo Marsh", "David Jones", "Åke Lund"]


class League(ComputerTradeMoves, CompetitionMoves):
    def __init__(self, rules, seed, gm):
        self.dice, self.gm, self.numbers = random.Random(seed), gm, count(1)
        self.slug = GameFactory(
            rules=rules, size=SIZES[seed % len(SIZES)], gm=gm, test_seed=str(seed)
        ).slug
        self._fill_seats()

    def reload(self):
        """Each request reads the game afresh. Pausing it keeps today's date out of the test."""
        self.game = Game.objects.get(slug=self.slug)
        if self.game.status == Game.Status.RUNNING:
            controls.pause(self.game)
        self.key = self.game.open_session.key
        self.moment = Moment(*self.key, timezone.now())
        self.state = load_state(self.game)

    def _any(self, choices):
        if not (choices := list(choices)):
            raise Refused("There is nothing to choose from.")
        return self.dice.choice(choices)

    def _managed(self):
        return self._any(self.game.clubs.exclude(manager=None).order_by("number"))

    def _someone(self, club):
        return self._any(self.state.clubs[club.number].players)

    def _session_ahead(self):
        later = [each.number for each in self.state.calendar if each.number >= self.key[1]]
        return self.dice.choice(later[:1] * 3 + later[:3])

    def _fill_seats(self):
        self.reload()
        for _ in free_clubs(self.game)[:3]:  # A club that is leaving is not free.
            self.appoint()
        self.reload()

    # Managers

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
        other = self._any(self.game.clubs.exclude(manager=None).exclude(pk=club.pk).order_by("pk"))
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
        reserve = self.dice.choice([1, 100, 250])
        team_auctions.enter_player(club, self.moment, self._someone(club).number, reserve)

    def withdraw_from_auction(self):
        lot = self._any(lot for lot in self.state.lots if lot.seller)
        club = self.game.clubs.get(number=lot.seller)
        team_auctions.withdraw_player(club, self.moment, lot.player.number)

    def upload_crest(self):
        club = self._managed()
        upload_crest(club, picture(), club.manager)

    def arrange_friendly(self):
        club, other = self._managed(), self._any(self.state.clubs)
        friendlies.challenge(club, self.moment, other, self._session_ahead(), at_home=True)

    def call_off_friendly(self):
        club = self._managed()
        unplayed = [f for f in self.state.fixtures_of("friendlies") if f.result is None]
        friendlies.call_off(club, self.moment, self._any(unplayed).number)

    def give_notice(self):
        club = self._managed()
        away = [self._session_ahead()]
        give_notice(club, *self.key, away, by=club.manager, arrived=timezone.now())

    def write(self):
        body = "What a match. " * self.dice.choice([1, 40])
        posts.publish(
            self.game, self._managed().manager, "article", body, f"News {next(self.numbers)}"
        )

    def resign(self):
        club = self._managed()
        seats.resign(club, club.manager, "No time", timezone.now())

    # The GM

    def appoint(self):
        club = self._any(free_clubs(self.game))
        appoint(club, UserFactory(username=f"manager{next(self.numbers)}"), self.gm)

    def rule_on_trade(self):
        offer = self._any([*self._offers("agreed"), *self._offers("done")])
        if offer.status == "done":
            deals.reverse(self.game, offer.number, "Unfair", self.gm)
        elif self.dice.random() < 0.7:
            deals.approve(self.game, offer.number, self.gm)
        else:
            deals.veto(self.game, offer.number, "Unfair", self.gm)

    def fine_or_award(self):
        rulings.fine_or_award(
            self._managed(),
            self.dice.choice([1, 40, 900, 5000]),
            self.dice.choice(["k", "k", "k", "CP", "GPP"]),
            "A ruling",
            fine=self.dice.random() < 0.6,
            by=self.gm,
            seen=rulings.rulings_made(self.game),
        )

    def adjust_points(self):
        table = self._any(each for each in self.state.competitions if each.groups)
        club = self._any(club for group in table.groups.values() for club in group)
        points, reason = self.dice.choice([-9, -2, -1, 1, 3]), f"Case {next(self.numbers)}"
        results.adjust_points(self.game, self.key, table.key, club, points, reason, self.gm)

    def award_match(self):
        played = [each for each in self.state.fixtures if each.result]
        ties = [each for each in played if each.stage][-4:]
        match = self._any(self.dice.choice([played, ties]))
        winner = self.dice.choice(match.clubs)
        results.award_match(self.game, self.key, match.number, winner, 3, "A ringer", self.gm)

    def _coming_match(self):
        club = self._managed().number
        coming = [each for each in self.state.fixtures if not each.result and club in each.clubs]
        return self._any(sorted(coming, key=lambda each: each.session)[:4])

    def swap_venue(self):
        match, both = scheduled_key(self._coming_match()), self.dice.random() < 0.5
        fixtures.swap_venue(self.game, self.key, match, "A flood", self.gm, with_return=both)

    def move_match(self):
        match = self._coming_match()
        to = match.session + self.dice.choice([1, 1, 2, 4])
        fixtures.move_match(self.game, self.key, scheduled_key(match), to, "Snow", self.gm)

    def record_notice(self):
        absences.record_notice(self._managed(), self.key, [self._session_ahead()], "Ill", self.gm)

    def enter_orders(self):
        club = self._any(self.game.clubs.filter(active=True).order_by("number"))
        enter_orders(club, lambda: self._send(club, self.gm), "By phone", self.gm)

    def move_player(self):
        club = self._any(self.state.clubs.values())
        player = self._any([*club.players, *club.staff])
        values = {"club": self.dice.choice([OUT_OF_THE_GAME, *self.state.clubs])}
        corrections.correct_player(self.game, self.key, player.number, values, "A slip", self.gm)

    def upload_squads(self):
        """Two players change clubs, and a third is copied to make a new one."""
        rows = list(csv.DictReader(StringIO(download(self.game, "squads").lstrip("\ufeff"))))
        one, other, model = self.dice.sample(rows, 3)
        one["club"], other["club"] = other["club"], one["club"]
        rows.append(model | {"name": self.dice.choice(PLAYER_NAMES), "ref": ""})
        sheet = csv.DictWriter(text := StringIO(), list(model))
        sheet.writeheader()
        sheet.writerows(rows)
        plan = squads_sheet.preview_sheet(self.game, text.getvalue().encode()).plan
        squads_sheet.correct_from_sheet(self.game, self.key, plan, "Slips", self.gm)

    def take_back(self):
        ruling = self._any(self.game.rulings.filter(reverses=None, reversal=None).reverse()[:4])
        reversal.take_back(self.game, self.key, ruling.number, "On appeal", self.gm)

    def correct_player(self):
        club = self._any(self.state.clubs.values())
        player = self._any([*club.players, *club.staff])
        figures = self.game.rulebook.corrections.player_figures(self.state, player)
        values = random_figures(self.dice, figures)
        if self.dice.random() < 0.2:
            values["name"] = self.dice.choice(PLAYER_NAMES)
        corrections.correct_player(self.game, self.key, player.number, values, "A slip", self.gm)

    def correct_club(self):
        club = self._any(self.state.clubs.values())
        values = random_figures(
            self.dice, self.game.rulebook.corrections.club_figures(self.state, club)
        )
        if self.dice.random() < 0.5:
            values["name"] = self.dice.choice(CLUB_NAMES)
        corrections.correct_club(self.game, self.key, club.number, values, "A slip", self.gm)

    def change_rules(self):
        rulebook = self.game.rulebook
        planned = planning.planned_settings(self.game)
        base = self.dice.choice([planned, planned, rulebook.Settings()])
        settings = random_settings(self.dice, rulebook, base, tries=25)
        if own_rules.can_change_rules(self.game) and self.dice.random() < 0.7:
            own_rules.change_rules(self.game, settings, self.gm)
        else:
            planning.plan_settings(self.game, settings, ["Many things."], self.gm)

    def switch_rules(self):
        """Most of the optional rules go on, and the rest go off."""
        every = settings_by_path(self.game.rulebook.Settings).values()
        switches = {each.path: self.dice.random() < 0.8 for each in every if each.is_switch}
        if own_rules.can_change_rules(self.game):
            settings = replace_settings(self.state.settings, switches)
            own_rules.change_rules(self.game, settings, self.gm)
        else:
            settings = replace_settings(planning.planned_settings(self.game), switches)
            planning.plan_settings(self.game, settings, ["The optional rules."], self.gm)

    def remove_crest(self):
        club = self._any(self.game.clubs.exclude(crest="").order_by("number"))
        remove_crest(club, club.crest, "Rude", self.gm)

    def change_identity(self):
        logo = self.dice.choice([b"", picture()])
        change_identity(self.game, {"logo": logo, "colour": "#7a1f3d", "welcome": "Hi"}, self.gm)

    def change_divisions(self):
        free = [club.number for club in free_clubs(self.game)]
        sizes = self.dice.choice([(4,), (5,), (6,), (4, 4), (4, 5)])
        leaving = tuple(number for number in free if self.dice.random() < 0.3)
        planning.plan_divisions(self.game, Shape(sizes=(sizes,), leaving=leaving), self.gm)

    def change_options(self):
        name = self.dice.choice(["trades_need_approval", "seals_match_files", "private"])
        planning.set_options(self.game, {name: not getattr(self.game, name)}, self.gm)

    def play(self):
        controls.advance(self.game)

    def play_after_the_deadline(self):
        """Clubs that have sent nothing get an NMR."""
        self.game.sessions.filter(turn=self.game.turn).update(deadline=timezone.now())
        controls.advance(self.game)

    def undo(self):
        undo(self.game, last_played(self.game).pk, self.gm, "A slip")

    def reopen(self):
        clubs = [self._managed().number for _ in range(2)]
        reopen_clubs(self.game, self.key, clubs, "A slip", self.gm, bids=self.dice.random() < 0.5)

    def play_twice(self):
        """An undo with nothing changed must leave every result, draw and sale as it was."""
        self.play()
        self.reload()
        first = self.state
        self.undo()
        self.reload()
        self.play()
        self.reload()
        assert replace(self.state, last_numbers={}) == replace(first, last_numbers={})

    def export_and_import(self):
        """Play carries on in the copy."""
        file = BytesIO()
        export_game(self.game, file)
        try:
            copy = import_game(file, f"copy-{next(self.numbers)}", self.gm)
        except Refused as refusal:
            raise AssertionError(f"The site refused its own archive: {refusal}") from refusal
        assert squads_and_money(load_state(copy)) == squads_and_money(self.state)
        self.slug = copy.slug
        self._fill_seats()

    def move_by_workbook(self):
        """Play carries on in the game that moves in."""
        slug = f"moved-{next(self.numbers)}"
        with TemporaryDirectory() as folder:
            file = Path(folder, "league.xlsx")
            call_command("workbook", self.slug, file)
            try:
                call_command("newgame", slug, rules=self.game.rules, workbook=file, seed=1)
            except CommandError as error:
                # Extreme rules or awards can give a figure that is past a sheet's stated limit.
                assert all("whole number from" in line for line in str(error).splitlines()), error
                raise Refused(str(error)) from error
        moved = Game.objects.get(slug=slug)
        assert names_and_money(load_state(moved)) == names_and_money(self.state)
        moved.gms.add(self.gm)
        self.slug = slug
        self._fill_seats()


def names_and_money(state):
    return {
        club.name: (sorted(each.name for each in club.players), club.cash, club.debt("k"))
        for club in state.clubs.values()
    }


def squads_and_money(state):
    return {n: (c.name, c.players, c.staff, c.balances) for n, c in state.clubs.items()}
