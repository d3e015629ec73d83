"""Tables of which only a part is public. Each function passes on that part of a game's rows."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.utils import timezone

from auctions.bids import bids_are_published
from auctions.models import Offer
from community.models import Post
from community.questions import season_ballots
from community.threads import PUBLIC
from gamemaster.models import Run
from leagues.models import Game
from matches.match_files import is_sealed

Rows = Iterator[dict[str, Any]]  # Every column, the withheld ones included.


def without_unplayed_seed(game: Game, rows: Rows) -> Rows:
    blank = {"seed": "", "seed_is_public": False, "played_from": ""}
    return (row if row["played_at"] else row | blank for row in rows)


def public_notices(game: Game, rows: Rows) -> Rows:
    return (row for row in rows if row["audience"] == "public")


def without_sealed_files(game: Game, rows: Rows) -> Rows:
    sealed = {each.pk for each in game.fixtures.only("game", "season") if is_sealed(game, each)}
    return (row | {"file": b""} if row["fixture_id"] in sealed else row for row in rows)


def orders_used(game: Game, rows: Rows) -> Rows:
    """The versions that runs played, unless their match files are still sealed."""
    clubs = dict(game.clubs.values_list("number", "pk"))
    runs = Run.objects.filter(game=game)
    if game.seals_match_files:
        runs = runs.exclude(session__season=game.open_session.season)
    used = {
        (clubs[club], season, session, version)
        for season, session, pairs in runs.values_list(
            "session__season", "session__number", "orders_used"
        )
        for club, version in pairs
    }
    return (r for r in rows if (r["club_id"], r["season"], r["session"], r["number"]) in used)


def bids_used(game: Game, rows: Rows) -> Rows:
    """Each club's last version in the auctions that have run, even one since undone."""
    published = bids_are_published(game)
    last = {(row["club_id"], row["season"], row["session"]): row for row in rows}
    used = (row for row in last.values() if published or row["turn"] < game.turn)
    return iter(sorted(used, key=lambda row: row["id"]))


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
