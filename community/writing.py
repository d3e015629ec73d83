"""Who may write in a game, how much and how often."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Model, Q, QuerySet
from django.utils import timezone

from clubs.models import Club
from engine.problems import Problem, Refused
from leagues.models import Game
from leagues.rate_limits import Busy, RateLimit

MAX_TITLE_LENGTH, MAX_COMMENT_LENGTH, MAX_PIECE_LENGTH = 120, 3_000, 20_000
MAX_BURST, BURST = 30, timedelta(minutes=10)


def people(game: Game) -> QuerySet[User]:
    """The game's managers and GMs."""
    managers = game.clubs.filter(active=True).values("manager")
    return User.objects.filter(Q(pk__in=managers) | Q(pk__in=game.gms.values("pk")))


def is_gm(game: Game, user: User) -> bool:
    return game.gms.filter(pk=user.pk).exists()


def require_gm(game: Game, user: User) -> None:
    if not is_gm(game, user):
        raise Refused(f"Only a GM of {game} can do that.")


def writers_club(game: Game, user: User) -> Club | None:
    """The user's club, or None for a GM who has none. Anyone else is refused."""
    club = game.clubs.filter(manager=user, active=True).first()
    if club is None and not is_gm(game, user):
        raise Refused(f"Only the managers and GMs of {game} can take part.")
    return club


def tidy_line(text: str) -> str:
    return " ".join(text.split())


def tidy_text(text: str) -> str:
    """A browser sends each line break as two characters, where the writer counted one."""
    return text.replace("\r\n", "\n").strip()


def check_length(field: str, text: str, most: int) -> list[Problem]:
    if not text:
        return [Problem(field, "Write something here.")]
    if len(text) > most:
        return [Problem(field, f"This has {len(text):,} characters, and the most is {most:,}.")]
    return []


def limit_pace(written: QuerySet[Model], field: str, things: str) -> None:
    """Refuse a writer who has sent too many `things`. `field` holds the time of each one."""
    if seconds := RateLimit(MAX_BURST, BURST).seconds_to_wait(written, field, timezone.now()):
        limit = f"{MAX_BURST} {things} in {BURST.seconds // 60} minutes"
        raise Busy(f"The limit is {limit}. Wait a little, then send this again.", seconds)
