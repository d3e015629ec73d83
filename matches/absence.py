"""Notices of absence. A manager who has given notice gets no NMR for missing a deadline."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.db.models import F, Q, QuerySet
from django.utils.text import get_text_list

from clubs.models import Club, Tenure
from engine.problems import Refused
from engine.season.calendar import ScheduledSession
from engine.team.absence import AbsenceRule
from leagues.lock import locked
from leagues.mail import tell_gms
from leagues.models import Game, Session
from leagues.seasons import season_calendar, season_settings
from leagues.sessions import require_present, undone_runs
from matches.closed_orders import closed_clubs
from matches.models import Absence


class LateNotice(Refused):
    """The notice is too late for the open session, though it is in time for later ones."""


def absence_rule(game: Game) -> AbsenceRule:
    return game.rulebook.absence_rule(season_settings(game))


def notice_closes(game: Game, rule: AbsenceRule) -> datetime | None:
    """The last moment to give notice for the open session, or None if no deadline applies."""
    deadline = game.open_session.deadline
    if deadline is None or not game.is_ticking:
        return None
    return deadline - timedelta(hours=rule.notice_hours)


def notices_for(game: Game, season: int, session: int) -> QuerySet[Absence]:
    """The present managers' notices for a session. They stay valid if the deadline moves."""
    return Absence.objects.filter(
        club__game=game, season=season, session=session, given_by=F("club__manager")
    )


def excused_clubs(game: Game) -> QuerySet[Club]:
    """The clubs that get no NMR if they send nothing for the open session."""
    session = game.open_session
    gave_notice = game.clubs.filter(pk__in=notices_for(game, *session.key).values("club"))
    return gave_notice | excused_without_notice(game, session)


def excused_without_notice(game: Game, session: Session) -> QuerySet[Club]:
    """After an undo, a club whose orders are closed is excused only if it was before."""
    undone = undone_runs(game, session.key).only("game", "excused", "deadline").last()
    if undone is None:
        return game.clubs.all() if session.excuses_all else game.clubs.none()
    # Whoever arrived after the deadline did not miss it.
    newcomers = Tenure.objects.filter(last_turn=None, started_at__gt=undone.deadline)
    excused = Q(number__in=undone.excused) | Q(pk__in=newcomers.values("club"))
    if session.excuses_all:
        excused |= ~Q(pk__in=closed_clubs(game, session.key))
    return game.clubs.filter(excused)


def sessions_to_miss(game: Game) -> dict[int, ScheduledSession]:
    """The sessions left in this season, except auctions, for which nobody has to send anything."""
    season, first = game.open_session.key
    calendar = season_calendar(game, season).items()
    return {n: each for n, each in calendar if n >= first and each.kind != "auction"}


def sessions_away(club: Club) -> list[int]:
    """The numbers of the coming sessions for which the club's manager has given notice."""
    return sorted(coming_notices(club).values_list("session", flat=True))


def give_notice(
    club: Club, season: int, session: int, away: Collection[int], *, by: User, arrived: datetime
) -> None:
    """Set the sessions that the manager will be `away` for. `session` must be the open one."""
    game = club.game
    with locked(game):
        require_present(game, season, session, arrived)
        club.refresh_from_db(fields=["manager"])
        if club.manager_id != by.pk:
            raise Refused(f"Only the manager of {club} can give notice of absence.")
        before, rule = sessions_away(club), absence_rule(game)
        closes = notice_closes(game, rule)
        if session in away and session not in before and closes and arrived > closes:
            raise LateNotice(
                f"Notice must come {rule.notice_hours} hours before the deadline, so it is too "
                f"late for {game.open_session.in_sentence}. Sending the order form as it is "
                "avoids an NMR."
            )
        if withdrawn := set(before) - set(away):
            coming_notices(club).filter(session__in=withdrawn).delete()
        if added := add_notices(club, by, away, arrived):
            text = f"{by}, the manager of {club}, will be away for {added}."
            tell_gms(game, f"Notice of absence from {club}", text)


def list_sessions(game: Game, numbers: Iterable[int]) -> str:
    """Name the sessions, such as "session 3 and session 4"."""
    calendar = season_calendar(game, game.open_session.season)
    return get_text_list([calendar[number].in_sentence for number in sorted(numbers)], "and")


def coming_notices(club: Club) -> QuerySet[Absence]:
    season, session = club.game.open_session.key
    return club.absences.filter(season=season, session__gte=session, given_by=F("club__manager"))


def add_notices(club: Club, manager: User, away: Collection[int], at: datetime) -> str:
    """Save a notice for each session that has none yet, and return those sessions in words."""
    game, session = club.game, club.game.open_session
    new = set(away) - set(sessions_away(club))
    if new - sessions_to_miss(game).keys():
        raise Refused("Notice can be given only for this season's sessions still to come.")
    Absence.objects.bulk_create(
        Absence(club=club, season=session.season, session=number, given_by=manager, given_at=at)
        for number in sorted(new)
    )
    return list_sessions(game, new)
