"""Arranging friendlies in The Manager. Each move returns what to tell the manager."""

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.urls import reverse

from auctions.moves import Moment
from clubs.models import Club
from engine.manager.season import friendlies
from engine.manager.season.friendlies import describe_friendly
from engine.manager.state import Game
from engine.problems import Refused, refuse_errors
from engine.season.calendar import Fixture
from engine.words import session_name
from leagues.mail import queue_mail
from matches.models import Challenge
from web.manager.moves import edit_game

GONE = "That challenge has been answered or withdrawn, or its session is over."


def open_challenges(club: Club) -> QuerySet[Challenge]:
    """The challenges that the club has made or received, and that can still be answered."""
    session = club.game.open_session
    return Challenge.objects.filter(
        Q(challenger=club) | Q(opponent=club),
        season=session.season,
        session__gte=session.number,
        sent_by=F("challenger__manager"),
        opponent__manager__isnull=False,
    ).select_related("challenger", "opponent")


def challenge(
    club: Club, moment: Moment, opponent: int, session: int, *, at_home: bool
) -> list[str]:
    """A club with no manager accepts at once, as does one that has made the same challenge."""
    with edit_game(club, moment) as state:
        home, away = (club.number, opponent) if at_home else (opponent, club.number)
        if same := _arranged(state, home, away, session):
            return [f"{describe_friendly(state, same)} is arranged."]
        refuse_errors(friendlies.check_friendly(state, home, away, session))
        other = club.game.clubs.get(number=opponent)
        between = _between(club, other, session)
        if other.manager is None or between.filter(challenger=other, at_home=not at_home):
            return _arrange(state, club, other, session, at_home=at_home)
        if between.filter(challenger=other):
            raise Refused(f"{other} have already challenged you for then. Answer that first.")
        if not between.filter(at_home=at_home):
            between.delete()
            assert club.manager_id is not None
            sent = club.challenges_made.create(
                opponent=other,
                sent_by_id=club.manager_id,
                season=state.season,
                session=session,
                at_home=at_home,
            )
            news = f"{club} challenge you to a friendly in {session_name(session)}: {sent}."
            write_to_manager(other, f"{club} challenge you to a friendly", news)
    return [f"Your challenge has gone to the manager of {other}."]


def accept(club: Club, moment: Moment, number: int) -> list[str]:
    with edit_game(club, moment) as state:
        asked = open_challenges(club).filter(pk=number, opponent=club).first()
        if asked is None:
            raise Refused(GONE)
        return _arrange(state, club, asked.challenger, asked.session, at_home=not asked.at_home)


def drop(club: Club, moment: Moment, number: int) -> list[str]:
    """Decline a challenge received, or withdraw one made."""
    with edit_game(club, moment):
        asked = open_challenges(club).filter(pk=number).first()
        if asked is None:
            raise Refused(GONE)
        verb, other = ("declined", asked.challenger)
        if other == club:
            verb, other = "withdrawn", asked.opponent
        what = f"the challenge for {session_name(asked.session)}: {asked}."
        write_to_manager(other, f"A friendly has been {verb}", f"{club} have {verb} {what}")
        asked.delete()
    return [f"You have {verb} {what}"]


def call_off(club: Club, moment: Moment, number: int) -> list[str]:
    with edit_game(club, moment) as state:
        if all(fixture.number != number for fixture in state.fixtures):
            raise Refused("That friendly has already been called off.")
        fixture = friendlies.cancel_friendly(state, club.number, number)
        news = f"{describe_friendly(state, fixture)} has been called off"
        other = club.game.clubs.get(number=fixture.opponent(club.number))
        write_to_manager(other, "A friendly is off", f"{news} by {club}.")
    return [f"{news}."]


def _arranged(state: Game, home: int, away: int, session: int) -> Fixture | None:
    fixtures = state.fixtures_of(friendlies.FRIENDLIES)
    same = (f for f in fixtures if (f.clubs, f.session, f.result) == ((home, away), session, None))
    return next(same, None)


def _between(club: Club, other: Club, session: int) -> QuerySet[Challenge]:
    return open_challenges(club).filter(Q(challenger=other) | Q(opponent=other), session=session)


def _arrange(state: Game, club: Club, other: Club, session: int, *, at_home: bool) -> list[str]:
    home, away = (club, other) if at_home else (other, club)
    fixture = friendlies.arrange_friendly(state, home.number, away.number, session)
    _between(club, other, session).delete()
    news = f"{describe_friendly(state, fixture)} is arranged."
    write_to_manager(other, f"{club} accept your challenge", news)
    return [news]


def write_to_manager(club: Club, subject: str, news: str) -> None:
    if club.manager:
        link = settings.SITE_URL + reverse("manager:friendlies", args=[club.game.slug])
        queue_mail(club.game, club.manager, "friendly", subject, f"{news}\n\n{link}")
