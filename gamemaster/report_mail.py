"""The report that each manager is sent after a run."""

from django.db.models import Q

from auctions.offers import offers_awaiting
from engine.team.absence import MISSING_ORDERS
from gamemaster.models import Run
from leagues.models import Mail
from matches.queries import involving, listed
from matches.standings import tables
from messaging.letters import Context, coming_session
from zine.reading import lead_story


def write_report(mail: Mail) -> Context | None:
    """None if the run was undone, or if the reader has left the club, whose notices are private."""
    game = mail.game
    run = Run.objects.filter(pk=mail.about or 0).select_related("session").defer("state_before")
    found, club = run.first(), game.clubs.filter(manager=mail.to).first()
    if found is None or club is None:
        return None
    if not club.tenures.filter(last_turn=None, first_turn__lte=found.turn).exists():
        return None
    session = found.session
    results = list(listed(game.fixtures.filter(involving(club), match__turn=found.turn)))
    in_use = Q(kind="division") | Q(pk__in=[fixture.competition_id for fixture in results])
    competitions = game.competitions.filter(in_use, season=session.season)
    notices = game.notices.filter(
        turn=found.turn, in_run=True, club=club.number, audience__in=("club", "public")
    )
    return {
        "club": club,
        "session": session,
        "story": lead_story(game, found.turn),
        "results": results,
        "tables": [
            (table, row)
            for table in tables(competitions, found.turn)
            for row in table.rows
            if row.club_id == club.pk and row.played
        ],
        "missed": [notice for notice in notices if notice.topic == MISSING_ORDERS],
        "notices": sorted(
            (notice for notice in notices if notice.topic != MISSING_ORDERS),
            key=lambda notice: notice.topic,
        ),
        # A computer club's offer has no mail of its own.
        "offers": (
            list(offers_awaiting(club).filter(counters=None).exclude(proposer_computer=""))
            if game.computer_trades
            else []
        ),
        **coming_session(game, involving(club)),
    }
