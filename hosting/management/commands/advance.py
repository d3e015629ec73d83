import re
import time
from argparse import ArgumentTypeError

from django.core.management import CommandError, CommandParser
from django.db import connection
from django.template.defaultfilters import pluralize

from gamemaster.controls import advance
from gamemaster.waiting_reports import hold_reports
from hosting.management.arguments import find_game, positive
from hosting.management.base import FarPostCommand
from leagues.lock import locked
from leagues.models import Game, Session
from leagues.models.season import SessionKey
from messaging.replies.polling import read_mailbox
from messaging.replies.switch import live_settings

MAX_SEASONS = 100
# SQLite keeps no queue for its write lock. A save that waits for it tries again every tenth of a
# second, so it gets a turn only if the lock is left free for longer than that.
WORK_SECONDS, PAUSE_SECONDS = 0.5, 0.15


def season_and_session(text: str) -> SessionKey:
    if not (found := re.fullmatch(r"\s*(\d{1,6})\.(\d{1,3})\s*", text)):
        raise ArgumentTypeError(f"{text} is not a season and a session, such as 2.10")
    return int(found[1]), int(found[2])


class Command(FarPostCommand):
    help = "Start or resume a game, and play its open session now."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        how_far = parser.add_mutually_exclusive_group()
        how_far.add_argument(
            "--through",
            type=season_and_session,
            metavar="SEASON.SESSION",
            help="play every session up to and including this one",
        )
        how_far.add_argument(
            "--seasons", type=positive, metavar="N", help="play until N seasons have ended"
        )

    def handle(
        self, *, slug: str, through: SessionKey | None, seasons: int | None, **_: object
    ) -> None:
        game = find_game(slug)
        season, session = game.open_session.key
        if seasons:
            stop = season + seasons, -1
        else:
            stop = through or (season, session)
            self.check_session_exists(game, *stop)
        if stop[0] - season > MAX_SEASONS:
            raise CommandError(f"One command plays at most {MAX_SEASONS} seasons.")
        if game.open_session.key > stop:
            self.stdout.write(f"Session {stop[0]}.{stop[1]} has already been played.")
        last_pause = time.monotonic()
        while played := _advance_up_to(game, stop):
            count = game.matches.filter(turn=game.turn).count()
            self.stdout.write(f"{played}: played, with {count} match{pluralize(count, 'es')}.")
            if connection.vendor == "sqlite" and time.monotonic() - last_pause > WORK_SECONDS:
                time.sleep(PAUSE_SECONDS)
                last_pause = time.monotonic()

    def check_session_exists(self, game: Game, season: int, session: int) -> None:
        """A later season has no calendar yet, so this season's stands for it."""
        known = game.seasons.filter(number__lte=season).order_by("number").last()
        if known is None:
            raise CommandError(f"{game} has no season {season}.")
        numbers = [each["number"] for each in known.calendar]
        if session not in numbers:
            raise CommandError(f"Sessions run from {numbers[0]} to {numbers[-1]}, not {session}.")


def _advance_up_to(game: Game, stop: SessionKey) -> Session | None:
    # A mail is deleted once it is read, so its orders must not share the run's transaction.
    if live_settings().filter(tenure__club__game=game).exists():
        read_mailbox()
    with locked(game):  # A worker or a second command may be playing the game too.
        if game.open_session.key > stop:
            return None
        session = advance(game)
        hold_reports(game)
        return session
