"""Tables of which only a part is public. Each function passes on that part of a game's rows."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from django.utils import timezone

from auctions.models import Offer
from community.models import Post
from community.questions import season_ballots
from community.threads import PUBLIC
from gamemaster.models import Run
from leagues.documents import pack
from leagues.models import Game
from leagues.rolls import read_rolled
from matches.match_files import is_sealed, public_report
from matches.models import Fixture, Match

Rows = Iterator[dict[str, Any]]  # Every column, the withheld ones included.


def without_unplayed_seed(game: Game, rows: Rows) -> Rows:
    return (row if row["played_at"] else row | {"seed": ""} for row in rows)


def public_notices(game: Game, rows: Rows) -> Rows:
    return (row for row in rows if row["audience"] == "public")


def without_sealed_files(game: Game, rows: Rows) -> Rows:
    """The report of a sealed match goes as the public sees it."""
    sealed = _sealed_fixtures(game)
    for row in rows:
        if fixture := sealed.get(row["fixture_id"]):
            report = public_report(game, fixture, Match(report=row["report"]))
            yield row | {"file": b"", "report": pack(report)}
        else:
            yield row


def without_sealed_likelihoods(game: Game, rows: Rows) -> Rows:
    """Those that were worked out from the real orders, before the files were sealed."""
    matches = game.matches.filter(fixture__in=list(_sealed_fixtures(game)))
    sealed = set(matches.values_list("pk", flat=True))
    return (row for row in rows if row["from_report"] or row["match_id"] not in sealed)


def _sealed_fixtures(game: Game) -> dict[int, Fixture]:
    return {each.pk: each for each in game.fixtures.only("game", "season") if is_sealed(game, each)}


def without_sealed_rolls(game: Game, rows: Rows) -> Rows:
    """While match files are sealed, a digest of a manager's side could be guessed from."""
    season = game.open_session.season
    sessions = set(game.sessions.filter(season=season).values_list("pk", flat=True))
    fixtures = game.fixtures.filter(season=season)
    for row in rows:
        is_this_season = row.get("season") == season or row.get("session_id") in sessions
        if game.seals_match_files and is_this_season and row["rolled"]:
            rolled = read_rolled(game, row["rolled"])
            sealed = [club for club, _ in row["orders_used"]]
            unsealed = fixtures.exclude(home__number__in=sealed).exclude(away__number__in=sealed)
            rolled.forget_sides(sealed, unsealed.values_list("number", flat=True))
            yield row | {"rolled": pack(rolled)}
        else:
            yield row


def orders_used(game: Game, rows: Rows) -> Rows:
    """The versions that runs played, even undone ones, unless their match files are sealed."""
    runs = [
        *Run.objects.filter(game=game).values_list(
            "session__season", "session__number", "orders_used"
        ),
        *game.undone_runs.values_list("season", "session", "orders_used"),
    ]
    sealed = game.open_session.season if game.seals_match_files else None
    used = _versions(game, [run for run in runs if run[0] != sealed])
    return (row for row in rows if _version(row) in used)


def bids_used(game: Game, rows: Rows) -> Rows:
    """Each club's last version in the auctions that have run, and any that an undone run used."""
    every = list(rows)
    last = {_version(row)[:3]: _version(row) for row in every if row["turn"] < game.turn}
    used = _versions(game, game.undone_runs.values_list("season", "session", "bids_used"))
    used.update(last.values())
    return (row for row in every if _version(row) in used)


def _version(row: dict[str, Any]) -> tuple[int, ...]:
    return row["club_id"], row["season"], row["session"], row["number"]


def _versions(game: Game, runs: Iterable[tuple[int, int, list[list[int]]]]) -> set[tuple[int, ...]]:
    clubs = dict(game.clubs.values_list("number", "pk"))
    return {
        (clubs[club], season, session, version)
        for season, session, pairs in runs
        for club, version in pairs
        if club in clubs  # An undo may have taken back its founding.
    }


def public_offers(game: Game, rows: Rows) -> Rows:
    return (row for row in rows if row["status"] in Offer.PUBLIC)


def without_hidden_words(game: Game, rows: Rows) -> Rows:
    """A reply in a hidden topic is exported without its text, so it is marked as hidden too."""
    unreadable = game.posts.exclude(PUBLIC).exclude(status=Post.Status.DELETED)
    hidden = set(unreadable.values_list("number", flat=True))
    erased = {"status": Post.Status.HIDDEN, "title": "", "body": ""}
    return (row | erased if row["number"] in hidden else row for row in rows)


def settled_predictions(game: Game, rows: Rows) -> Rows:
    played = set(game.commitments.exclude(seed="").values_list("season", "session"))
    return (row for row in rows if (row["season"], row["session"]) in played)


def vote_totals(game: Game, rows: Rows) -> Rows:
    """One row for each choice in a finished vote, and the GM's own choices, which are logged."""
    now = timezone.now()
    closed = {str(poll.number) for poll in game.polls.filter(closes_at__lte=now)}
    for season in game.seasons.values_list("number", flat=True):
        closed |= {ballot.key for ballot in season_ballots(game, season, now) if ballot.is_public}
    totals: Counter[tuple[str, int]] = Counter()
    for row in rows:
        if row["voter_id"] is None and not row["total"]:
            yield row
        elif row["poll"] in closed:
            totals[row["poll"], row["choice"]] += row["total"] or 1
    for (poll, choice), total in sorted(totals.items()):
        yield {"id": None, "game_id": game.pk, "poll": poll, "choice": choice, "total": total}
