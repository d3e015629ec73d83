"""A manager's look back at a played match: its odds with their own side changed."""

from typing import NamedTuple

from django.contrib.auth.models import User

from clubs.models import Club
from engine.bases import BaseMatch, BaseSide
from engine.match.hindsight import Gain, helpful_changes
from engine.match.opposition import Chances, single_trial
from engine.match.reports import End
from engine.match.scouting import side_at, with_side
from engine.problems import Refused, refuse_errors
from leagues.models import Game
from matches.match_files import is_sealed, public_match, read_file
from matches.models import Fixture, Match
from matches.odds import SEED, cached_and_throttled, require_odds, trial_odds
from matches.permissions import visible_orders


class Replay(NamedTuple):
    """A played match, with as much of each side's orders as one club's manager may know."""

    game: Game
    match: BaseMatch
    end: End
    by: User
    knows_own_orders: bool

    @property
    def side(self) -> BaseSide:
        return side_at(self.match, self.end)


def open_replay(club: Club, fixture: Fixture, played: Match, by: User) -> Replay:
    game = club.game
    require_odds(game)
    if club not in fixture.clubs or club.manager_id != by.pk:
        raise Refused("You can change only the side of the club that you manage.")
    match = public_match(game, fixture, played)
    if match is None:
        raise Refused("This match came from another site without its file, so it can't be played.")
    end: End = "home" if club == fixture.home else "away"
    if not is_sealed(game, fixture):
        return Replay(game, match, end, by, knows_own_orders=True)
    # An earlier manager's orders are sealed from this one too.
    sent = club.orders.filter(season=fixture.season, session=fixture.session).order_by("number")
    last = sent.last()
    knows = last is not None and visible_orders(club, by).filter(pk=last.pk).exists()
    if knows:
        match = with_side(match, end, side_at(read_file(game, played), end))
    return Replay(game, match, end, by, knows)


def odds_with(replay: Replay, side: BaseSide) -> Chances:
    """Refuses a side that is not legal."""
    match = with_side(replay.match, replay.end, side)
    refuse_errors(replay.game.rulebook.check_match(match))
    return trial_odds(replay.game, single_trial(match, replay.end), replay.by)


def best_changes(replay: Replay, as_played: Chances) -> list[Gain]:
    rulebook, match, end = replay.game.rulebook, replay.match, replay.end
    return cached_and_throttled(
        "changes",
        single_trial(match, end),
        replay.by,
        lambda: helpful_changes(rulebook, match, end, as_played.win, as_played.runs, SEED + 1),
    )
