"""Notice of absence, which lifts the NMR mark."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.db.models import F, QuerySet

from clubs.models import Club
from engine.problems import Refused
from engine.team.absence import AbsenceRule
from leagues.lock import locked
from leagues.mail import tell_gms
from leagues.models import Game
from leagues.seasons import season_calendar, season_settings
from leagues.sessions import require_present
from matches.models import Absence


def absence_rule(game: Game) -> AbsenceRule:
    return game.rulebook.absence_rule(season_settings(game))


def notice_closes(game: Game, rule: AbsenceRule) -> datetime | None:
    """The last moment for notice of missing the open session, once it has a deadline."""
    deadline = game.open_session.deadline
    return deadline - timedelta(hours=rule.notice_hours) if deadline else None


def timely_notices(game: Game, season: int, session: int) -> QuerySet[Absence]:
    """A later session has no deadline yet, so for now all notice of it is in time."""
    notices = Absence.objects.filter(
        club__game=game, season=season, session=session, given_by=F("club__manager")
    )
    is_open = (season, session) == game.open_session.key
    if is_open and (closes := notice_closes(game, absence_rule(game))):
        return notices.filter(given_at__lte=closes)
    return notices


def excused_clubs(game: Game) -> QuerySet[Club]:
    """Those that get no NMR mark if they send nothing for the open session."""
    session = game.open_session
    if session.excuses_all:
        return game.clubs.all()
    notices = timely_notices(game, session.season, session.number)
    return game.clubs.filter(pk__in=notices.values("club"))


def give_notice(
    club: Club, season: int, session: int, away: Collection[int], *, by: User, arrived: datetime
) -> None:
    """Set which sessions, from the open one on, the manager will miss. It names the open one."""
    game = club.game
    with locked(game):
        require_present(game, season, session, arrived)
        if not game.clubs.filter(pk=club.pk, manager=by).exists():
            raise Refused(f"Only the manager of {club} can give notice of absence.")
        calendar = season_calendar(game, season)
        names = {number: each.name for number, each in calendar.items() if number >= session}
        if not names.keys() >= set(away):
            raise Refused("Notice can be given only for this season's sessions still to come.")
        given = club.absences.filter(season=season, session__gte=session, given_by=by)
        new = sorted(set(away) - set(given.values_list("session", flat=True)))
        rule = absence_rule(game)
        if session in new and (closes := notice_closes(game, rule)) and arrived > closes:
            raise Refused(
                f"Notice must come {rule.notice_hours} hours before the deadline, so it is too "
                f"late for {names[session].lower()}. Sending the order form as it is avoids an NMR."
            )
        given.exclude(session__in=away).delete()
        Absence.objects.bulk_create(
            Absence(club=club, season=season, session=number, given_by=by, given_at=arrived)
            for number in new
        )
        if new:
            listed = ", ".join(names[number] for number in new)
            text = f"{by}, the manager of {club}, will be away for: {listed}."
            tell_gms(game, f"Notice of absence from {club}", text)
