"""Which turns have still to be analysed. The database alone knows, so no work is ever lost."""

from datetime import datetime, timedelta

from django.db.models import Count, F, Q, QuerySet

from analysis.models import Analysis, Mark, MatchOdds, Projection, Stake
from analysis.records.kinds import KINDS
from analysis.records.storing import TOPIC
from leagues.models import Game

QUICK_ATTEMPTS = 3
RETRY_AFTER = timedelta(hours=1)


def games_to_analyse() -> QuerySet[Game]:
    """Those that are least behind come first, so that a long history holds up no other game."""
    done = Count("analyses", filter=Q(analyses__due=False))
    behind = Game.objects.annotate(behind=F("turn") + 1 - done).filter(behind__gt=0)
    return behind.order_by("behind", "pk")


def next_turn(game: Game, now: datetime) -> int | None:
    """The latest season comes first. Its turns go in order, as each is compared with the last.

    A turn whose work keeps failing is tried only now and then, and the others go ahead of it.
    """
    resting = Q(attempts__gte=QUICK_ATTEMPTS, attempted_at__gt=now - RETRY_AFTER)
    passed_over = Analysis.objects.filter(Q(due=False) | resting, game=game)
    waiting = game.sessions.exclude(turn__in=passed_over.values("turn"))
    return waiting.order_by("-season", "turn").values_list("turn", flat=True).first()


def start_again(game: Game) -> None:
    """Call this with the lock, after changing the tables, fixtures or rules between two runs."""
    for model in Analysis, Projection, Stake:
        model.objects.filter(game=game, turn=game.turn).delete()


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
