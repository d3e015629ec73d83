"""Which turns have still to be analysed. The database alone knows, so no work is ever lost."""

from datetime import datetime, timedelta

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.utils import timezone

from analysis.models import Analysis, Mark, MatchOdds, Projection, Stake
from analysis.records.kinds import KINDS
from analysis.records.storing import TOPIC
from leagues.models import Game

QUICK_ATTEMPTS = 3
RETRY_AFTER = timedelta(hours=1)


def add_turns(game: Game, first: int = 0) -> None:
    """Mark as due each turn from `first` to the present, unless it has a row already."""
    rows = (Analysis(game=game, turn=turn) for turn in range(first, game.turn + 1))
    Analysis.objects.bulk_create(rows, ignore_conflicts=True)


def games_to_analyse() -> QuerySet[Game]:
    """Those that are least behind come first, so that a long history holds up no other game."""
    waiting = _waiting(timezone.now())
    behind = waiting.filter(game=OuterRef("pk")).values("game").annotate(turns=Count("pk"))
    games = Game.objects.filter(pk__in=waiting.values("game"))
    return games.order_by(Subquery(behind.values("turns")), "pk")


def _waiting(now: datetime) -> QuerySet[Analysis]:
    """A turn whose work keeps failing is tried only now and then, and the others go ahead of it."""
    resting = {"attempts__gte": QUICK_ATTEMPTS, "attempted_at__gt": now - RETRY_AFTER}
    return Analysis.objects.filter(due=True).exclude(**resting)


def next_turn(game: Game, now: datetime) -> int | None:
    """The latest season comes first. Its turns go in order, as each is compared with the last."""
    waiting = game.sessions.filter(turn__in=_waiting(now).filter(game=game).values("turn"))
    return waiting.order_by("-season", "turn").values_list("turn", flat=True).first()


def start_again(game: Game) -> None:
    """Call this with the lock, after changing the tables, fixtures or rules between two runs."""
    for model in Analysis, Projection, Stake:
        model.objects.filter(game=game, turn=game.turn).delete()
    add_turns(game, game.turn)


def check_records_again(game: Game) -> None:
    """Call this with the lock after an undo, which may have brought back an earlier result."""
    Analysis.objects.filter(game=game, turn=game.turn).update(due=True, attempts=0)


def withdraw_replayed_odds(game: Game) -> None:
    """Call this with the lock when this season's match files become sealed."""
    first = game.sessions.filter(season=game.open_session.season)[0].turn
    for model in Analysis, MatchOdds, Projection, Stake:
        model.objects.filter(game=game, turn__gt=first).delete()
    Mark.objects.filter(game=game, turn__gt=first, kind="greatest_upset").delete()
    game.notices.filter(
        turn__gt=first, topic=TOPIC, text__startswith=KINDS["greatest_upset"].title
    ).delete()
    add_turns(game, first)
