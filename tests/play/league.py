"""A league whose managers and GM act at random. Each public method is one use case."""

import random
from dataclasses import replace
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import CommandError, call_command
from django.utils import timezone

from auctions.moves import Moment
from auctions.state import load_state
from clubs.seats import free_clubs, hand_over
from engine.problems import Refused
from gamemaster import controls
from gamemaster.analysing import catch_up
from gamemaster.archives.exporting import export_game
from gamemaster.archives.importing import import_game
from gamemaster.rulings.reopening import reopen_clubs
from gamemaster.undo import last_played, undo
from leagues.models import Game
from tests.play.competitions import CompetitionMoves
from tests.play.computer_trades import ComputerTradeMoves
from tests.play.gm import GmMoves
from tests.play.managers import ManagerMoves
from tests.play.messages import MessageMoves
from tests.play.people import PeopleMoves
from tests.play.solo import SoloMoves


class League(
    ManagerMoves,
    GmMoves,
    ComputerTradeMoves,
    CompetitionMoves,
    MessageMoves,
    PeopleMoves,
    SoloMoves,
):
    def __init__(self, game, seed, gm, chat):
        self.dice, self.numbers = random.Random(seed), count(1)
        self.slug, self.gm, self.chat = game.slug, gm, chat
        self.reload()
        if not game.is_solo:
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

    def _partner(self, club, seat):
        """Another club that the rules let this one trade with."""
        why_not = self.game.rulebook.market.why_not_partners
        others = self.game.clubs.filter(seat=seat, active=True).exclude(pk=club.pk).order_by("pk")
        return self._any(c for c in others if not why_not(self.state, club.number, c.number))

    def _someone(self, club):
        return self._any(self.state.clubs[club.number].players)

    def _session_ahead(self):
        later = [each.number for each in self.state.calendar if each.number >= self.key[1]]
        return self.dice.choice(later[:1] * 3 + later[:3])

    def _fill_seats(self):
        self.reload()
        for _ in free_clubs(self.game)[1:4]:  # A club that is leaving is not free.
            self.appoint()
        for club in free_clubs(self.game).filter(seat="vacant"):
            hand_over(club, "computer", self.gm)
        self.connect_chat()
        self.reload()

    def play(self):
        controls.advance(self.game)

    def play_after_the_deadline(self):
        """Clubs that have sent nothing get an NMR."""
        self.game.sessions.filter(turn=self.game.turn).update(deadline=timezone.now())
        controls.advance(self.game)

    def analyse(self):
        """The work that follows a run. It may be several sessions, rulings and undos behind."""
        catch_up(self.game)
        assert not self.game.analyses.filter(due=True)
        assert self.game.analyses.filter(turn=self.game.turn, ready=True)

    def undo(self):
        undo(self.game, last_played(self.game).pk, self.gm, "A slip")

    def reopen(self):
        clubs = [self._managed().number for _ in range(2)]
        reopen_clubs(self.game, self.key, clubs, "A slip", self.gm, bids=self.dice.random() < 0.5)

    def play_twice(self):
        """An undo with nothing changed must leave every result, draw and sale as it was."""
        waiting = list(self.game.offers.filter(status="agreed").values_list("pk", flat=True))
        self.play()
        self.reload()
        first = self.state
        self.undo()
        self.reload()
        self.play()
        self.reload()
        assert self.state.fixtures == first.fixtures
        if self.game.offers.filter(pk__in=waiting, status="lapsed"):
            return  # The undo ended a trade that awaited the GM, so its players are for sale again.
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
