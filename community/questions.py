"""Everything that people vote on, in one shape: the GM's polls and the awards' ballots."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Q, Sum

from community.models import Poll
from engine.season import calendar
from leagues.documents import from_data
from leagues.models import Game, Session
from leagues.seasons import season_calendar, season_settings


@dataclass(frozen=True)
class Question:
    key: str  # A poll's number, or such as "season-2-coach".
    title: str
    is_open: bool
    closes_at: datetime | None
    poll: Poll | None = None
    ballot: calendar.Ballot | None = None
    # An award's votes are hidden until its run, so that they don't influence later voters.
    is_public: bool = True


@dataclass(frozen=True)
class Outcome:
    votes: Counter[int]
    gms_choice: int | None


def from_poll(poll: Poll, now: datetime) -> Question:
    return Question(str(poll.number), poll.question, now < poll.closes_at, poll.closes_at, poll)


def ballots_of(game: Game, session: Session, now: datetime) -> list[Question]:
    """The ballots that open with the session and close at its deadline."""
    return _ballots(season_calendar(game, session.season)[session.number], session, now)


def season_ballots(game: Game, season: int, now: datetime) -> list[Question]:
    """The ballots of a season that have opened so far."""
    stored = game.seasons.filter(number=season).values_list("calendar", flat=True).first()
    planned = {each["number"]: each for each in stored or [] if each["ballots"]}
    return [
        question
        for session in game.sessions.filter(season=season, number__in=planned)
        for question in _ballots(
            from_data(calendar.ScheduledSession, planned[session.number]), session, now
        )
    ]


def closing_times(game: Game) -> Iterator[datetime | None]:
    """Every moment at which the clock alone closes a poll or a ballot."""
    yield game.open_session.deadline
    yield from game.polls.values_list("closes_at", flat=True)


def open_questions(game: Game, now: datetime) -> list[Question]:
    ballots = [each for each in ballots_of(game, game.open_session, now) if each.is_open]
    return ballots + [from_poll(poll, now) for poll in game.polls.filter(closes_at__gt=now)]


def find_question(game: Game, key: str, now: datetime) -> Question | None:
    """Find a question by its key, among the GM's polls and the open session's ballots."""
    if key.isdecimal():
        poll = game.polls.filter(number=int(key)).first()
        return from_poll(poll, now) if poll else None
    return next((q for q in ballots_of(game, game.open_session, now) if q.key == key), None)


def has_prize(game: Game, question: Question) -> bool:
    """Whether this open question is an award that pays."""
    ballot = question.ballot
    return ballot is not None and game.rulebook.ballot_prize(season_settings(game), ballot) > 0


def outcomes(game: Game, questions: list[Question]) -> dict[str, Outcome]:
    votes: dict[str, Counter[int]] = {question.key: Counter() for question in questions}
    chosen = {}
    rows = game.votes.filter(poll__in=votes).values_list("poll", "choice").order_by("choice")
    for key, choice, cast, by_gm in rows.annotate(
        cast=Count("voter") + Sum("total"), by_gm=Count("pk", filter=Q(voter=None, total=0))
    ):
        votes[key][choice] = cast
        if by_gm:
            chosen[key] = choice
    return {key: Outcome(+counted, chosen.get(key)) for key, counted in votes.items()}


def _ballots(planned: calendar.ScheduledSession, session: Session, now: datetime) -> list[Question]:
    return [
        Question(
            f"season-{session.season}-{ballot.key}",
            ballot.title,
            is_open=not (session.is_closed(now) or session.was_undone),
            closes_at=session.deadline,
            ballot=ballot,
            is_public=session.played_at is not None,
        )
        for ballot in planned.ballots
    ]
